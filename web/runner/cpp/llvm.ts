/** Runs clang, wasm-ld and addr2line, which are one WASI command, on a file system held in memory. */
import {
  ConsoleStdout,
  type Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";

import { addFile, directoryOf, type Files, GrowingFile, thriftyCalls } from "./file-system.ts";

export interface ToolResult {
  /** What the tool printed. */
  log: string;
  /** The file it made; absent if it failed. */
  output?: Uint8Array;
}

const outputName = "output";

export class Llvm {
  readonly #module: WebAssembly.Module;
  readonly #system: Directory;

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

  /** Runs `command -o output` with `inputs` in the working directory. */
  async run(command: readonly string[], inputs: Files = new Map()): Promise<ToolResult> {
    const root = this.#rootWith(inputs).set(outputName, new GrowingFile());
    const { status, log } = await this.#start([...command, "-o", outputName], root);
    const output = root.get(outputName);
    return status === 0 && output instanceof File ? { log, output: output.data } : { log };
  }

  /** Runs a tool that only prints. */
  async ask(command: readonly string[], inputs: Files): Promise<string> {
    return (await this.#start(command, this.#rootWith(inputs))).log;
  }

  #rootWith(inputs: Files): Map<string, Inode> {
    return new Map([...this.#system.contents, ...directoryOf(inputs).contents]);
  }

  async #start(command: readonly string[], root: Map<string, Inode>) {
    const decoder = new TextDecoder();
    let log = "";
    const terminal = new ConsoleStdout((bytes) => (log += decoder.decode(bytes, { stream: true })));
    const wasi = new WASI(
      ["llvm", ...command],
      [],
      [new OpenFile(new File([])), terminal, terminal, new PreopenDirectory("/", root)],
      { debug: false },
    );
    const instance = await WebAssembly.instantiate(this.#module, {
      wasi_snapshot_preview1: { ...wasi.wasiImport, ...thriftyCalls(wasi) },
    });
    const status = wasi.start(instance as Parameters<WASI["start"]>[0]);
    return { status, log };
  }
}
