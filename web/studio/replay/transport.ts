/** The controls and the keys that move through a run. */
import chevronLeft from "lucide-static/icons/chevron-left.svg?raw";
import chevronRight from "lucide-static/icons/chevron-right.svg?raw";
import pause from "lucide-static/icons/pause.svg?raw";
import play from "lucide-static/icons/play.svg?raw";

import { element } from "../../common/dom.ts";
import { iconButton, iconOf, select } from "../controls.ts";
import { say } from "../texts.ts";
import type { Session } from "./session.ts";

const speeds = [1, 2, 5, 20, 100, 1000];

export class Transport {
  readonly element = element("div", { className: "transport", role: "group" });

  readonly #session: Session;
  readonly #slider = element("input", { type: "range" });
  readonly #toggle = element("button", { type: "button", className: "button icon primary" });

  constructor(session: Session) {
    this.#session = session;
    this.#slider.oninput = () => session.seek(this.#slider.valueAsNumber);
    this.#toggle.onclick = () => session.setPlaying(!session.playing);
  }

  /** For a new language. */
  rebuild(): void {
    const session = this.#session;
    const options = speeds.map(
      (speed) => [String(speed), say("transport.speed.each", speed)] as const,
    );
    this.element.ariaLabel = say("transport");
    this.#slider.ariaLabel = say("transport.step");
    this.element.replaceChildren(
      iconButton(chevronLeft, say("transport.back"), () => this.#skip(-1)),
      this.#toggle,
      iconButton(chevronRight, say("transport.next"), () => this.#skip(1)),
      this.#slider,
      select(say("transport.speed"), options, String(session.stepsPerSecond), (speed) => {
        session.stepsPerSecond = Number(speed);
        session.setPlaying(session.playing);
      }),
    );
  }

  update(): void {
    const { firstStep, lastStep, playing, scene } = this.#session;
    Object.assign(this.#slider, {
      min: firstStep,
      max: lastStep,
      value: scene.step,
      disabled: firstStep === lastStep,
    });
    const label = say(playing ? "transport.pause" : "transport.play");
    if (this.#toggle.ariaLabel === label) return;
    this.#toggle.ariaLabel = this.#toggle.title = label;
    this.#toggle.replaceChildren(iconOf(playing ? pause : play));
  }

  /** Returns whether the key was one of ours. An embed leaves alone those that scroll its article. */
  takeKey({ key, shiftKey, target }: KeyboardEvent): boolean {
    const session = this.#session;
    const leap = shiftKey ? 10 : 1;
    const isFree = !session.figure.embed;
    if (key === "ArrowLeft" || key === "ArrowRight") this.#skip(key === "ArrowLeft" ? -leap : leap);
    else if (isFree && (key === "Home" || key === "End"))
      session.seek(key === "Home" ? 0 : Infinity);
    else if (isFree && key === " " && !(target as Element).matches("button, summary"))
      session.setPlaying(!session.playing);
    else return false;
    return true;
  }

  #skip(steps: number): void {
    this.#session.seek(this.#session.scene.step + steps);
  }
}
