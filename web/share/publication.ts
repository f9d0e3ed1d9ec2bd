/** The state on screen, as it will be published. */
import type { Shell } from "../page/shell.ts";
import type { Subject } from "./snippets.ts";

/** What a writer chooses for readers, and the playground itself does not follow. */
export interface Choices {
  theme: "system" | "light" | "dark";
  autoplay: boolean;
}

export class Publication {
  readonly shell: Shell;
  readonly choices: Choices;

  constructor(shell: Shell, choices: Choices) {
    this.shell = shell;
    this.choices = choices;
  }

  /** The first and last step of the figure. */
  get range(): [number, number] {
    const { figure, lastStep, inHand } = this.shell.status;
    const [from, to] = (inHand ? null : figure.steps) ?? [0, lastStep];
    return [Math.min(from, lastStep), Math.min(to, lastStep)];
  }

  get step(): number {
    const [from, to] = this.range;
    return Math.max(from, Math.min(this.shell.status.step, to));
  }

  get link(): string {
    const { theme, autoplay } = this.choices;
    return this.shell.link({
      embed: null,
      autoplay: autoplay ? "1" : null,
      theme: theme === "system" ? null : theme,
      step: String(this.step),
    });
  }

  get title(): string {
    const { figure, n } = this.shell.status;
    return figure.caption || `${this.shell.text("title")}, n = ${n}`;
  }

  get subject(): Subject {
    const { link, title } = this;
    const invitation = this.shell.text("ui.open_full");
    return { link, title, invitation, picture: this.stepFileName("png") };
  }

  /** A picture cannot follow its reader's theme, so it takes the writer's. */
  svg(step = this.step): string {
    const { theme } = this.choices;
    const palette = theme === "system" ? document.documentElement.dataset.theme : theme;
    return this.shell.core.read("svg", step, palette ?? "light", 640, 0);
  }

  /** Has the link's checksum in it, so that the files of two grids do not overwrite each other. */
  fileName(ending: string): string {
    const { problem, n } = this.shell.status;
    const check = new URLSearchParams(this.shell.core.read("fragment")).get("check") ?? "";
    return `${problem}-n${n}-${check}${ending}`;
  }

  stepFileName(extension: string): string {
    return this.fileName(`-step${this.step}.${extension}`);
  }
}
