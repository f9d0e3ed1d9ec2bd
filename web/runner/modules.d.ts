/** Made by tools/runtimes/plugin.ts. */
declare module "virtual:runtimes" {
  /** A gzipped file of the site. */
  export interface Asset {
    url: string;
    bytes: number;
  }

  /** Null in a lite build. */
  export const runtimes: {
    cpp: { llvm: Asset; sysroot: Asset; header: Asset };
    python: { archive: Asset };
  } | null;
}

/** Emscripten's glue for src/engine. Numbers that are not counts are addresses; 0 is null. */
declare module "#wasm/engine.js" {
  /** What src/engine/search.cpp calls. */
  export interface SearchHooks {
    play(gridsJson: string): Promise<void>;
    output(index: number): Uint8Array;
    cause(index: number): string;
    progress(json: string): void;
  }

  export interface EngineModule {
    HEAPU8: Uint8Array;
    UTF8ToString(text: number): string;
    stringToNewUTF8(text: string): number;
    ccall(
      name: "find_failing_grid",
      returns: "number",
      types: ["string", "string"],
      problemAndSolver: [string, string],
      options: { async: true },
    ): Promise<number>;
    searchHooks?: SearchHooks;

    _malloc(size: number): number;
    _free(address: number): void;
    _problem_budget(problem: number): number;
    _match_begin(problem: number, grids: number): number;
    _match_hear(match: number, bytes: number, size: number): void;
    _match_take_replies(match: number): number;
    _match_in_play(match: number): number;
    _match_failed(match: number): number;
    _match_end(match: number): void;
  }

  export default function createEngine(options: {
    wasmBinary: ArrayBuffer;
    locateFile: (name: string) => string;
  }): Promise<EngineModule>;
}
