import type { Task } from "./task.ts";

/** Work begun before anyone has asked for it. Its failure is nobody's: the real task meets it again. */
export class HeadStart {
  readonly #control = new AbortController();
  #work: Promise<unknown> | undefined;
  #isTooLate = false;

  /** Only the first call counts, and only before any real task. */
  begin(work: (signal: AbortSignal) => Promise<unknown>): void {
    if (this.#isTooLate) return;
    this.#isTooLate = true;
    this.#work = work(this.#control.signal)
      .catch(() => undefined)
      .finally(() => (this.#work = undefined));
  }

  /** Waits for that work, which ends if `task` is stopped. */
  async join({ signal, onProgress }: Task): Promise<void> {
    this.#isTooLate = true;
    if (!this.#work) return;
    onProgress({ stage: "compile" });
    signal.addEventListener("abort", () => this.#control.abort());
    await this.#work;
  }
}
