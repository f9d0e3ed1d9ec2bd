/** The field in which the visitor types the solution's lines. */
import undo from "lucide-static/icons/undo-2.svg?raw";

import { button, element } from "../../common/dom.ts";
import { iconButton } from "../controls.ts";
import type { Session } from "../replay/session.ts";
import { say } from "../texts.ts";

/** In `Scene.hand`, it stands for the end of the input. No line is empty. */
export const endOfInput = "";

export class HandView {
  readonly #parent: HTMLElement;
  readonly #session: Session;
  readonly #onPlay: (lines: readonly string[]) => void;
  readonly #field = element("input", {
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
    enterKeyHint: "send",
    className: "mono",
  });
  readonly #form = element("form", {}, this.#field);

  constructor(parent: HTMLElement, session: Session, onPlay: (lines: readonly string[]) => void) {
    this.#parent = parent;
    this.#session = session;
    this.#onPlay = onPlay;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      // Chinese keyboards type full-width signs and digits.
      const line = this.#field.value.normalize("NFKC").trim();
      if (!line || session.scene.replay.verdict) return;
      this.#field.value = "";
      this.#add(line);
    };
  }

  focus(): void {
    this.#field.focus();
  }

  show(): void {
    const { hand, replay } = this.#session.scene;
    if (!hand) {
      this.#parent.replaceChildren();
      return;
    }
    const isOver = replay.verdict !== null;
    const back = iconButton(undo, say("hand.undo"), () => {
      this.#onPlay(hand.slice(0, -1));
      this.focus();
    });
    const send = Object.assign(
      button(say("hand.send"), () => undefined, true),
      { type: "submit", disabled: isOver },
    );
    const end = Object.assign(
      button(say("hand.end"), () => this.#add(endOfInput)),
      { title: say("hand.end.about"), disabled: isOver },
    );
    back.disabled = hand.length === 0;
    Object.assign(this.#field, {
      ariaLabel: say("hand.field"),
      placeholder: say(isOver ? "hand.over" : "hand.field"),
    });
    if (!this.#form.isConnected) this.#parent.replaceChildren(this.#form);
    while (this.#field.nextSibling) this.#field.nextSibling.remove();
    this.#field.after(send, back, end);
  }

  #add(line: string): void {
    this.#onPlay([...(this.#session.scene.hand ?? []), line]);
  }
}
