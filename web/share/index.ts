/** The Share dialog. The page fetches this only when the visitor asks for it. */
import { openSheet } from "../page/dialogs/sheet.ts";
import { element } from "../common/dom.ts";
import type { Shell } from "../page/shell.ts";
import { Downloads } from "./downloads.ts";
import { Preview } from "./preview.ts";
import { Publication } from "./publication.ts";
import { settings } from "./settings.ts";
import "./share.css";
import { SnippetList } from "./snippet-list.ts";

/** Lets the writer draw on the board, and brings the dialog back when they press Done. */
function pickHighlights(figure: Publication): void {
  const { shell } = figure;
  if (!shell.perform("mode", "highlight")) return;
  let waiting = true;
  shell.listen(({ mode, gridsShown }, before) => {
    if (!waiting || mode === "highlight") return;
    waiting = false;
    // The writer may have gone on to something else instead.
    if (mode !== "inspect" || gridsShown !== before.gridsShown) return;
    queueMicrotask(() => openShare(shell, figure));
  });
}

export function openShare(shell: Shell, figure = new Publication(shell)): void {
  if (document.querySelector("dialog.share")) return;
  shell.execute("pause");
  if (shell.status.mode === "highlight") shell.execute("mode", "inspect");

  const closed = new AbortController();
  const preview = new Preview(figure, closed.signal, () => snippets.update());
  const downloads = new Downloads(figure, (busy) => (form.disabled = busy));
  const snippets = new SnippetList(figure, {
    chosen: (kind) => preview.show(kind === "markdown" ? "picture" : "live"),
    download: (kind) => downloads.start(kind),
  });
  let { strip } = shell.status;
  const update = () => {
    snippets.update();
    // Only a picture has a strip.
    if (strip !== shell.status.strip) preview.show("picture");
    ({ strip } = shell.status);
    preview.update();
  };
  const form = settings(figure, {
    changed: update,
    reopen: () => {
      const focused = document.activeElement?.ariaLabel;
      dialog.close();
      dialog.remove();
      openShare(shell, figure);
      document.querySelector<HTMLElement>(`dialog.share [aria-label="${focused}"]`)?.focus();
    },
    pickHighlights: () => {
      dialog.close();
      pickHighlights(figure);
    },
  });

  const parts = element("div", {}, snippets.view, form, preview.view, downloads.view);
  const dialog = openSheet(shell, shell.text("ui.share"), parts);
  dialog.classList.add("share");
  dialog.addEventListener("close", () => {
    closed.abort();
    downloads.cancel();
  });
  // Back and Forward put another grid behind the dialog.
  addEventListener("hashchange", () => dialog.close(), { signal: closed.signal });
}
