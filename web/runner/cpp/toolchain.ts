/** The page's handle on the compiler's worker, and on the files that it needs. */
import type { Runtimes } from "virtual:runtimes";

import { bytesToDownload, downloadRuntime, isAtHand } from "../download.ts";
import { Service } from "../service.ts";
import { quietly, type Task } from "../task.ts";
import type { Place } from "../trace.ts";
import type { Compilation, Options } from "./compiler.ts";
import type { CompilerService } from "./compiler.worker.ts";
import workerUrl from "./compiler.worker.ts?worker&url";
import { includesWholeLibrary } from "./source-text.ts";

/** About what it costs to read the library's common parts, in place of its precompiled header. */
const readingMilliseconds = 5000;

export class Toolchain {
  /** Changes with anything of ours that goes into a binary. */
  readonly edition: string;

  readonly #runtimes: Runtimes;
  #worker: Service<CompilerService> | undefined;
  #hasHeader = false;
  #isFetchingHeader = false;
  /** In bytes a millisecond, if the compiler had to be downloaded. */
  #lineSpeed = 0;

  constructor(runtimes: Runtimes) {
    this.#runtimes = runtimes;
    this.edition = `${runtimes.cpp.sysroot.sha256} ${workerUrl}`;
  }

  /** Has the worker ready for `source`. */
  async start(task: Task, source = ""): Promise<Service<CompilerService>> {
    const worker = await this.#load(task);
    if (!this.#hasHeader) await this.#handOverHeader(worker, source, task);
    return worker;
  }

  async compile(source: string, options: Options, task: Task): Promise<Compilation> {
    const worker = await this.start(task, source);
    task.onProgress({ stage: "compile" });
    return worker.call<Compilation>(task.signal, (remote) => remote.compile(source, options));
  }

  async locate(binary: Blob, offsets: number[], signal: AbortSignal): Promise<Place[][]> {
    const worker = await this.#load(quietly(signal));
    return worker.call(signal, (remote) => remote.locate(binary, offsets));
  }

  /** Once the compiler is in use, readies its next runs and fetches the precompiled header. */
  stockUp(): void {
    if (!this.#worker) return;
    this.#worker.call(quietly().signal, (remote) => remote.stockUp()).catch(() => undefined);
    if (this.#isFetchingHeader) return;
    this.#isFetchingHeader = true;
    downloadRuntime(this.#runtimes.later, quietly()).catch(() => (this.#isFetchingHeader = false));
  }

  async #load(task: Task): Promise<Service<CompilerService>> {
    if (this.#worker && !this.#worker.stopped) return this.#worker;
    const [bytes, start] = [await bytesToDownload("cpp"), performance.now()];
    const files = await downloadRuntime(this.#runtimes.cpp, task);
    this.#lineSpeed = bytes / (performance.now() - start + 1);
    const worker = await Service.start<CompilerService>(workerUrl, task);
    task.onProgress({ stage: "compile" });
    await worker.setUp(task.signal, (remote) => remote.load(files));
    this.#hasHeader = false;
    return (this.#worker = worker);
  }

  /** A compile waits for the header's download only if that is the quicker way. */
  async #handOverHeader(
    worker: Service<CompilerService>,
    source: string,
    task: Task,
  ): Promise<void> {
    const { later } = this.#runtimes;
    const comesSoon =
      !this.#isFetchingHeader && later.header.bytes < this.#lineSpeed * readingMilliseconds;
    if (!(comesSoon && includesWholeLibrary(source)) && !(await isAtHand(later.header))) return;
    const files = await downloadRuntime(later, task).catch(() => undefined);
    if (!files) return;
    await worker.setUp(task.signal, (remote) => remote.takeHeader(files.header));
    this.#hasHeader = true;
  }
}
