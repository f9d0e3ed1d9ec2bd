/** Made by tools/runtimes/plugin.ts. */
declare module "virtual:runtimes" {
  /** A gzipped file of the site. */
  export interface Asset {
    url: string;
    bytes: number;
    /** In base64. */
    sha256: string;
  }

  export interface Runtimes {
    cpp: { llvm: Asset; sysroot: Asset };
    python: { archive: Asset };
    /** What only saves time, and is fetched after a first run. */
    later: { header: Asset };
  }

  /** Null in a lite build. */
  export const runtimes: Runtimes | null;
}

/** Emscripten's glue for src/engine. Numbers that are not counts are addresses; 0 is null. */
declare module "#wasm/engine.js" {
  export interface EngineModule {
    HEAPU8: Uint8Array;
    UTF8ToString(text: number): string;
    stringToNewUTF8(text: string): number;

    _malloc(size: number): number;
    _free(address: number): void;
    _problem_budget(problem: number): number;
    _match_begin(problem: number, grids: number): number;
    _match_hear(match: number, bytes: number, size: number): void;
    _match_take_replies(match: number): number;
    _match_queries(match: number): number;
    _match_in_play(match: number): number;
    _match_failed(match: number): number;
    _match_conclude(match: number, cause: number): number;
    _match_end(match: number): void;
    _search_begin(problem: number, solver: number, minN: number): number;
    _search_step(search: number, milliseconds: number): number;
    _search_take(search: number, milliseconds: number): number;
    _search_is_moot(search: number, job: number): number;
    _search_give(search: number, job: number, output: number, size: number, cause: number): void;
    _search_progress(search: number): number;
    _search_findings(search: number): number;
    _search_end(search: number): void;
  }

  export default function createEngine(options: {
    wasmBinary: ArrayBuffer;
    locateFile: (name: string) => string;
  }): Promise<EngineModule>;
}
