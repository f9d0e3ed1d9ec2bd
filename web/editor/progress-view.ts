import type { Progress } from "../runner/task.ts";
import { element } from "../common/dom.ts";
import { say } from "./texts.ts";

export const megabytes = (bytes: number) => Math.round(bytes / 1e6);

/** A line of text over a bar. */
export class ProgressView {
  readonly #label = element("p");
  readonly #bar = element("progress");
  readonly element = element("div", { className: "own-progress" }, this.#label, this.#bar);

  /** With no `fraction`, the bar only shows that work goes on. */
  say(text: string, fraction?: number): void {
    if (this.#label.textContent !== text) this.#label.textContent = this.#bar.ariaLabel = text;
    if (fraction === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = fraction;
  }

  show(progress: Progress): void {
    if (progress.stage === "download") {
      const { doneBytes, totalBytes } = progress;
      this.say(
        say("stage.download", megabytes(doneBytes), megabytes(totalBytes)),
        doneBytes / totalBytes,
      );
    } else {
      this.say(`${say(`stage.${progress.stage}`)} ${progress.file ?? ""}`.trim());
    }
  }
}
