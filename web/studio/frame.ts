/** The studio's header and columns. On a narrow screen the columns are tabs. */
import languages from "lucide-static/icons/languages.svg?raw";
import layoutGrid from "lucide-static/icons/layout-grid.svg?raw";
import moon from "lucide-static/icons/moon.svg?raw";
import share from "lucide-static/icons/share-2.svg?raw";
import sun from "lucide-static/icons/sun.svg?raw";

import { element } from "../common/dom.ts";
import type { Shell } from "../page/shell.ts";
import { iconButton, labelledButton, refill } from "./controls.ts";
import { isDark } from "./replay/board-view.ts";
import "./studio.css";
import { say } from "./texts.ts";

const tabs = ["setup", "run", "files"] as const;
export type Tab = (typeof tabs)[number];

export interface Headline {
  title: string;
  /** Where an embed's reader can see the whole of it. */
  fullLink: string | undefined;
  hasBench: boolean;
  onShare: () => void;
  onChoose: () => void;
}

export class Frame {
  readonly element = element("div", { id: "studio", className: "studio", hidden: true });
  /** These four are the bench's to fill. */
  readonly action = element("div");
  readonly notice = element("aside", { className: "notice" });
  readonly setup = element("section", { className: "setup" });
  readonly files = element("section", { className: "files own-panel" });

  readonly #shell: Shell;
  readonly #header = element("header");
  readonly #tabs = element("nav");

  constructor(shell: Shell, run: HTMLElement) {
    this.#shell = shell;
    const columns = element(
      "main",
      {},
      this.setup,
      element("div", { className: "run" }, run),
      this.files,
    );
    this.element.append(this.#header, this.notice, columns, this.#tabs);
    document.body.append(this.element);
    this.turnTo("run");
  }

  turnTo(tab: Tab): void {
    this.element.dataset.tab = tab;
    const buttonFor = (each: Tab) =>
      element(
        "button",
        { type: "button", ariaCurrent: String(each === tab), onclick: () => this.turnTo(each) },
        say(`tab.${each}`),
      );
    refill(this.#tabs, ...tabs.map(buttonFor));
  }

  show({ title, fullLink, hasBench, onShare, onChoose }: Headline): void {
    const shell = this.#shell;
    const heading = element("h1", {}, title);
    this.element.classList.toggle("has-bench", hasBench);
    this.setup.ariaLabel = say("tab.setup");
    this.files.ariaLabel = say("tab.files");
    this.turnTo(hasBench ? (this.element.dataset.tab as Tab) : "run");
    if (fullLink !== undefined) {
      refill(
        this.#header,
        heading,
        element("a", { href: fullLink, target: "_blank", rel: "noopener" }, say("share.open")),
      );
      return;
    }
    heading.replaceChildren(
      element("button", { type: "button", title: say("title"), onclick: onChoose }, title),
    );
    const extras = [
      iconButton(languages, shell.text("ui.language"), () => shell.perform("choose-language")),
      iconButton(isDark() ? sun : moon, shell.text(isDark() ? "ui.light" : "ui.dark"), () =>
        shell.perform("toggle-theme"),
      ),
    ];
    const sharing = labelledButton(share, shell.text("ui.share"), onShare);
    sharing.ariaLabel = shell.text("ui.share");
    sharing.classList.add("sharing");
    refill(
      this.#header,
      iconButton(layoutGrid, shell.text("ui.choose"), () => shell.perform("gallery")),
      heading,
      ...extras,
      sharing,
      this.action,
    );
  }
}
