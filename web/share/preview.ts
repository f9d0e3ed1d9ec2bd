/** Shows a figure as its readers will see it: live, or as a picture. */
import type { FigureMessage, HostMessage, State } from "../embed/types.d.ts";
import { button, element } from "../common/dom.ts";
import { svgUrl } from "./exports/raster.ts";
import type { Publication } from "./publication.ts";
import { embedded } from "./snippets.ts";
import { say } from "./texts.ts";

export class Preview {
  readonly view: HTMLElement;

  readonly #figure: Publication;
  readonly #frame = element("iframe", { title: say("preview") });
  readonly #picture = element("img");
  readonly #liveButton = button(say("preview.live"), () => this.show("live"));
  readonly #pictureButton = button(say("preview.picture"), () => this.show("picture"));
  #loaded = "";
  /** Links sent and not yet answered. Until they are, what the frame reports is not the writer's. */
  #loads = 0;

  /** Calls `moved` when the writer steps it. Stops listening when `closed` is aborted. */
  constructor(figure: Publication, closed: AbortSignal, moved: () => void) {
    this.#figure = figure;
    const switches = element("div", { className: "switch" }, this.#liveButton, this.#pictureButton);
    const header = element("header", {}, element("h3", {}, say("preview")), switches);
    this.view = element("section", { className: "preview" }, header, this.#frame, this.#picture);

    const hear = ({ source, data }: MessageEvent<FigureMessage>) => {
      if (source !== this.#frame.contentWindow) return;
      if (data.event === "resize") this.#frame.style.height = `${data.height}px`;
      if (data.event === "ready") this.#meetFrame();
      if (data.event === "reply" || data.event === "error") this.#loads--;
      const stepped = data.event === "step" || data.event === "change";
      if (stepped && this.#loads === 0 && this.#follow(data.state)) moved();
    };
    addEventListener("message", hear, { signal: closed });
    this.#frame.src = this.#loaded = this.#link();
    this.show("live");
  }

  show(kind: "live" | "picture"): void {
    this.#frame.hidden = kind !== "live";
    this.#picture.hidden = kind === "live";
    this.#liveButton.ariaPressed = String(kind === "live");
    this.#pictureButton.ariaPressed = String(kind !== "live");
    this.update();
  }

  update(): void {
    if (!this.#picture.hidden) {
      this.#picture.src = svgUrl(this.#figure.svg());
      this.#picture.alt = this.#figure.title;
      return;
    }
    // A message, since a new address would add to the history of the page around the iframe.
    const link = this.#link();
    const listener = this.#frame.contentWindow;
    if (link === this.#loaded || !listener || !("gridprobe" in listener)) return;
    const message: HostMessage = { gridprobe: 1, command: "load", link };
    listener.postMessage(message, location.origin);
    this.#loaded = link;
    this.#loads++;
  }

  #meetFrame(): void {
    // A key that is pressed in a frame never reaches the dialog around it.
    this.#frame.contentWindow?.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.view.closest("dialog")?.close();
    });
    this.update();
  }

  /** Takes the playground to where the writer has taken the preview, unless that plays by itself. */
  #follow({ game, step, view, fragment }: State): boolean {
    const { shell, choices } = this.#figure;
    if ((choices.autoplay && document.activeElement !== this.#frame) || shell.status.inHand)
      return false;
    if (view === "plain" || view === "idea") return this.#followFrame(fragment);
    if (game !== shell.status.game) shell.execute("game", game);
    shell.execute("seek", step);
    shell.execute("view", view);
    this.#loaded = this.#link();
    return true;
  }

  /** A grid that the writer changes there is only a reader's try, but a frame stays where it is put. */
  #followFrame(fragment: string): boolean {
    const numbers = new URLSearchParams(fragment).get("frame")?.match(/\d+/g)?.map(Number);
    if (!numbers) return false;
    const [top = 1, left = 1, bottom = 1, right = 1] = numbers;
    this.#figure.shell.execute("frame", { top, left, bottom, right });
    this.#loaded = this.#link();
    return true;
  }

  /** Where the reader's theme would decide, the writer's does. */
  #link(): string {
    const { link, choices } = this.#figure;
    const { theme = "light" } = document.documentElement.dataset;
    return `${embedded(link)}${choices.theme === "system" ? `&theme=${theme}` : ""}`;
  }
}
