// The Share dialog, and its snippets where they are pasted.

import assert from "node:assert/strict";
import { figureKeys, openArticle, openShare, saved } from "./embed-helpers.mjs";
import { browserTest, phone } from "./harness/index.mjs";

const awkward = '"><b>x</b> &amp; [a](b) {{ c }} $1 `d` 格子 100%+';
const snippet = (dialog, name) => dialog.getByRole("textbox", { name, exact: true }).inputValue();
const permissions = ["clipboard-read", "clipboard-write"];

browserTest(
  "two clicks copy a live figure of the current query",
  { permissions },
  async (tools) => {
    const { page, open } = tools;
    await open(`${figureKeys}&step=4`);
    const dialog = await openShare(page);
    // "Copied" is brief, and the preview would keep the page busy meanwhile.
    await dialog.locator("iframe").contentFrame().getByRole("application").waitFor();
    await dialog.getByRole("button", { name: "Copy: Live figure" }).click();
    await dialog.getByRole("button", { name: "Copied" }).waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());

    await openArticle(tools, copied + copied, { script: false });
    const state = await page
      .locator("grid-probe")
      .first()
      .evaluate((one) => one.state());
    assert.equal(state.query, "? 5 1 7 7");
  },
);

browserTest("a figure's settings reach the preview and every snippet intact", async (tools) => {
  const { page, open } = tools;
  await open("p=down-or-right&n=30&seed=2&step=20");
  await page.getByRole("button", { name: "Zoom in" }).click();
  const dialog = await openShare(page);
  await dialog.getByLabel("Caption").fill(awkward);
  await dialog.getByLabel("Last step").fill("99");
  await dialog.getByText("The steps must lie between 0 and 58").waitFor();
  await dialog.getByLabel("Last step").fill("9");
  await dialog.getByLabel("First step").fill("3");
  await dialog.getByLabel("Theme").selectOption("dark");
  await dialog.getByRole("button", { name: "Draw on the grid…" }).click();
  await page.getByRole("application").click();
  await page.getByRole("button", { name: "Done" }).click();
  await dialog.getByRole("button", { name: "Clear 1 mark" }).waitFor();
  await dialog.locator("iframe").contentFrame().getByText(awkward).waitFor();

  const link = await snippet(dialog, "Link");
  assert.match(link, /&steps=3-9&mark=r1\dc1\d&zoom=r\d+c\d+-r\d+c\d+&theme=dark&step=9$/);
  const escaped = String.raw`"\>\<b\>x\</b\> \&amp; \[a\](b) \{\{ c \}\} \$1 \`d\` 格子 100\%+`;
  const { name } = await saved(page, "Save picture");
  assert.equal(await snippet(dialog, "Markdown"), `[![${escaped}](${name})](${link})`);

  const html = (await snippet(dialog, "Iframe")) + (await snippet(dialog, "Live figure"));
  assert.doesNotMatch(html, /\{\{|<b>/);
  await openArticle(tools, html, { script: false });
  const { fragment } = await page.locator("grid-probe").evaluate((one) => one.state());
  assert.equal(fragment.replace("&embed=1", "").replace("&lang=en", ""), link.split("#")[1]);
  assert.equal(await page.locator("body > iframe").getAttribute("title"), awkward);
  await page.locator("body > iframe").contentFrame().getByText(awkward).waitFor();
});

browserTest(
  "a long link comes with a warning and a file that opens",
  phone,
  async ({ page, open }) => {
    let bits = 1;
    const cell = (row, col) =>
      row === 0 || col === 199 ? 0 : ((bits = (bits * 48271) % 0x7fffffff) >> 8) & 1;
    const line = (row) => Array.from({ length: 200 }, (_, col) => cell(row, col)).join("");
    await open(`p=down-or-right&rows=${Array.from({ length: 200 }, (_, row) => line(row))}&step=7`);
    const { grid } = await page.evaluate(() => gridprobe.state());
    const dialog = await openShare(page);
    await dialog.getByText("chat apps cut off").waitFor();
    assert.ok(await dialog.evaluate((one) => one.scrollWidth <= one.clientWidth));
    const { name, bytes } = await saved(page, "Save the run");

    await open("p=battleship");
    await page.getByRole("tab", { name: "Setup" }).click();
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Open", exact: true }).click();
    await (await chooser).setFiles({ name, mimeType: "application/json", buffer: bytes });
    await page.waitForFunction(() => gridprobe.state().n === 200);
    const state = await page.evaluate(() => gridprobe.state());
    assert.deepEqual([state.grid, state.step], [grid, 7]);
  },
);

browserTest("nothing shared from a game by hand shows its grid", async ({ page, open }) => {
  const pictureOf = async (rows) => {
    await open(`p=palindromic-paths&rows=${rows}&play=1&view=truth`);
    const dialog = await openShare(page);
    await dialog.getByText("This is a challenge").waitFor();
    assert.match(await snippet(dialog, "Link"), /&play=1&/);
    assert.equal(await dialog.getByRole("button", { name: /^(Grid|Saved run)/ }).count(), 0);
    // The transcript holds the challenge's link, whose grid is packed.
    const lines = (await saved(page, /^Transcript/)).text.replace(/#v=1&.*&play=1&.*/, "");
    return (await saved(page, /^SVG/)).text + lines;
  };
  assert.equal(await pictureOf("100,001,000"), await pictureOf("111,110,010"));
});

browserTest(
  "the region that is shared is the one on show, if the writer wants it",
  async (tools) => {
    const { page, open } = tools;
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const zoomIn = async (dialog) => /zoom=([^&]*)/.exec(await snippet(dialog, "Link"))?.[1];
    await open("p=down-or-right&n=30");
    await press("Zoom in");
    const dialog = await openShare(page);
    const zoom = await zoomIn(dialog);
    assert.ok(zoom);
    const pickCells = async () => {
      await press("Draw on the grid…");
      await press("Zoom in");
      await press("Done");
    };
    await pickCells();
    assert.equal(await zoomIn(dialog), zoom);
    await dialog.getByLabel("Only the part that I zoomed to").uncheck();
    await pickCells();
    assert.equal(await zoomIn(dialog), undefined);

    await page.keyboard.press("Escape");
    await press("Fit the grid");
    assert.equal(await zoomIn(await openShare(page)), undefined);
  },
);

browserTest("a step in the preview is a step in all that is shared", async ({ page, open }) => {
  await open(`${figureKeys}&step=4`);
  const dialog = await openShare(page);
  await dialog.locator("iframe").contentFrame().getByRole("button", { name: "Next" }).click();
  await page.waitForFunction(() => window.gridprobe.state().step === 5);
  assert.match(await snippet(dialog, "Link"), /step=5$/);
  assert.match((await saved(page, "Save picture")).name, /-step5\.png$/);
  await dialog.getByRole("button", { name: "Live", exact: true }).click();
  await dialog.locator("iframe").contentFrame().getByRole("button", { name: "Next" }).focus();
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "hidden" });
});

browserTest("a figure opens in the playground without its article's look", async (tools) => {
  await tools.open(`${figureKeys}&embed=1&theme=dark&lang=en`);
  const link = await tools.page
    .getByRole("link", { name: "Open in gridprobe" })
    .getAttribute("href");
  assert.match(link, /p=down-or-right/);
  assert.doesNotMatch(link, /embed|theme|lang/);
});
