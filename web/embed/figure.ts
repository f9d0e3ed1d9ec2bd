/** The life of one figure: an iframe while it is alive, and a still picture while it sleeps. */
import { element } from "../common/dom.ts";
import { Channel } from "./channel.ts";
import style from "./element.css?inline";
import { fragmentOf, themeOf } from "./markup.ts";
import type { Member, Pool } from "./pool.ts";
import type { Command, FigureMessage, State, Still } from "./types.d.ts";

/** A page that has said nothing by then is missing or blocked, and must not hold up the others. */
const loadMilliseconds = 60_000;
const stillMilliseconds = 10_000;

/** A figure of one step has nothing to play, and nor has a game by hand that is still going. */
function canPlay({ firstStep, lastStep, solver, verdict }: State): boolean {
  return firstStep < lastStep && !(solver === "hand" && verdict === null);
}

export class Figure implements Member {
  visible = false;
  near = false;
  usedAt = 0;

  readonly #host: HTMLElement;
  readonly #pool: Pool;
  readonly #site: string;
  readonly #channel = new Channel();
  readonly #poster = element("button");
  readonly #box = element("div", {}, this.#poster);
  readonly #captionSlot = element("slot");
  #frame: HTMLIFrameElement | undefined;
  #deadline: number | undefined;
  #onDropped: (() => void) | undefined;
  /** What the author asked for, and where the reader has taken it since. */
  #written = "";
  #state: State | undefined;
  #theme: "light" | "dark" = "light";
  #hasStill = false;
  #failure: string | undefined;

  constructor(host: HTMLElement, pool: Pool, site: string) {
    this.#host = host;
    this.#pool = pool;
    this.#site = site;
    // Unlike a <style>, this passes a page's content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    const root = host.attachShadow({ mode: "open", slotAssignment: "manual" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#box, this.#captionSlot);
    this.#box.ontransitionend = () => this.#followTheme();
    this.#box.onpointerenter = () => this.#use();
    this.#poster.onclick = () => {
      this.#failure = undefined;
      const command = this.#state && !canPlay(this.#state) ? "state" : "play";
      this.call({ command }).catch(() => {});
    };
  }

  get alive(): boolean {
    return this.#frame !== undefined;
  }

  get needsTurn(): boolean {
    const lacksStill = this.near && !this.#hasStill && !this.#channel.open;
    return this.#failure === undefined && (this.#channel.busy || lacksStill);
  }

  async call(command: Command): Promise<State> {
    this.refresh();
    if (this.#failure !== undefined) throw new Error(this.#failure);
    this.#use();
    return (await this.#channel.call(command)).state;
  }

  /** Starts afresh if the element's attributes or text now say something else. */
  refresh(): void {
    this.#followTheme();
    this.#captionSlot.assign(...this.#captions());
    const written = fragmentOf(this.#host);
    if (written === this.#written) return;
    this.#written = written;
    this.#state = this.#failure = undefined;
    this.#hasStill = false;
    this.#setPoster("gridprobe");
    this.drop();
  }

  wake(): void {
    this.refresh();
    if (this.#frame || this.#failure !== undefined) return;
    const state = this.#state;
    const keys = state ? `${state.fragment}&autoplay=${+state.playing}` : this.#written;
    const base = this.#host.getAttribute("base")?.replace(/\/?(index\.html)?$/, "/") ?? this.#site;
    const src = new URL(`index.html#${keys}&theme=${this.#theme}`, new URL(base, document.baseURI));
    const title =
      this.#host.getAttribute("caption") || this.#captions()[0]?.textContent || "gridprobe";
    this.#frame = element("iframe", { src: src.href, title, inert: true });
    this.#box.prepend(this.#frame);
    const giveUp = () => this.#fail(`gridprobe did not load from ${base}`);
    this.#deadline = window.setTimeout(giveUp, loadMilliseconds);
  }

  async sleep(): Promise<void> {
    if (this.#channel.open) {
      await new Promise<void>((resolve) => {
        this.#onDropped = resolve;
        this.#channel.tell({ command: "still" });
        this.#deadline = window.setTimeout(() => this.drop(), stillMilliseconds);
      });
    } else if (this.#frame) {
      this.drop();
    }
  }

  /** Gives up the iframe at once. The state outlives it. */
  drop(): void {
    const focused = this.#host.shadowRoot?.activeElement;
    clearTimeout(this.#deadline);
    this.#channel.connect(null);
    this.#frame?.remove();
    this.#frame = undefined;
    this.#poster.hidden = false;
    if (focused) this.#poster.focus({ preventScroll: true });
    this.#onDropped?.();
    this.#pool.review();
  }

  hear({ source, data }: MessageEvent<FigureMessage | null>): void {
    const frame = this.#frame;
    if (!frame || source !== frame.contentWindow || data?.gridprobe !== 1) return;
    const first = this.#state === undefined;
    if ("state" in data) this.#state = data.state;
    if (data.event === "reply" && data.still) this.#freeze(data.still, data.state);
    else if (this.#channel.settle(data)) this.#pool.review();
    else if (data.event === "resize") this.#box.style.height = `${data.height}px`;
    else if (data.event === "error") this.#fail(data.message);
    else if (data.event === "ready") this.#reveal(frame, first);
    else if (data.event !== "change") this.#dispatch(data.event, data.state);
  }

  /** They stay in the host's own document, where its styles and its maths reach them. */
  #captions(): Element[] {
    return [...this.#host.children].filter((child) => child.matches("figcaption"));
  }

  #reveal(frame: HTMLIFrameElement, first: boolean): void {
    clearTimeout(this.#deadline);
    this.#channel.connect(frame.contentWindow);
    this.#tellTheme();
    frame.inert = false;
    // Only a reader who was on the poster already is taken along.
    if (this.#host.shadowRoot?.activeElement) frame.focus({ preventScroll: true });
    this.#poster.hidden = true;
    this.#hasStill = false;
    this.#pool.review();
    if (first) this.#dispatch("ready", this.#state);
  }

  #freeze({ svg, snapshot, description }: Still, state: State): void {
    const src = snapshot ?? `data:image/svg+xml,${encodeURIComponent(svg)}`;
    const picture = element("img", { src, alt: "", className: snapshot ? "snapshot" : "" });
    // A snapshot has the figure's own Play button in it.
    this.#setPoster(description, picture, !snapshot && canPlay(state));
    this.#hasStill = true;
    this.drop();
  }

  #fail(message: string): void {
    this.#failure = message;
    this.#setPoster(message);
    this.#channel.rejectAll(message);
    this.drop();
    this.#dispatch("error", { message });
  }

  #setPoster(label: string, content: Node | string = label, playable = false): void {
    this.#poster.ariaLabel = label;
    this.#poster.replaceChildren(content);
    this.#poster.classList.toggle("playable", playable);
  }

  #followTheme(): void {
    const theme = themeOf(this.#host, this.#box);
    if (theme === this.#theme) return;
    this.#box.className = this.#theme = theme;
    this.#hasStill = false;
    this.#tellTheme();
    this.#pool.review();
  }

  #tellTheme(): void {
    this.#channel.tell({ command: "theme", theme: this.#theme });
  }

  #use(): void {
    this.usedAt = performance.now();
    this.#pool.review();
  }

  #dispatch(type: string, detail: unknown): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
