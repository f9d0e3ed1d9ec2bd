/** Runs clang, wasm-ld and addr2line, which are one WASI command, on a file system held in memory. */
import { type Directory, PreopenDirectory } from "@bjorn3/browser_wasi_shim";

import { addFile, directoryOf, type Files } from "./file-system.ts";
import { SparseFile } from "./sparse-file.ts";
import { spawn, type ToolProcess } from "./tool-process.ts";

export interface ToolResult {
  /** What the tool printed. */
  log: string;
  /** The file it made; absent if it failed. */
  output?: SparseFile;
}

/** One to compile, one to link, and one to look up lines. */
const mostSpares = 3;

export class Llvm {
  readonly #module: WebAssembly.Module;
  readonly #system: Directory;
  readonly #spares: ToolProcess[] = [];

  /** `system` holds what every run sees: headers and libraries. */
  constructor(module: WebAssembly.Module, system: Files) {
    this.#module = module;
    this.#system = directoryOf(system);
  }

  has(path: string): boolean {
    return new PreopenDirectory("/", this.#system.contents).path_lookup(path, 0).ret === 0;
  }

  /** Adds a file to what every run sees. */
  install(path: string, bytes: Uint8Array): void {
    addFile(this.#system, path, bytes);
  }

  /** Call when nobody is waiting, so that the next tools start at once. */
  async stockUp(): Promise<void> {
    while (this.#spares.length < mostSpares) this.#spares.push(await spawn(this.#module));
  }

  /** Runs `command -o output`. The working directory has `inputs`, and what earlier tools `made`. */
  async run(
    command: readonly string[],
    inputs: Files = new Map(),
    made: Record<string, SparseFile> = {},
  ): Promise<ToolResult> {
    const output = new SparseFile();
    const files = { ...made, output };
    const { status, log } = await this.#start([...command, "-o", "output"], inputs, files);
    return status === 0 ? { log, output } : { log };
  }

  /** Runs a tool that only prints. */
  async ask(command: readonly string[], inputs: Files): Promise<string> {
    return (await this.#start(command, inputs, {})).log;
  }

  async #start(command: readonly string[], inputs: Files, made: Record<string, SparseFile>) {
    const start = this.#spares.pop() ?? (await spawn(this.#module));
    const given = directoryOf(inputs).contents;
    return start(command, new Map([...this.#system.contents, ...given, ...Object.entries(made)]));
  }
}
