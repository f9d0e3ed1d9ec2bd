/** Keeps the address bar and the state in step, each following the other. */
import { cover, uncover } from "./cover.ts";
import { button } from "../common/dom.ts";
import type { Shell } from "./shell.ts";

/** With no link to follow, show the grid: all fog would make a poor welcome. */
const welcome = "view=truth";

/** Safari refuses more than 100 changes of address in 30 s. A short burst goes through at once. */
const burst = 20;
const millisecondsPerWrite = 400;

export class Address {
  /** Why the address is not a link that opens, while it is not. */
  error: string | null = null;

  readonly #shell: Shell;
  #visiting = false;
  #written = "";
  #gridsShown = 0;
  #allowanceFrom = 0;
  #pending: number | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
    addEventListener("hashchange", () => this.visit());
    shell.listen(() => this.#follow());
  }

  /** Opens what the address says. A broken link is explained, and stays in the address bar. */
  visit(): void {
    const shell = this.#shell;
    this.#visiting = true;
    const fragment = location.hash.slice(1);
    this.error = shell.open("visit", fragment || welcome);
    this.#visiting = false;
    this.#gridsShown = shell.status.gridsShown;
    // The link stays as it was written until something changes.
    this.#written = shell.core.read("fragment");
    this.explain();
  }

  /** Shows or hides the explanation of a broken link, in the current language. */
  explain(): void {
    const shell = this.#shell;
    if (this.error === null) {
      if (shell.core.canDraw) uncover();
      return;
    }
    const reason = shell.core.execute("visit", location.hash.slice(1)) ?? this.error;
    const start = button(shell.text("page.start_afresh"), () => (location.hash = ""), true);
    cover(shell.text("page.bad_link", reason), ...(window === top ? [start] : []));
  }

  #follow(): void {
    if (this.#visiting) return;
    const { gridsShown, embed } = this.#shell.status;
    const newGrid = gridsShown !== this.#gridsShown;
    this.#gridsShown = gridsShown;
    if (newGrid && this.error !== null) {
      this.error = null;
      this.explain();
    }
    if (this.error !== null) return;
    // An embed shares its history with the article around it.
    if (newGrid) this.#write(embed ? "replaceState" : "pushState");
    else if (this.#pending === undefined) this.#writeWhenAllowed();
  }

  #writeWhenAllowed(): void {
    this.#pending = undefined;
    if (this.error !== null) return;
    const wait = this.#allowanceFrom - burst * millisecondsPerWrite - performance.now();
    if (wait <= 0) this.#write("replaceState");
    else this.#pending = window.setTimeout(() => this.#writeWhenAllowed(), wait);
  }

  #write(how: "pushState" | "replaceState"): void {
    const fragment = this.#shell.core.read("fragment");
    if (fragment === this.#written) return;
    this.#written = fragment;
    this.#allowanceFrom = Math.max(this.#allowanceFrom, performance.now()) + millisecondsPerWrite;
    try {
      history[how](null, "", `#${fragment}`);
    } catch {
      // Some frames may not change their address. Nothing else depends on it.
    }
  }
}
