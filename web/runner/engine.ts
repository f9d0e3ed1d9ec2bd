/** The judges and the search of src/engine, with the addresses hidden. */
import createEngine, { type EngineModule } from "#wasm/engine.js";

import type { Counterpart } from "./conversation.ts";
import type { Capture, Cause } from "./capture.ts";

export interface Budget {
  milliseconds: number;
  megabytes: number;
  /** What the judge's compiler defines besides ONLINE_JUDGE. It may be empty. */
  macro: string;
}

export interface Conclusion {
  verdict: string;
  /** In the game that had the most. */
  queries: number;
}

export interface Match extends Counterpart {
  conclude(cause: Cause): Conclusion;
  dispose(): void;
}

/** Where a search looks. */
export interface Quest {
  problem: string;
  /** It tries no smaller grid. */
  minN: number;
}

export interface SearchProgress {
  tested: number;
  n: number;
  shrinking: boolean;
  /** A failure is being run again, alone. */
  confirming: boolean;
}

export interface SearchResult {
  /** Runs up to and including the first failure. */
  tested: number;
  /** Canonical text of the simplest grid found whose failure repeated alone, in a fresh worker. */
  failing?: string;
  /** That run, if it was a program's. */
  capture?: Capture;
  /** No smaller n fails: every valid grid of every smaller n passed. */
  smallest: boolean;
  /** Tiny grids left out for lack of time. */
  skipped: number;
  /** Failures that did not repeat alone. */
  dismissed: number;
  /** With no `failing`: the grid of such a failure, if nothing but chance explains it. */
  unsteady?: string;
  /** The sizes tried, rising. The lists of numbers below have an entry for each. */
  sizes: number[];
  limits: number[];
  /** The most queries that the player used. */
  worst: number[];
  /** The same for each correct built-in solver, on the same grids. */
  solvers: { name: string; worst: number[] }[];
}

/** The engine keeps no captures, and names the job of the failing one instead. */
export type Findings = Omit<SearchResult, "capture"> & { failingJob?: number };

export interface SearchJob {
  id: number;
  grid: string;
  /** It needs a worker that has run nothing before. */
  fresh: boolean;
}

/** The `Search` of src/core/stress. Times are on the caller's clock, which starts at 0. */
export interface Search {
  /** Has the built-in solver play one case. False if the search is done. */
  step(milliseconds: number): boolean;
  /** Null if the search waits for the jobs that are out, or is done because there are none. */
  take(milliseconds: number): SearchJob | null;
  /** An earlier job has decided the matter, so this one may be given back unplayed. */
  isMoot(job: SearchJob): boolean;
  give(job: SearchJob, capture: Capture): void;
  progress(): SearchProgress;
  findings(): Findings;
  dispose(): void;
}

export class Engine {
  readonly #module: EngineModule;

  static async load(wasmBinary: ArrayBuffer): Promise<Engine> {
    // Without locateFile the glue would work out its own address, and in the sandbox it has none.
    return new Engine(await createEngine({ wasmBinary, locateFile: (name) => name }));
  }

  private constructor(module: EngineModule) {
    this.#module = module;
  }

  budget(problem: string): Budget {
    const json = this.#withText(problem, (id) => this.#module._problem_budget(id));
    if (!json) throw new Error(`there is no problem ${problem}`);
    return JSON.parse(this.#takeText(json)) as Budget;
  }

  judge(problem: string, grids: string): Match {
    const module = this.#module;
    const match = this.#withText(problem, (id) =>
      this.#withText(grids, (text) => module._match_begin(id, text)),
    );
    if (!match) throw new Error("the grid is not valid");
    return {
      receive: (bytes) =>
        this.#withBytes(bytes, (copy) => module._match_hear(match, copy, bytes.length)),
      takeReplies: () => this.#takeBytes(module._match_take_replies(match)),
      state() {
        if (module._match_in_play(match)) return "playing";
        return module._match_failed(match) ? "rejected" : "accepted";
      },
      queries: () => module._match_queries(match),
      conclude: (cause) =>
        JSON.parse(
          this.#takeText(this.#withText(cause, (name) => module._match_conclude(match, name))),
        ) as Conclusion,
      dispose: () => module._match_end(match),
    };
  }

  /** With no `solver`, the jobs are for the user's program. */
  search({ problem, minN }: Quest, solver = ""): Search {
    const module = this.#module;
    const search = this.#withText(problem, (id) =>
      this.#withText(solver, (name) => module._search_begin(id, name, minN)),
    );
    if (!search) throw new Error(`${problem} has no solver ${solver}`);
    const parse = (json: number): unknown => JSON.parse(this.#takeText(json));
    return {
      step: (milliseconds) => Boolean(module._search_step(search, milliseconds)),
      take: (milliseconds) => parse(module._search_take(search, milliseconds)) as SearchJob | null,
      isMoot: ({ id }) => Boolean(module._search_is_moot(search, id)),
      give: ({ id }, { output, ending }) =>
        this.#withBytes(output, (copy) =>
          this.#withText(ending.cause, (cause) =>
            module._search_give(search, id, copy, output.length, cause),
          ),
        ),
      progress: () => parse(module._search_progress(search)) as SearchProgress,
      findings: () => parse(module._search_findings(search)) as Findings,
      dispose: () => module._search_end(search),
    };
  }

  #withText<Result>(text: string, use: (address: number) => Result): Result {
    const address = this.#module.stringToNewUTF8(text);
    const result = use(address);
    this.#module._free(address);
    return result;
  }

  #withBytes(bytes: Uint8Array, use: (address: number) => void): void {
    const address = this.#module._malloc(bytes.length);
    this.#module.HEAPU8.set(bytes, address);
    use(address);
    this.#module._free(address);
  }

  #takeBytes(address: number): Uint8Array {
    const heap = this.#module.HEAPU8;
    const bytes = heap.slice(address, heap.indexOf(0, address));
    this.#module._free(address);
    return bytes;
  }

  #takeText(address: number): string {
    const text = this.#module.UTF8ToString(address);
    this.#module._free(address);
    return text;
  }
}
