/** The state on screen, as it will be published. */
import type { Readouts } from "#wasm/calls.d.ts";
import type { Shell } from "../page/shell.ts";
import type { Subject } from "./snippets.ts";

/** What a writer chooses for readers, and the playground itself does not follow. */
export type Choices = Readouts["published-link"]["takes"];

/** It lasts from the press of Share to the dialog's close, a trip to pick cells included. */
export class Publication {
  readonly shell: Shell;
  readonly zoomedTo: Choices["zoom"];
  readonly choices: Choices;
  /** The element's snippet then has a `<figcaption>`. */
  hostSetsCaption = false;

  constructor(shell: Shell) {
    const { theme, zoom } = shell.status;
    this.shell = shell;
    this.zoomedTo = zoom;
    this.choices = { theme, zoom, autoplay: false };
  }

  /** The first and last step of the figure. */
  get range(): [number, number] {
    const { steps, lastStep, inHand } = this.shell.status;
    const { first = 0, last = lastStep } = (inHand ? null : steps) ?? {};
    return [Math.min(first, lastStep), Math.min(last, lastStep)];
  }

  get step(): number {
    return this.shell.core.read("published-step");
  }

  get link(): string {
    return this.shell.link(this.shell.core.read("published-link", this.choices));
  }

  get title(): string {
    const { caption, n } = this.shell.status;
    return caption || `${this.shell.text("title")}, n = ${n}`;
  }

  get subject(): Subject {
    const { link, title } = this;
    const invitation = this.shell.text("ui.open_full");
    return {
      link,
      title,
      invitation,
      picture: this.stepFileName("png"),
      hostSetsCaption: this.hostSetsCaption,
    };
  }

  /** With no step, the figure's strip or else its own step. It takes the writer's theme. */
  svg(step?: number): string {
    const { theme, zoom } = this.choices;
    const palette = theme === "system" ? document.documentElement.dataset.theme : theme;
    const dark = palette === "dark";
    const choices = { step: step ?? this.step, dark, width: 640, mostHeight: null, zoom };
    return this.shell.core.read(step === undefined ? "picture" : "svg", choices);
  }

  /** Has the link's checksum in it, so that the files of two grids do not overwrite each other. */
  fileName(ending: string): string {
    const { problem, n } = this.shell.status;
    const check = new URLSearchParams(this.shell.core.read("fragment")).get("check") ?? "";
    return `${problem}-n${n}-${check}${ending}`;
  }

  stepFileName(extension: string): string {
    const steps = this.shell.status.strip.replaceAll(",", "-") || this.step;
    return this.fileName(`-step${steps}.${extension}`);
  }
}
