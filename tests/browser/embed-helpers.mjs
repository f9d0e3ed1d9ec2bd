import { readFile } from "node:fs/promises";

/** A grid on which the textbook solver asks 12 queries, the fourth being "? 5 1 7 7". */
export const rows = "0000000,0100000,0100011,0000000,1000100,0110101,1000000";
export const figureKeys = `p=down-or-right&rows=${rows}`;
export const figure = (attributes = "") =>
  `<grid-probe p="down-or-right" rows="${rows}" ${attributes}></grid-probe>`;

/** Opens an article on an origin of its own. With `script` false it does not load the element. */
export async function openArticle({ page, serve, site }, body, { script = true } = {}) {
  const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    ${script ? `<script src="${site}grid-probe.js"></script>` : ""}
    <body style="margin: 0; max-width: 640px">${body}`;
  await page.goto(await serve({ "index.html": html }));
}

export async function openShare(page) {
  await page.getByRole("button", { name: "Share" }).click();
  const dialog = page.getByRole("dialog", { name: "Share" });
  await dialog.waitFor();
  return dialog;
}

/** Presses a button of the dialog, and returns the file that it saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("dialog").getByRole("button", { name }).click(),
  ]);
  const bytes = await readFile(await download.path());
  return { download, name: download.suggestedFilename(), bytes, text: bytes.toString() };
}
