/** Counts milliseconds, except while it is held. */
export class Stopwatch {
  #origin = performance.now();
  #heldAt: number | undefined;

  get held(): boolean {
    return this.#heldAt !== undefined;
  }

  set held(held: boolean) {
    const now = performance.now();
    this.#origin += now - (this.#heldAt ?? now);
    this.#heldAt = held ? now : undefined;
  }

  get milliseconds(): number {
    return (this.#heldAt ?? performance.now()) - this.#origin;
  }
}
