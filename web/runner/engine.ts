/** The judges and the search of src/engine, with the addresses hidden. */
import createEngine, { type EngineModule } from "#wasm/engine.js";

import type { Judge } from "./conversation.ts";
import type { Recording } from "./recording.ts";

export interface Budget {
  milliseconds: number;
  megabytes: number;
}

export interface SearchProgress {
  tested: number;
  n: number;
  shrinking: boolean;
}

export interface SearchResult {
  tested: number;
  /** Canonical text of the smallest failing grid found, if any failed. */
  failing?: string;
  /** The sizes tried, rising. The lists of numbers below have an entry for each. */
  sizes: number[];
  limits: number[];
  /** The most queries that the player used. */
  worst: number[];
  /** The same for each correct built-in solver, on the same grids. */
  solvers: { name: string; worst: number[] }[];
}

/** A built-in solver's name, or a function that plays a program on each of some grids. */
export type Contestant = string | ((grids: string[]) => Promise<Recording[]>);

const encoder = new TextEncoder();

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

  judge(problem: string, grids: string): Judge & { dispose(): void } {
    const module = this.#module;
    const match = this.#withText(problem, (id) =>
      this.#withText(grids, (text) => module._match_begin(id, text)),
    );
    if (!match) throw new Error("the grid is not valid");
    return {
      receive(bytes) {
        const copy = module._malloc(bytes.length);
        module.HEAPU8.set(bytes, copy);
        module._match_hear(match, copy, bytes.length);
        module._free(copy);
      },
      takeReplies: () => encoder.encode(this.#takeText(module._match_take_replies(match))),
      state() {
        if (module._match_in_play(match)) return "playing";
        return module._match_failed(match) ? "rejected" : "accepted";
      },
      dispose: () => module._match_end(match),
    };
  }

  /** One search at a time. If `contestant` rejects, the search never settles. */
  async search(
    problem: string,
    contestant: Contestant,
    onProgress: (progress: SearchProgress) => void,
  ): Promise<SearchResult> {
    let recordings: Recording[] = [];
    this.#module.searchHooks = {
      async play(grids) {
        if (typeof contestant !== "string")
          recordings = await contestant(JSON.parse(grids) as string[]);
      },
      output: (index) => recordings[index]?.output ?? new Uint8Array(),
      cause: (index) => recordings[index]?.ending.cause ?? "",
      progress: (json) => onProgress(JSON.parse(json) as SearchProgress),
    };
    const solver = typeof contestant === "string" ? contestant : "";
    const json = await this.#module.ccall(
      "find_failing_grid",
      "number",
      ["string", "string"],
      [problem, solver],
      {
        async: true,
      },
    );
    if (!json) throw new Error(`${problem} has no solver ${solver}`);
    return JSON.parse(this.#takeText(json)) as SearchResult;
  }

  #withText(text: string, use: (address: number) => number): number {
    const address = this.#module.stringToNewUTF8(text);
    const result = use(address);
    this.#module._free(address);
    return result;
  }

  #takeText(address: number): string {
    const text = this.#module.UTF8ToString(address);
    this.#module._free(address);
    return text;
  }
}
