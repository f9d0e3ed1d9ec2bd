/** Where a program was at each query. A site is as in core/play/trace.hpp. */

export interface Place {
  function: string;
  /** 0 where the engine gives none. */
  line: number;
}

/** What a running program shows of itself. */
export interface Snapshot {
  /** In a form that its language's `Resolve` reads. */
  stack: string;
  /** The variables that have changed since the last snapshot, in the form of inspection.py. */
  changes: string;
}

/** A snapshot for the sites that have none yet, up to `end`. */
export interface Sighting {
  end: number;
  /** An index into the stacks reported so far. */
  stack: number;
  changes: string;
  /** The program was stopping. */
  last: boolean;
}

export interface Sightings {
  /** Those that no earlier report had. */
  stacks: string[];
  sightings: Sighting[];
}

/** Gathers sightings, each stack once. */
export class Lookout {
  readonly #indexes = new Map<string, number>();
  #seen: Sightings = { stacks: [], sightings: [] };

  add(end: number, { stack, changes }: Snapshot, last: boolean): void {
    let index = this.#indexes.get(stack);
    if (index === undefined) {
      this.#indexes.set(stack, (index = this.#indexes.size));
      this.#seen.stacks.push(stack);
    }
    this.#seen.sightings.push({ end, stack: index, changes, last });
  }

  /** Those since the last call. */
  take(): Sightings {
    const seen = this.#seen;
    this.#seen = { stacks: [], sightings: [] };
    return seen;
  }
}

export type Resolve = (stacks: readonly string[]) => Promise<Place[][]>;

/** `Trace::max_bytes`. */
const traceLimitBytes = 2 ** 20;
/** Above the queries of any run. */
const mostSites = 200_000;
const mostPlaces = 16;

function writeTrace(stacks: readonly Place[][], stackOfSite: readonly number[], depth: number) {
  const distinct = new Map<string, number>();
  const indexes = stacks.map((stack) => {
    const places = stack.slice(0, depth).map((place) => `${place.line} ${place.function}`);
    const text = places.join("\t");
    if (!distinct.has(text)) distinct.set(text, distinct.size);
    return distinct.get(text);
  });
  return [stackOfSite.map((stack) => indexes[stack]).join(" "), ...distinct.keys()].join("\n");
}

export interface Traced {
  trace: string;
  variables: string;
  /** The innermost line at which the program stopped, or 0. */
  lastLine: number;
}

export async function traceOf(seen: Sightings, resolve: Resolve): Promise<Traced> {
  const stacks = await resolve(seen.stacks);
  const stackOfSite: number[] = [];
  const variables: [site: number, changes: string][] = [];
  for (const { end, stack, changes } of seen.sightings) {
    if (changes) variables.push([stackOfSite.length, changes]);
    while (stackOfSite.length < Math.min(end, mostSites)) stackOfSite.push(stack);
  }
  // Recursion can give each query a stack of its own. Then the outer calls go.
  let trace = "";
  for (let depth = mostPlaces; depth >= 1; depth /= 2) {
    trace = writeTrace(stacks, stackOfSite, depth);
    if (new Blob([trace]).size <= traceLimitBytes) break;
  }
  const lastStack = stacks[seen.sightings.find(({ last }) => last)?.stack ?? -1];
  const lastLine = lastStack?.find(({ line }) => line > 0)?.line ?? 0;
  return { trace, variables: variables.length > 0 ? JSON.stringify(variables) : "", lastLine };
}
