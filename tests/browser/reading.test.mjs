import assert from "node:assert/strict";
import { openShare, saved } from "./embed-helpers.mjs";
import { browserTest, phone } from "./harness/index.mjs";
import { button, paste, sample, sampleText, shows, state } from "./playground.mjs";

const box = (page) => page.getByRole("textbox", { name: "Text to read" });
const refusal = (page) => page.getByRole("dialog").getByRole("alert").textContent();
const selected = (page) =>
  box(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };

async function pressPaste(page, text) {
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press("Control+v");
}

async function essence(page) {
  const { problem, grid, verdict } = await state(page);
  return { problem, grid, verdict };
}

browserTest("every export that can be read opens on a fresh page as it was", async (tools) => {
  const { page, open } = tools;
  await open();
  for (const keys of [
    "p=down-or-right&rows=000,000,100&solver=forward-only",
    "p=battleship&n=8&seed=2",
  ]) {
    await page.evaluate((link) => window.gridprobe.load(link), keys);
    const expected = await essence(page);
    const texts = [await page.evaluate(() => window.gridprobe.link())];
    await openShare(page);
    for (const name of [/^Transcript/, /^Saved run/]) texts.push((await saved(page, name)).text);
    const table = (await saved(page, /^Table/)).text;

    await open();
    for (const text of texts) {
      await page.evaluate(() => window.gridprobe.load("p=down-or-right"));
      await paste(page, text);
      await shows(page, expected.problem);
      assert.deepEqual(await essence(page), expected, text);
    }
    await paste(page, table);
    assert.match(await refusal(page), /Markdown table/);
    await page.keyboard.press("Escape");
  }
});

browserTest("Ctrl+V puts a faulty grid in the dialog once", clipboard, async ({ page, open }) => {
  await open();
  const faulty = sampleText.replace("#...", "#.x.");
  for (let round = 0; round < 2; round++) {
    await pressPaste(page, faulty);
    assert.match(await refusal(page), /Line 3, column 3/);
    assert.deepEqual([await box(page).inputValue(), await selected(page)], [faulty, "x"]);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
});

browserTest("a long text is shown and mended near its fault", clipboard, async ({ page, open }) => {
  await open();
  await paste(page, "..#.#..#\n".repeat(500_000));
  assert.match(await refusal(page), /Line 20001/);
  assert.equal((await box(page).inputValue()).split("\n").length, 41);
  await page.getByText("from line 19981").waitFor();

  const row = `${".".repeat(500)}\n`;
  await page.keyboard.press("Control+a");
  await pressPaste(page, `500\n${row.repeat(300)}${row.replace(".", "q")}${row.repeat(199)}`);
  await page.getByText(/Line 302, column 1/).waitFor();
  assert.equal(await selected(page), "q");
  assert.ok((await box(page).inputValue()).length < 20_000);
  await page.keyboard.type("#");
  await button(page, "Load").click();
  const mended = `500\n${row.repeat(300)}${row.replace(".", "#")}${row.repeat(199)}`;
  assert.ok((await state(page)).grid === mended);
});

browserTest("a text is offered to the problem or the editor that it fits", async (tools) => {
  const { page, open } = tools;
  await open();
  await paste(page, "<3\n>? 1 2 1 3\n<2\n>! 3 3\n");
  await button(page, "Open in Last Rook").click();
  await shows(page, "last-rook");
  assert.deepEqual(await essence(page), { problem: "last-rook", grid: "", verdict: null });

  const ships = "4\n1101\n0001\n1000\n1011\n";
  await paste(page, ships);
  await button(page, "Open in Battleship: New Rules").click();
  await shows(page, "battleship");
  const expected = { problem: "battleship", grid: ships, verdict: "accepted" };
  assert.deepEqual(await essence(page), expected);

  await paste(page, "? 1 1\n! 1 1\n");
  await button(page, "Judge it on the current grid").click();
  assert.equal((await state(page)).verdict, "wrong-answer");

  await paste(page, "n = int(input())\nprint('! 2 2')  # mine\n");
  await button(page, "Open in the editor").click();
  await page.locator("#editor").getByText("# mine").waitFor();
});

browserTest("whatever replaces the dialog's text can be undone", async ({ page, open }) => {
  await open();
  await button(page, "Paste").click();
  await box(page).fill("first");
  await button(page, "Insert the current grid").click();
  const { grid } = await state(page);
  assert.equal(await box(page).inputValue(), grid);
  await page.keyboard.press("Escape");
  await paste(page, sampleText);
  await paste(page, "third");

  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  assert.equal(await box(page).inputValue(), sampleText);
  for (const earlier of [grid, "first"]) {
    await page.keyboard.press("Control+z");
    assert.equal(await box(page).inputValue(), earlier);
  }
});

browserTest("a cut report is judged on the grid on show only when asked", async (tools) => {
  const { page, open } = tools;
  await open(sample);
  await paste(page, "Input\n4\n..#.\n#...\n...\nOutput\n? 1 1 4 4\n! RRRDDD\n");
  assert.match(await refusal(page), /cut off/);
  await button(page, "Judge it on the current grid").click();
  const expected = { problem: "down-or-right", grid: sampleText, verdict: "wrong-answer" };
  assert.deepEqual(await essence(page), expected);
});

browserTest("an offer leaves a phone's header within reach", phone, async ({ page, open }) => {
  await open(sample);
  await paste(page, "4\n? 1 1 4 4\nYES\n! RRRDDD\n");
  await button(page, "Judge it on that grid").waitFor();
  const share = await button(page, "Share").boundingBox();
  const offer = await page.locator("#toast").boundingBox();
  assert.ok(offer.y >= share.y + share.height, `the offer starts at ${offer.y}`);
});
