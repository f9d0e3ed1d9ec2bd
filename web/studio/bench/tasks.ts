/** One task at a time, with its progress and what came of it in the strip below the header. */
import { button, element } from "../../common/dom.ts";
import { ProgressView } from "../../editor/progress-view.ts";
import { messageOf } from "../../editor/wording.ts";
import type { Task } from "../../runner/task.ts";
import { say } from "../texts.ts";

export class Tasks {
  onBusy: () => void = () => undefined;

  readonly #strip: HTMLElement;
  readonly #progress = new ProgressView();
  #task: AbortController | undefined;
  /** A long task's own words, which those of each short run must not replace. */
  #isNarrated = false;

  constructor(strip: HTMLElement) {
    this.#strip = strip;
  }

  get isBusy(): boolean {
    return this.#task !== undefined;
  }

  stop(): void {
    this.#task?.abort();
  }

  /** An empty text clears the strip. */
  tell(text: string, tone: "plain" | "error" = "plain", ...choices: HTMLElement[]): void {
    const close = button("×", () => this.tell(""));
    close.ariaLabel = say("dismiss");
    const words = element(
      "p",
      { className: tone, role: tone === "error" ? "alert" : "status" },
      text,
    );
    this.#strip.replaceChildren(...(text ? [words, ...choices, close] : []));
  }

  narrate(text: string): void {
    this.#isNarrated = true;
    this.#progress.say(text);
  }

  /**
   * Stops the task under way, and runs `work` in its place. A text that it resolves to is shown. So
   * is a failure, which rejects too.
   */
  async run(work: (task: Task) => Promise<unknown>): Promise<void> {
    this.stop();
    const task = (this.#task = new AbortController());
    const isCurrent = () => this.#task === task;
    this.#isNarrated = false;
    this.#progress.show({ stage: "run" });
    this.#strip.replaceChildren(this.#progress.element);
    this.onBusy();
    const onProgress: Task["onProgress"] = (progress) => {
      if (isCurrent() && !(this.#isNarrated && progress.stage === "run"))
        this.#progress.show(progress);
    };
    try {
      const news = await work({ signal: task.signal, onProgress });
      if (isCurrent()) this.tell(typeof news === "string" ? news : "");
    } catch (error) {
      if (isCurrent()) this.tell(task.signal.aborted ? "" : messageOf(error), "error");
      throw error;
    } finally {
      if (isCurrent()) this.#task = undefined;
      this.onBusy();
    }
  }

  /** For a visitor's click, where nobody waits for the result. */
  start(work: Parameters<Tasks["run"]>[0]): void {
    this.run(work).catch(() => undefined);
  }
}
