/** The panel's elements, and the labels that follow the page's language. */
import { element } from "../common/dom.ts";
import type { Document } from "./documents.ts";
import type { Language } from "./host.ts";
import { say } from "./texts.ts";
import type { WorkbenchView } from "./workbench-view.ts";

const control = (className: string) => element("button", { type: "button", className });
const row = (className: string, ...children: Node[]) => element("div", { className }, ...children);

export class PanelLayout {
  readonly languages = new Map<Language, HTMLButtonElement>([
    ["cpp", element("button", { type: "button" }, "C++")],
    ["python", element("button", { type: "button" }, "Python")],
  ]);
  readonly close = element("button", { type: "button", className: "own-close" }, "×");
  readonly open = control("own-link");
  readonly starter = control("own-link");
  readonly adopt = control("button");
  readonly leave = control("button");
  readonly discard = control("own-link");
  readonly kept = element("p", { className: "own-kept" });
  readonly run = control("button primary");
  readonly find = control("button");
  readonly status = element("div", { className: "own-status", role: "status" });
  readonly note = element("p", { className: "own-note" });

  readonly #title = element("h2");
  readonly #languageGroup = row("own-languages", ...this.languages.values());
  readonly #asideText = element("p");

  readonly #aside = row("own-aside", this.#asideText, this.adopt, this.leave, this.discard);

  readonly root: HTMLElement;

  constructor(code: HTMLElement, calls: HTMLElement, bench: WorkbenchView) {
    this.#languageGroup.role = "group";
    this.root = element(
      "section",
      { className: "own-panel" },
      row("own-header", this.#title, this.close),
      row("own-tools", this.#languageGroup, this.open, this.starter, bench.opener),
      bench.list,
      this.kept,
      this.#aside,
      row("own-code", code),
      calls,
      this.status,
      row("own-footer", this.run, this.find, bench.debugSwitch, this.note),
    );
  }

  label(problem: string, { language, kind }: Document, running: boolean): void {
    this.root.ariaLabel = say("title");
    this.#title.textContent = say("heading", problem);
    this.#languageGroup.ariaLabel = say("language");
    this.#aside.hidden = kind === "draft";
    this.#asideText.textContent = say(`aside.${kind}`);
    this.close.ariaLabel = say("close");
    this.open.textContent = say("open");
    this.starter.textContent = say("starter");
    this.adopt.textContent = say("aside.adopt");
    this.leave.textContent = say("aside.leave");
    this.discard.textContent = say("aside.discard");
    this.run.textContent = say(running ? "stop" : "run");
    this.find.textContent = say("find");
    for (const [each, tab] of this.languages) tab.ariaPressed = String(each === language);
  }
}
