/** Safari refuses more than 100 changes of address in 30 s. A short burst goes through at once. */
const burst = 20;
const millisecondsPerWrite = 400;

/** Spaces out changes of the address. */
export class Ration {
  #allowanceFrom = 0;
  #pending: number | undefined;

  /** Calls `write` now, or when there is room. Requests in the meantime are all served by that. */
  request(write: () => void): void {
    if (this.#pending !== undefined) return;
    const wait = this.#allowanceFrom - burst * millisecondsPerWrite - performance.now();
    if (wait <= 0) {
      write();
      return;
    }
    this.#pending = window.setTimeout(() => {
      this.cancel();
      this.request(write);
    }, wait);
  }

  cancel(): void {
    clearTimeout(this.#pending);
    this.#pending = undefined;
  }

  /** `kept` is stored beside the address. */
  write(how: "pushState" | "replaceState", fragment: string, kept: unknown): void {
    this.#allowanceFrom = Math.max(this.#allowanceFrom, performance.now()) + millisecondsPerWrite;
    try {
      // Not relative to the page's base, which in an exported page is the site that it came from.
      history[how](kept, "", new URL(`#${fragment}`, location.href));
    } catch {
      // Some frames may not change their address. Nothing else depends on it.
    }
  }
}
