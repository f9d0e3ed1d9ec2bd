/** Where a problem comes from: a starter, a package, or those that the browser keeps. */
import { button, element, pickFiles } from "../common/dom.ts";
import type { Language } from "../editor/host.ts";
import { languageNames } from "../editor/source-file.ts";
import { openSheet } from "../page/dialogs/sheet.ts";
import type { Shell } from "../page/shell.ts";
import { field, row, select } from "./controls.ts";
import type { Offer } from "./host.ts";
import { type Label, shelf } from "./shelf.ts";
import { type Starter, starters } from "./starters.ts";
import { say } from "./texts.ts";

/** Each rejects with an Error whose message is for the user. */
export interface Beginnings {
  start(starter: Starter, language: Language): Promise<void>;
  bring(offer: Offer): Promise<void>;
  resume(id: string): Promise<void>;
  /** The problem that is open, which cannot be removed. */
  current: string | undefined;
}

export async function openStart(shell: Shell, beginnings: Beginnings): Promise<void> {
  const error = element("p", { className: "error", role: "alert" });
  const begin = (work: Promise<void>) =>
    void work.then(
      () => dialog.close(),
      (reason: unknown) => (error.textContent = (reason as Error).message),
    );

  let language: Language = "cpp";
  const cards = starters.map((starter) => {
    const card = button("", () => begin(beginnings.start(starter, language)));
    card.append(
      element("strong", {}, say(`starter.${starter}`)),
      " ",
      element("small", {}, say(`starter.${starter}.about`)),
    );
    return card;
  });
  const languages = select(
    say("start.language"),
    Object.entries(languageNames),
    language,
    (chosen) => (language = chosen as Language),
  );

  const keptRow = ({ id, name, usedAt }: Label) => {
    const open = button(name, () => begin(beginnings.resume(id)));
    open.append(
      " ",
      element(
        "small",
        {},
        new Date(usedAt).toLocaleString(document.documentElement.lang, {
          dateStyle: "medium",
          timeStyle: "short",
        }),
      ),
    );
    const remove = button(say("remove"), () => {
      if (confirm(say("start.confirm", name))) void shelf.remove(id).then(() => item.remove());
    });
    remove.ariaLabel = say("remove.named", name);
    remove.disabled = id === beginnings.current;
    const item = element("li", {}, open, remove);
    return item;
  };
  const kept = (await shelf.labels()).map(keptRow);
  const pick = (how: "many" | "folder") =>
    pickFiles(how, (files) => begin(beginnings.bring(files)));

  if (document.querySelector("dialog.start")) return;
  const dialog = openSheet(
    shell,
    say("title"),
    element("p", { className: "muted" }, say("start.about")),
    element("h3", {}, say("start.bring")),
    element("p", {}, say("start.bring.about")),
    row(
      button(say("start.files"), () => pick("many"), true),
      button(say("start.folder"), () => pick("folder")),
    ),
    error,
    element(
      "div",
      { className: "heading" },
      element("h3", {}, say("start.new")),
      field(say("start.language"), languages),
    ),
    element("div", { className: "starters" }, ...cards),
    ...(kept.length > 0
      ? [element("h3", {}, say("start.kept")), element("ul", { className: "kept" }, ...kept)]
      : []),
  );
  dialog.classList.add("studio", "start");
}
