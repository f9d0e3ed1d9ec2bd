import { readFileSync } from "node:fs";

export const starter = (path) =>
  readFileSync(new URL(`../../web/studio/starters/${path}`, import.meta.url), "utf8");

/** The hidden permutation, as loose files. */
export const permutation = (extension) => ({
  [`interactor.${extension}`]: starter(`permutation/interactor.${extension}`),
  "1.in": starter("permutation/test.in"),
});

export const openProblem = (page, files) =>
  page.evaluate((given) => window.gridprobe.openProblem({ files: given }), files);

export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/** Waits until the studio's task is over. */
export const atRest = (page) => page.getByRole("button", { name: "Run", exact: true }).waitFor();

/** Drops files on an element, given as texts or lists of bytes by name. */
export const drop = (target, files) =>
  target.evaluate((element, entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of entries) {
      dataTransfer.items.add(
        new File([typeof content === "string" ? content : Uint8Array.from(content)], name),
      );
    }
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, Object.entries(files));

/** The path of the file that `act` downloads. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return download.path();
}
