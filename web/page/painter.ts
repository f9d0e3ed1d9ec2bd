/** Decides when a frame is drawn: after a change, at a step of playback, and at no other time. */
import { Stopwatch } from "../common/stopwatch.ts";
import type { Core, Drawn, Screen } from "./core.ts";
import { magnification } from "./magnifier.ts";

type Size = Pick<Screen, "width" | "height" | "ratio">;

export class Painter {
  framesDrawn = 0;
  /** Called when the browser takes the graphics away, and when it gives them back. */
  onContext: () => void = () => undefined;

  readonly #core: Core;
  readonly #canvas: HTMLCanvasElement;
  readonly #onFrame: (drawn: Drawn) => void;
  readonly #finger = matchMedia("(pointer: coarse)");
  /** Playback goes on from where its watcher left it. */
  readonly #watched = new Stopwatch();
  #started = false;
  #requested = false;
  #onScreen = true;
  #contextLost = false;
  #nextStep: number | undefined;
  /** As last measured. The observers below see it change, so a step of playback need not ask. */
  #knownSize: Size | undefined;
  /** The canvas's exact size in device pixels, where the browser tells it. */
  #devicePixels: ResizeObserverSize | undefined;

  constructor(core: Core, canvas: HTMLCanvasElement, onFrame: (drawn: Drawn) => void) {
    this.#core = core;
    this.#canvas = canvas;
    this.#onFrame = onFrame;
    this.#watchSize();
    this.#watchContext();
    new IntersectionObserver((entries) => {
      const wasOnScreen = this.#onScreen;
      this.#onScreen = entries.at(-1)?.isIntersecting ?? true;
      this.#holdUnlessWatched();
      if (!wasOnScreen) this.invalidate();
    }).observe(canvas);
    document.addEventListener("visibilitychange", () => this.#holdUnlessWatched());
    this.#holdUnlessWatched();
  }

  get canDraw(): boolean {
    return this.#core.canDraw && !this.#contextLost;
  }

  /** Draws the first frame. Until then, the fonts may be missing. */
  start(): void {
    this.#started = true;
    this.draw();
  }

  /** Asks for a frame soon. */
  invalidate(): void {
    this.#knownSize = undefined;
    this.#request();
  }

  #request(): void {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      const wanted = this.#requested;
      this.#requested = false;
      if (wanted && this.#onScreen) this.draw(this.#knownSize);
    });
  }

  /** Draws now, for a caller that needs the mirror to be current. */
  draw(size = this.#size()): void {
    if (!this.#started || this.#contextLost) return;
    this.#requested = false;
    this.#knownSize = size;
    clearTimeout(this.#nextStep);
    const wait = this.#core.tick(this.#watched.milliseconds);
    const drawn = this.#core.draw({
      ...size,
      dark: document.documentElement.dataset.theme === "dark",
      touch: this.#finger.matches,
    });
    if (!drawn) return;
    this.framesDrawn++;
    this.#onFrame(drawn);
    if (wait !== null) this.#nextStep = window.setTimeout(() => this.#request(), wait);
  }

  #holdUnlessWatched(): void {
    this.#watched.held = document.hidden || !this.#onScreen || this.#contextLost;
  }

  #size(): Size {
    const ratio = devicePixelRatio;
    const { width, height } = this.#canvas.getBoundingClientRect();
    // An emulated pixel ratio does not show in the browser's own figure.
    const choose = (css: number, exact = Infinity) =>
      Math.max(1, Math.abs(exact - css * ratio) < 1.5 ? exact : Math.round(css * ratio));
    return {
      width: choose(width, this.#devicePixels?.inlineSize),
      height: choose(height, this.#devicePixels?.blockSize),
      ratio: ratio * magnification(),
    };
  }

  #watchSize(): void {
    const redrawIfResized = () => {
      const { width, height } = this.#size();
      if (width !== this.#canvas.width || height !== this.#canvas.height) this.draw();
    };
    new ResizeObserver(([entry]) => {
      // Safari has no such field.
      const sizes: Partial<ResizeObserverEntry> = entry ?? {};
      this.#devicePixels = sizes.devicePixelContentBoxSize?.[0];
      redrawIfResized();
    }).observe(this.#canvas);

    // A window that moves to another monitor keeps its size, but not its pixel ratio.
    const watchRatio = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      const changed = () => {
        this.invalidate();
        watchRatio();
      };
      query.addEventListener("change", changed, { once: true });
    };
    watchRatio();
  }

  #watchContext(): void {
    this.#canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Asks the browser to restore it.
      this.#contextLost = true;
      this.#holdUnlessWatched();
      this.#core.releaseGraphics();
      this.onContext();
    });
    this.#canvas.addEventListener("webglcontextrestored", () => {
      this.#contextLost = false;
      this.#holdUnlessWatched();
      this.onContext();
      this.invalidate();
    });
  }
}
