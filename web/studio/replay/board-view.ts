/** The picture of a step, and the choices that decide it. */
import zoomIn from "lucide-static/icons/zoom-in.svg?raw";
import zoomOut from "lucide-static/icons/zoom-out.svg?raw";

import { element } from "../../common/dom.ts";
import { svgUrl } from "../../share/exports/raster.ts";
import type { Settings, Takes } from "../brain.ts";
import { checkbox, field, iconButton, refill, select } from "../controls.ts";
import { say } from "../texts.ts";
import type { Session } from "./session.ts";

type Reading = Settings["reading"];

const shapes = ["none", "cell", "two-cells", "rectangle", "range", "indices"] as const;
/** Zooming in goes no further than so many rows and columns. */
const leastSpan = 8;

export const isDark = () => document.documentElement.dataset.theme === "dark";

export class BoardView {
  readonly tools = element("div", { className: "board-tools" });
  readonly #image = element("img", { draggable: false });
  readonly #advice = element("p", { className: "muted" });
  readonly element = element("div", { className: "board" }, this.#image, this.#advice);
  onReading: (reading: Reading) => void = () => undefined;

  readonly #session: Session;
  #span: number | null = null;
  #frame = 0;

  constructor(session: Session) {
    this.#session = session;
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  /** The step on show. With no board, it is its caption alone. */
  picture(framing: Partial<Takes<"picture">> = {}): string {
    const { step, showsTest } = this.#session.scene;
    const usual = {
      step,
      showsTest,
      dark: isDark(),
      width: 640,
      mostHeight: null,
      span: this.#span,
      caption: [],
    };
    return this.#session.brain.ask("picture", { ...usual, ...framing });
  }

  /** At the next frame, so that steps which nobody sees cost nothing. */
  draw(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      const { clientWidth: width, clientHeight: mostHeight } = this.element;
      if (width > 0 && !this.#image.hidden)
        this.#image.src = svgUrl(this.picture({ width, mostHeight }));
    });
  }

  /** For a new run, reading or language. */
  rebuild(): void {
    const session = this.#session;
    const { reading, showsTest } = session.scene;
    const { rows, cols, drawsTest } = session.overview;
    const side = Math.max(rows, cols);
    if (side <= (this.#span ?? 0)) this.#span = null;
    this.element.style.setProperty("--aspect", String(Math.max(cols / Math.max(rows, 1), 1)));
    this.#image.hidden = rows === 0;
    this.#image.alt = say("board.alt", rows, cols);
    this.#advice.textContent =
      rows > 0 ? "" : say(reading.shape === "none" ? "board.none" : "board.nothing");

    const read = (changes: Partial<Reading>) => this.onReading({ ...reading, ...changes });
    const options = shapes.map((shape) => [shape, say(`shape.${shape}`)] as const);
    const tools = [
      field(
        say("shape"),
        select(say("shape"), options, reading.shape, (shape) =>
          read({ shape: shape as Reading["shape"] }),
        ),
      ),
    ];
    if (reading.shape !== "none")
      tools.push(
        checkbox(say("shape.from_zero"), reading.from === 0, (on) => read({ from: on ? 0 : 1 })),
      );
    if (drawsTest)
      tools.push(
        checkbox(say("board.show_test"), showsTest, (on) => session.change({ showsTest: on })),
      );
    if (side > 2 * leastSpan) tools.push(this.#zoomButtons(side));
    refill(this.tools, ...tools);
    this.draw();
  }

  #zoomButtons(side: number): HTMLElement {
    const span = this.#span ?? side;
    const zoomTo = (next: number) => {
      this.#span = Math.max(Math.ceil(next), leastSpan);
      this.rebuild();
    };
    // A huge board would take dozens of halvings.
    const factor = span > 400 ? Math.max(Math.sqrt(span / 25), 2) : 2;
    const out = iconButton(zoomOut, say("board.zoom_out"), () =>
      zoomTo(Math.min(span * factor, side)),
    );
    const closer = iconButton(zoomIn, say("board.zoom_in"), () => zoomTo(span / factor));
    out.ariaDisabled = String(span === side);
    closer.ariaDisabled = String(span === leastSpan);
    return element("div", { className: "zoom" }, out, closer);
  }
}
