/** The visitor's own choices. They outlive the visit unless storage is blocked. */
export class Preferences {
  readonly #unsaved = new Map<string, string>();

  get(name: "theme" | "language"): string | null {
    try {
      return this.#unsaved.get(name) ?? localStorage.getItem(`gridprobe.${name}`);
    } catch {
      return null;
    }
  }

  set(name: "theme" | "language", value: string): void {
    try {
      localStorage.setItem(`gridprobe.${name}`, value);
    } catch {
      this.#unsaved.set(name, value);
    }
  }
}
