/** The ladder of hints on a problem's idea. The page fetches this only when the visitor asks. */
import { catalog, pageLanguage } from "../common/catalog.ts";
import { button, element } from "../common/dom.ts";
import { defineElement } from "../embed/define.ts";
import { openSheet } from "../page/dialogs/sheet.ts";
import type { Shell } from "../page/shell.ts";
import { tutorialUrl } from "../tutorials/address.ts";
import "./ideas.css";
import type { Rung } from "./ladder.ts";
import en from "./texts/en.txt?raw";
import ko from "./texts/ko.txt?raw";
import zh from "./texts/zh.txt?raw";

const say = catalog({ en, zh, ko });

const ladders = import.meta.glob<Rung[]>("../../build-site/generated/hints/*.json", {
  import: "default",
});
const solutions = import.meta.glob<string>("../../src/problems/*/solution.cpp", {
  query: "?raw",
  import: "default",
});

/** How many the visitor has opened, by problem. */
const opened = new Map<string, number>();

defineElement(document.baseURI);

function rungView({ html, figure }: Rung): HTMLElement {
  const item = element("li", { innerHTML: html[pageLanguage()] ?? "", tabIndex: -1 });
  if (figure) {
    const live = item.appendChild(element("grid-probe"));
    for (const [key, value] of Object.entries(figure)) live.setAttribute(key, value);
  }
  return item;
}

export async function openIdeas(shell: Shell): Promise<void> {
  const { problem } = shell.status;
  const [rungs = [], solution] = await Promise.all([
    ladders[`../../build-site/generated/hints/${problem}.json`]?.(),
    solutions[`../../src/problems/${problem.replaceAll("-", "_")}/solution.cpp`]?.(),
  ]);
  if (shell.status.problem !== problem || document.querySelector("dialog.ideas")) return;

  const list = element("ol", {}, ...rungs.slice(0, opened.get(problem) ?? 0).map(rungView));
  const actions = element("div", { className: "actions" });
  const climb = (rung: Rung) => {
    if (!shell.perform("count-hint")) return;
    const item = list.appendChild(rungView(rung));
    opened.set(problem, list.children.length);
    offerNext();
    item.focus({ preventScroll: true });
    item.scrollIntoView({ block: "start" });
  };
  const openSolution = (source: string) => {
    if (!shell.perform("count-hint")) return;
    dialog.close();
    shell.openExample(source);
  };
  const offerNext = () => {
    const count = list.children.length;
    const next = rungs[count];
    const href = tutorialUrl(problem, pageLanguage());
    actions.replaceChildren(
      ...(next
        ? [button(say("next", count + 1, rungs.length), () => climb(next), true)]
        : [
            element("a", { className: "button", href, target: "_blank" }, say("tutorial")),
            ...(solution ? [button(say("solution"), () => openSolution(solution), true)] : []),
          ]),
    );
  };
  offerNext();

  const goal = element("p", {}, shell.text("summary"));
  const about = element("p", { className: "muted" }, say("about"));
  const dialog = openSheet(shell, shell.text("ui.ideas"), goal, about, list, actions);
  dialog.classList.add("ideas");
  addEventListener("hashchange", () => dialog.close(), { once: true });
}
