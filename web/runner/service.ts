import { type Remote, wrap } from "comlink";

/** Calls into a worker of our own. A call that is aborted ends the worker, however busy it is. */
export class Service<Api> {
  readonly #worker: Worker;
  readonly #remote: Remote<Api>;
  #stopped = false;

  constructor(worker: Worker) {
    this.#worker = worker;
    this.#remote = wrap<Api>(worker);
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  stop(): void {
    this.#stopped = true;
    this.#worker.terminate();
  }

  async call<Result>(
    signal: AbortSignal,
    request: (remote: Remote<Api>) => Promise<Result>,
  ): Promise<Result> {
    const settled = new AbortController();
    try {
      signal.throwIfAborted();
      return await new Promise<Result>((resolve, reject) => {
        const untilSettled = { signal: settled.signal };
        signal.addEventListener("abort", () => reject(signal.reason as Error), untilSettled);
        this.#worker.addEventListener(
          "error",
          () => reject(new Error("a worker failed")),
          untilSettled,
        );
        request(this.#remote).then(resolve, reject);
      });
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      settled.abort();
    }
  }
}
