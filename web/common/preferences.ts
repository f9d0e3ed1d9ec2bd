type Name = "theme" | "language";

/** The visitor's own choices. They outlive the visit unless storage is blocked. */
export class Preferences {
  /** Every frame asks, and storage is slow to answer. */
  readonly #known = new Map<Name, string | null>();

  constructor() {
    addEventListener("storage", () => this.#known.clear());
  }

  get(name: Name): string | null {
    try {
      if (!this.#known.has(name)) this.#known.set(name, localStorage.getItem(`gridprobe.${name}`));
    } catch {
      this.#known.set(name, null);
    }
    return this.#known.get(name) ?? null;
  }

  set(name: Name, value: string): void {
    this.#known.set(name, value);
    try {
      localStorage.setItem(`gridprobe.${name}`, value);
    } catch {
      // It holds for this visit.
    }
  }
}
