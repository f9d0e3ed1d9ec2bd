// What the playground's tests share: finding its controls and cells as a visitor would.
import { screenshot } from "./harness/picture.mjs";

export const state = (page) => page.evaluate(() => window.gridprobe.state());

export const load = (page, link) => page.evaluate((keys) => window.gridprobe.load(keys), link);

/** Waits for a field of the state. Asking in every frame would slow the work that is awaited. */
export async function until(page, field, value) {
  await page.waitForFunction(() => window.gridprobe);
  await page.evaluate(() => window.gridprobe.ready);
  const arrived = ([name, wanted]) => window.gridprobe.state()[name] === wanted;
  await page.waitForFunction(arrived, [field, value], { polling: 100 });
}

/** Waits for a problem, whose texts may have to be fetched first. */
export const shows = (page, problem) => until(page, "problem", problem);

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const choose = (page, name, label) =>
  page.getByRole("combobox", { name, exact: true }).selectOption({ label });
export const gallery = (page) => page.getByRole("dialog", { name: "Choose a problem" });
export async function openGallery(page) {
  await page.getByRole("button", { name: /^Problem: |^Choose a problem$/ }).click();
  await gallery(page).waitFor();
}
export async function chooseProblem(page, title) {
  await openGallery(page);
  await button(gallery(page), title).click();
  await gallery(page).waitFor({ state: "detached" });
  await settle(page);
}
export const board = (page) => page.getByRole("application").first();

/** Waits for whatever frame is due. */
export const settle = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** A point in a cell of a grid that is fitted to the board: its centre, unless moved by `shift`. */
export async function pointOf(page, row, column, shift = 0) {
  const { n, m } = await state(page);
  const { x, y, width, height } = await board(page).boundingBox();
  const cell = Math.min(width / m, height / n, 112);
  return [
    x + width / 2 + (column - 0.5 + shift - m / 2) * cell,
    y + height / 2 + (row - 0.5 - n / 2) * cell,
  ];
}

export async function clickCell(page, row, column) {
  await page.mouse.click(...(await pointOf(page, row, column)));
}

export async function dragOver(page, ...cells) {
  await page.mouse.move(...(await pointOf(page, ...cells[0])));
  await page.mouse.down();
  for (const cell of cells) await page.mouse.move(...(await pointOf(page, ...cell)));
  await page.mouse.up();
}

/** The colour of a cell beside its centre, clear of paths and badges. */
export async function colourOf(page, row, column) {
  await settle(page);
  const [x, y] = await pointOf(page, row, column, 0.3);
  const picture = await screenshot(page, { clip: { x, y, width: 2, height: 2 } });
  return picture.at(0, 0);
}

/** Fires the page's paste event, as Ctrl+V does. */
export function paste(page, text) {
  return page.evaluate((content) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", content);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export const sample = "p=down-or-right&rows=0010,1000,1110,0000";
export const sampleText = "4\n..#.\n#...\n###.\n....\n";
