/** A run, step by step. It needs no compiler, and is all that an embed shows. */
import { element } from "../../common/dom.ts";
import type { Gives } from "../brain.ts";
import { say } from "../texts.ts";
import { BoardView } from "./board-view.ts";
import { LogView } from "./log-view.ts";
import "./replay.css";
import type { Scene, Session } from "./session.ts";
import { StepView } from "./step-view.ts";
import { Transport } from "./transport.ts";

export class ReplayView {
  readonly board: BoardView;
  readonly transport: Transport;
  readonly story: StepView;
  /** Below the log: the bench's field for play by hand. */
  readonly prompt = element("div", { className: "prompt" });
  readonly element: HTMLElement;
  /** The step on show. */
  view: Gives<"step">;

  readonly #session: Session;
  readonly #log: LogView;
  readonly #test = element("details", { className: "test" });
  readonly #caption = element("p", { className: "caption" });

  constructor(session: Session) {
    this.#session = session;
    this.view = session.brain.ask("step", 0);
    this.board = new BoardView(session);
    this.transport = new Transport(session);
    this.story = new StepView(session);
    this.#log = new LogView(session);
    const column = (className: string, ...parts: HTMLElement[]) =>
      element("div", { className }, ...parts);
    this.element = column(
      "replay",
      column("scene", this.board.tools, this.board.element, this.transport.element, this.#caption),
      column(
        "talk",
        this.story.verdict,
        this.story.step,
        this.#test,
        this.#log.element,
        this.prompt,
      ),
    );
    session.listen((before) => this.#follow(before));
  }

  /** For a new language or theme. */
  rebuild(): void {
    this.transport.rebuild();
    this.#follow();
  }

  #follow(before?: Scene): void {
    const { scene, brain, figure, overview } = this.#session;
    const isNew = scene.replay !== before?.replay;
    if (isNew || scene.reading !== before.reading || scene.showsTest !== before.showsTest)
      this.board.rebuild();
    else if (scene.step !== before.step) this.board.draw();
    if (isNew) {
      const { test, testName } = scene.replay;
      const start = test.length > 4000 ? `${test.slice(0, 4000)}…` : test;
      this.#test.replaceChildren(
        element("summary", {}, say("step.test", testName)),
        element("pre", { tabIndex: 0 }, start),
      );
      this.#caption.textContent = figure.caption;
      this.#log.forget();
      this.story.showVerdict();
    }
    this.element.dataset.board =
      overview.rows === 0 ? "none" : overview.rows === 1 ? "row" : "grid";
    this.story.showStep((this.view = brain.ask("step", scene.step)));
    this.transport.update();
    this.#log.update();
  }
}
