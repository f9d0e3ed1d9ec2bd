/** The list of turns. It holds one page of them, around the step on show. */
import { element } from "../../common/dom.ts";
import { say } from "../texts.ts";
import type { Session } from "./session.ts";

const pageLength = 200;

export class LogView {
  readonly element = element("div", { className: "log", role: "group" });

  readonly #session: Session;
  /** By step. */
  #rows = new Map<number, HTMLElement>();
  #current: HTMLElement | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** For a new run or language. */
  forget(): void {
    this.#rows.clear();
  }

  update(): void {
    const { step } = this.#session.scene;
    const hadFocus = this.element.contains(document.activeElement);
    if (!this.#rows.has(step)) {
      const lastFirst = this.#session.lastStep + 1 - pageLength;
      this.#fill(Math.max(0, Math.min(step - pageLength / 2, lastFirst)));
    }
    this.#current?.removeAttribute("aria-current");
    if (this.#current) this.#current.tabIndex = -1;
    const row = (this.#current = this.#rows.get(step));
    if (!row) return;
    Object.assign(row, { ariaCurrent: "step", tabIndex: 0 });
    if (hadFocus) row.focus({ preventScroll: true });
    // Not `scrollIntoView`, which would move an article around an embed too.
    const { scrollTop, clientHeight } = this.element;
    const bottom = row.offsetTop + 2 * row.offsetHeight - clientHeight;
    this.element.scrollTop = Math.min(
      Math.max(scrollTop, bottom),
      row.offsetTop - row.offsetHeight,
    );
  }

  #fill(first: number): void {
    const session = this.#session;
    const rowTo = (step: number, ...content: (Node | string)[]) =>
      element(
        "button",
        { type: "button", tabIndex: -1, onclick: () => session.seek(step) },
        ...content,
      );
    const lines = session.brain.ask("log", { first, count: pageLength });
    this.#rows = new Map(
      lines.map(({ query, reply, hasRemarks }, index) => {
        const step = first + index;
        const number = element("small", { className: hasRemarks ? "remarked" : "" }, String(step));
        const said = element(
          "span",
          { className: step > 0 ? "" : "muted" },
          step > 0 ? query : say("step.start"),
        );
        return [step, rowTo(step, number, said, element("b", {}, reply))];
      }),
    );
    const next = first + pageLength;
    const more = (step: number, key: string) =>
      Object.assign(rowTo(step, say(key)), { className: "more" });
    this.element.ariaLabel = say("log");
    this.element.replaceChildren(
      first > 0 ? more(first - 1, "log.earlier") : "",
      ...this.#rows.values(),
      next <= session.lastStep ? more(next, "log.later") : "",
    );
  }
}
