import { button, element } from "../common/dom.ts";
import type { Status } from "./host.ts";
import { say } from "./texts.ts";

/** Asks how large a failing grid must be. Undefined if the visitor cancels. */
export function askForLeastSize({ n, m, maxN }: Status): Promise<number | undefined> {
  const suggested = Math.min(Math.max(2 * Math.max(n, m), 6), maxN);
  const size = element("input", { type: "number", required: true, min: "1", max: String(maxN) });
  size.valueAsNumber = suggested;
  const search = element(
    "button",
    { className: "button primary", value: "search" },
    say("search.start"),
  );
  const form = element(
    "form",
    { method: "dialog" },
    element("h2", {}, say("search.larger")),
    element("p", { className: "own-muted" }, say("search.larger.about")),
    element("label", {}, say("search.least"), size),
    element(
      "div",
      { className: "actions" },
      button(say("search.cancel"), () => dialog.close()),
      search,
    ),
  );
  const dialog = element(
    "dialog",
    { className: "sheet own-search", ariaLabel: say("search.larger") },
    form,
  );
  document.body.append(dialog);
  dialog.showModal();
  size.select();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === search.value ? size.valueAsNumber : undefined);
    };
  });
}
