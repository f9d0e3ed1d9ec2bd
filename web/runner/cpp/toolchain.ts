/** The page's handle on the compiler's worker, and on the files that it needs. */
import type { Runtimes } from "virtual:runtimes";

import { downloadRuntime, isAtHand } from "../download.ts";
import { Service } from "../service.ts";
import { quietly, type Task } from "../task.ts";
import type { Place } from "../trace.ts";
import type { Compilation, Options } from "./compiler.ts";
import type { CompilerService } from "./compiler.worker.ts";
import workerUrl from "./compiler.worker.ts?worker&url";

export class Toolchain {
  /** Changes with anything of ours that goes into a binary. */
  readonly edition: string;

  readonly #runtimes: Runtimes;
  #worker: Service<CompilerService> | undefined;
  #hasHeader = false;
  #isFetchingHeader = false;

  constructor(runtimes: Runtimes) {
    this.#runtimes = runtimes;
    this.edition = `${runtimes.cpp.sysroot.sha256} ${workerUrl}`;
  }

  async compile(source: string, options: Options, task: Task): Promise<Compilation> {
    const worker = await this.#load(task);
    task.onProgress({ stage: "compile" });
    if (!this.#hasHeader) await this.#handOverHeader(worker, task.signal);
    return worker.call<Compilation>(task.signal, (remote) => remote.compile(source, options));
  }

  async locate(binary: Blob, offsets: number[], signal: AbortSignal): Promise<Place[][]> {
    const worker = await this.#load(quietly(signal));
    return worker.call(signal, (remote) => remote.locate(binary, offsets));
  }

  /** Once the compiler is in use, fetches the precompiled header. No compile waits for it. */
  fetchHeader(): void {
    if (!this.#worker || this.#isFetchingHeader) return;
    this.#isFetchingHeader = true;
    downloadRuntime(this.#runtimes.later, quietly()).catch(() => (this.#isFetchingHeader = false));
  }

  async #load(task: Task): Promise<Service<CompilerService>> {
    if (this.#worker && !this.#worker.stopped) return this.#worker;
    const files = await downloadRuntime(this.#runtimes.cpp, task);
    const worker = await Service.start<CompilerService>(workerUrl, task);
    task.onProgress({ stage: "compile" });
    await worker.setUp(task.signal, (remote) => remote.load(files));
    this.#hasHeader = false;
    return (this.#worker = worker);
  }

  async #handOverHeader(worker: Service<CompilerService>, signal: AbortSignal): Promise<void> {
    const { later } = this.#runtimes;
    if (!(await isAtHand(later.header))) return;
    const files = await downloadRuntime(later, quietly(signal)).catch(() => undefined);
    if (!files) return;
    await worker.setUp(signal, (remote) => remote.takeHeader(files.header));
    this.#hasHeader = true;
  }
}
