/** What both sides wrote in the step on show, and the verdict of the whole run. */
import { element } from "../../common/dom.ts";
import { linkButton } from "../../editor/dom.ts";
import type { Gives } from "../brain.ts";
import { refill } from "../controls.ts";
import { say } from "../texts.ts";
import type { Session } from "./session.ts";

export type Side = "judge" | "solution";
type Part = Gives<"step">[Side];

export function stepTitle({ scene: { step, replay } }: Session): string {
  return step === 0 ? say("step.start") : say("step.query", step, replay.queries);
}

export class StepView {
  readonly step = element("section", { className: "step", tabIndex: 0 });
  readonly verdict = element("div", { className: "verdict", role: "status" });
  /** Set where the sources are at hand. */
  onLine: ((side: Side) => void) | undefined;

  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  showStep(view: Gives<"step">): void {
    const { scene } = this.#session;
    const heading = element("h2", {}, stepTitle(this.#session));
    if (view.phase) heading.append(" ", element("small", {}, view.phase));
    const parts = (["solution", "judge"] as const).flatMap((side) => this.#part(side, view[side]));
    const isBlank = parts.length === 0 && scene.step === 0;
    const hasRun =
      scene.replay.transcript !== "" || scene.replay.verdict !== null || scene.hand !== null;
    this.step.ariaLabel = say("step");
    refill(
      this.step,
      heading,
      ...(isBlank
        ? [element("p", { className: "muted" }, say(hasRun ? "step.silent" : "step.no_run"))]
        : parts),
    );
  }

  showVerdict(): void {
    const { scene, brain, overview } = this.#session;
    const { verdict, message, score, queries } = scene.replay;
    const isNobodysFault =
      verdict === "judge-error" || verdict === "invalid-test" || verdict === "browser-limit";
    this.verdict.dataset.tone =
      verdict === "accepted" ? "good" : verdict && !isNobodysFault ? "bad" : "other";
    const cut = queries > overview.lastStep ? ` ${say("verdict.cut", overview.lastStep)}` : "";
    const title = verdict
      ? brain.ask("verdict-title", verdict) +
        (score === null ? "" : ` · ${say("verdict.score", score)}`)
      : "";
    const origin = scene.recorded ? element("small", {}, say("verdict.recorded")) : "";
    this.verdict.replaceChildren(
      ...(verdict ? [element("header", {}, element("strong", {}, title), origin)] : []),
      ...(message ? [element("p", { tabIndex: 0 }, message + cut)] : []),
    );
  }

  #part(side: Side, { said, remarks, note, stack }: Part): HTMLElement[] {
    if (!said && !remarks && !note) return [];
    const line = stack.find((place) => place.line > 0)?.line;
    const { onLine } = this;
    const who = side === "solution" && this.#session.scene.replay.player === "" ? "hand" : side;
    const label = element("h3", {}, say(`side.${who}`), " ");
    if (line && onLine)
      label.append(linkButton(say("step.line", String(line)), () => onLine(side)));
    const texts = [
      said && element("pre", {}, said),
      note && element("p", { className: "note" }, note),
      remarks && element("pre", { className: "remarks", title: "stderr" }, remarks),
    ];
    return [element("div", { className: `part ${side}` }, label, element("div", {}, ...texts))];
  }
}
