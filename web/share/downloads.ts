/** The files that a figure can be saved as. */
import { button, element, save } from "../common/dom.ts";
import { gif, mostFrames } from "./exports/gif.ts";
import { offlinePage } from "./exports/offline.ts";
import { png } from "./exports/raster.ts";
import type { Publication } from "./publication.ts";
import { holdsGrid } from "./snippets.ts";
import { say } from "./texts.ts";

export type FileKind = "png" | "svg" | "gif" | "html" | "text" | "markdown" | "grid" | "run";

export class Downloads {
  readonly view: HTMLElement;

  readonly #figure: Publication;
  readonly #progress = element("progress", { ariaLabel: say("gif.progress") });
  readonly #progressText = element("span");
  readonly #progressRow = element("div", { className: "progress", hidden: true });
  readonly #error = element("p", { className: "error", role: "alert" });
  readonly #onBusy: (busy: boolean) => void;
  #filming: AbortController | undefined;

  /** While `onBusy` says so, the state must stay as it is. */
  constructor(figure: Publication, onBusy: (busy: boolean) => void) {
    this.#figure = figure;
    this.#onBusy = onBusy;
    const cancel = button(say("cancel"), () => this.cancel());
    this.#progressRow.append(this.#progressText, this.#progress, cancel);
    const files = element("div", { className: "files" }, ...this.#kinds().map(this.#tile, this));
    const heading = element("h3", {}, say("files"));
    this.view = element("section", {}, heading, files, this.#progressRow, this.#error);
  }

  start(kind: FileKind): void {
    if (kind === "gif" && this.#filming) return;
    this.#error.textContent = "";
    this.#make(kind).then(save, (reason: unknown) => {
      if (reason instanceof DOMException && reason.name === "AbortError") return;
      this.#error.textContent = say("files.failed", String(reason));
    });
  }

  cancel(): void {
    this.#filming?.abort();
  }

  /** Only those with something in them, and none that would show a grid still being guessed. */
  #kinds(): FileKind[] {
    const { status, core } = this.#figure.shell;
    const kinds: FileKind[] = ["png", "svg", "gif"];
    if (holdsGrid(this.#figure.link)) kinds.push("html");
    if (status.valid || status.queries > 0) kinds.push("text", "markdown");
    if (status.inHand) return kinds;
    return [...kinds, ...(core.read("grid") ? (["grid"] as const) : []), "run"];
  }

  #tile(kind: FileKind): HTMLElement {
    const tile = button(say(`file.${kind}`), () => this.start(kind));
    tile.append(" ", element("small", {}, say(`file.${kind}.about`)));
    return tile;
  }

  async #make(kind: FileKind): Promise<File> {
    const figure = this.#figure;
    const { core } = figure.shell;
    const file = (name: string, type: string, contents: BlobPart) =>
      new File([contents], name, { type });
    switch (kind) {
      case "png":
        return file(figure.stepFileName("png"), "image/png", await png(figure.svg()));
      case "svg":
        return file(figure.stepFileName("svg"), "image/svg+xml", figure.svg());
      case "gif":
        return file(figure.fileName(".gif"), "image/gif", await this.#film());
      case "html":
        return file(figure.fileName(".html"), "text/html", await offlinePage(figure.link));
      case "text":
        return file(figure.fileName(".txt"), "text/plain", core.read("transcript", "text"));
      case "markdown":
        return file(figure.fileName(".md"), "text/markdown", core.read("transcript", "markdown"));
      case "grid":
        return file(figure.fileName("-grid.txt"), "text/plain", core.read("grid"));
      case "run":
        return file(
          figure.fileName(".json"),
          "application/json",
          core.read("saved-run", figure.choices),
        );
    }
  }

  async #film(): Promise<Blob> {
    const figure = this.#figure;
    const { range } = figure;
    const steps = range[1] - range[0] + 1;
    this.#filming = new AbortController();
    this.#progressText.textContent = say(
      steps > mostFrames ? "gif.sampled" : "gif.whole",
      steps,
      mostFrames,
    );
    this.#showBusy(true);
    try {
      return await gif({
        range,
        svgAt: (step) => figure.svg(step),
        onProgress: (share) => (this.#progress.value = share),
        signal: this.#filming.signal,
      });
    } finally {
      this.#filming = undefined;
      this.#showBusy(false);
    }
  }

  #showBusy(busy: boolean): void {
    this.#progress.value = 0;
    this.#progressRow.hidden = !busy;
    this.#progressRow.scrollIntoView({ block: "nearest" });
    this.#onBusy(busy);
  }
}
