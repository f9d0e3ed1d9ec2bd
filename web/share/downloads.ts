/** The files that a figure can be saved as. */
import { button, element } from "../page/dom.ts";
import { gif, mostFrames } from "./exports/gif.ts";
import { offlinePage } from "./exports/offline.ts";
import { png } from "./exports/raster.ts";
import type { Publication } from "./publication.ts";
import { say } from "./texts.ts";

export type FileKind = "png" | "svg" | "gif" | "html" | "text" | "markdown" | "grid" | "run";

function save(name: string, contents: Blob | string, type = "text/plain"): void {
  const blob = contents instanceof Blob ? contents : new Blob([contents], { type });
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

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
    this.#error.textContent = "";
    this.#write(kind).catch((reason: unknown) => {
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
    const kinds: FileKind[] = ["png", "svg", "gif", "html"];
    if (status.valid || status.queries > 0) kinds.push("text", "markdown");
    if (status.inHand) return kinds;
    return [...kinds, ...(core.read("grid") ? (["grid"] as const) : []), "run"];
  }

  #tile(kind: FileKind): HTMLElement {
    const tile = button(say(`file.${kind}`), () => this.start(kind));
    tile.append(" ", element("small", {}, say(`file.${kind}.about`)));
    return tile;
  }

  async #write(kind: FileKind): Promise<void> {
    const figure = this.#figure;
    const { core } = figure.shell;
    switch (kind) {
      case "png":
        return save(figure.stepFileName("png"), await png(figure.svg()));
      case "svg":
        return save(figure.stepFileName("svg"), figure.svg(), "image/svg+xml");
      case "gif":
        return this.#film();
      case "html":
        return save(figure.fileName(".html"), await offlinePage(figure.link));
      case "text":
        return save(figure.fileName("-transcript.txt"), core.read("transcript", "text"));
      case "markdown":
        return save(figure.fileName(".md"), core.read("transcript", "markdown"), "text/markdown");
      case "grid":
        return save(figure.fileName("-grid.txt"), core.read("grid"));
      case "run":
        return save(figure.fileName(".json"), core.read("saved-run"), "application/json");
    }
  }

  async #film(): Promise<void> {
    if (this.#filming) return;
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
      const film = await gif({
        range,
        svgAt: (step) => figure.svg(step),
        onProgress: (share) => (this.#progress.value = share),
        signal: this.#filming.signal,
      });
      save(figure.fileName(".gif"), film);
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
