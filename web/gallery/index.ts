/** The gallery of problems. The page fetches this only when the visitor asks for it. */
import { button, element } from "../common/dom.ts";
import { openSheet } from "../page/dialogs/sheet.ts";
import type { Shell } from "../page/shell.ts";
import { toast } from "../page/toast.ts";
import { connectArrows } from "./arrows.ts";
import { card } from "./card.ts";
import { readExhibits } from "./exhibits.ts";
import "./gallery.css";
import { search } from "./search.ts";

function searchBox(shell: Shell): HTMLInputElement {
  return element("input", {
    type: "search",
    ariaLabel: shell.text("page.gallery.search"),
    placeholder: shell.text("page.gallery.hint"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    enterKeyHint: "go",
  });
}

/** The dialog stays while the problem is on its way, and then makes way for it or for the error. */
function choose(shell: Shell, problem: string, dialog: HTMLDialogElement): void {
  toast("");
  shell.attempt(async () => {
    try {
      // To choose the problem that is open would throw the visitor's grid away.
      if (problem !== shell.status.problem) await shell.open("problem", problem);
      shell.comeBack();
    } finally {
      dialog.close();
    }
  });
}

export function openGallery(shell: Shell): void {
  if (document.querySelector("dialog.gallery")) return;
  const exhibits = readExhibits(shell.core);
  const items = new Map(
    exhibits.map((exhibit) => {
      const face = card(shell, exhibit);
      face.onclick = () => {
        face.ariaBusy = "true";
        choose(shell, exhibit.problem, dialog);
      };
      return [exhibit, element("li", {}, face)];
    }),
  );

  const box = searchBox(shell);
  const list = element("ul");
  const outcome = element("p", { className: "outcome", role: "status" });
  const showAll = button(shell.text("page.gallery.all"), () => {
    box.value = "";
    update();
    box.focus();
  });
  const advice = element("p", { className: "muted" }, shell.text("page.gallery.advice"));
  const wayOut = element("div", { className: "way-out" }, advice, showAll);
  const results = element("div", { className: "results" }, list, outcome, wayOut);

  const update = () => {
    const found = search(shell.core, exhibits, box.value);
    list.replaceChildren(...found.flatMap((exhibit) => items.get(exhibit) ?? []));
    results.classList.toggle("empty", found.length === 0);
    results.classList.toggle("searched", box.value.trim() !== "");
    results.scrollTop = 0;
    outcome.textContent =
      found.length > 0
        ? shell.text("page.gallery.count", found.length)
        : shell.text("page.gallery.none", box.value.trim().replace(/(?<=^.{100}).+/su, "…"));
  };
  box.oninput = update;
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || box.value.trim() === "") return;
    // The key would go on to press the button that gets the focus back.
    event.preventDefault();
    list.querySelector("button")?.click();
  };
  connectArrows(box, list);
  update();

  const dialog = openSheet(shell, shell.text("ui.choose"), box, results);
  dialog.classList.add("gallery");
  const bring = button(shell.text("page.gallery.own"), () => {
    dialog.close();
    shell.perform("own-problem");
  });
  bring.classList.add("bring");
  dialog.querySelector("h2")?.after(bring);
  const current = list.querySelector<HTMLElement>("[aria-current]");
  current?.scrollIntoView({ block: "nearest" });
  // A phone's keyboard would cover the cards.
  (matchMedia("(pointer: coarse)").matches ? current : box)?.focus();
}
