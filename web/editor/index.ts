/** Everything the page needs for users' own code. It is loaded on first use. */
import "./editor.css";

import type { Editor, EditorHost, Language, Player } from "./host.ts";
import { Panel } from "./panel.ts";
import { beginTask, runOnCurrentGrid } from "./runs.ts";
import { searchInDialog } from "./search-dialog.ts";

/** Fills `container`, which needs a definite height. */
export function mountEditor(container: HTMLElement, host: EditorHost): Editor {
  return new Panel(container, host);
}

/** Runs `source` on the current grid. Rejects if it cannot be run, or another run replaces it. */
export async function runSource(
  host: EditorHost,
  language: Language,
  source: string,
): Promise<void> {
  const task = { signal: beginTask(), onProgress: () => undefined };
  await runOnCurrentGrid(host, { language, source }, task);
}

/** Searches in a dialog. Resolves when the dialog closes. */
export async function findFailingGrid(host: EditorHost, player: Player): Promise<void> {
  await searchInDialog(host, player);
}
