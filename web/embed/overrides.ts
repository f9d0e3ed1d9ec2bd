/** Lays an element's attributes over the keys of its link. */

const ofPlay = ["check", "moves", "code", "answer", "notes", "directives", "trace"];
const ofGrid = [...ofPlay, "edits", "grid"];

/** The keys that a link's check covers, each with those that no longer hold once it changes. */
const dependents: Partial<Record<string, string[]>> = {
  p: ofGrid,
  n: ofGrid,
  family: ofGrid,
  seed: ofGrid,
  k: ofGrid,
  m: ofGrid,
  games: ofGrid,
  edits: ofGrid,
  grid: [...ofGrid, "rows"],
  rows: [...ofGrid, "n", "m", "games"],
  solver: ofPlay,
  moves: ofPlay,
  code: ["check"],
  budget: ["check"],
};

/** A template may have escaped the link once too often. */
const separator = /&(?:amp;)*/;

export function keysOf(link: string): URLSearchParams {
  return new URLSearchParams(link.split(separator).join("&"));
}

/** What stays of `link` stays as written, since only the playground can mend a mangled one. */
export function overridden(link: string, attributes: URLSearchParams): string {
  const keys = keysOf(link);
  const outdated = [...attributes].flatMap(([key, value]) =>
    keys.get(key) === value ? [] : (dependents[key] ?? []),
  );
  const holds = (pair: string) => pair && !outdated.some((key) => pair.startsWith(`${key}=`));
  // Of two keys with one name, the last counts.
  return [...link.split(separator).filter(holds), attributes.toString()].join("&");
}
