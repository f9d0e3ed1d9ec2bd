/** The keys of a link that make a figure of a run. */
import type { Figure } from "./session.ts";

export function keysIn(link: string): URLSearchParams {
  return new URLSearchParams(link.replace(/^[^#]*#/, "").replaceAll("&amp;", "&"));
}

/** Of two keys with one name, the last counts. */
export const lastOf = (keys: URLSearchParams, name: string) => keys.getAll(name).at(-1) ?? "";

export function figureIn(keys: URLSearchParams): Figure {
  const [, first, last] = /^(\d*)-(\d*)$/.exec(lastOf(keys, "steps")) ?? [];
  return {
    embed: lastOf(keys, "embed") === "1",
    caption: lastOf(keys, "caption").slice(0, 1000),
    first: Number(first ?? 0),
    last: last ? Number(last) : Infinity,
  };
}

export function keysOf({ embed, caption, first, last }: Figure): URLSearchParams {
  const keys = new URLSearchParams();
  if (caption) keys.set("caption", caption);
  if (first > 0 || last < Infinity) keys.set("steps", `${first}-${last < Infinity ? last : ""}`);
  if (embed) keys.set("embed", "1");
  return keys;
}
