// Every problem of the library, played and edited with the pointer and the keyboard.

import assert from "node:assert/strict";
import { tsImport } from "tsx/esm/api";
import { browserTest } from "./harness/index.mjs";
import { board, button, clickCell, dragOver, load, paste, settle, state } from "./playground.mjs";

const { registeredProblems } = await tsImport("../../tools/site/problems.ts", import.meta.url);

const small = { viewport: { width: 1100, height: 700 } };

async function followHint(page) {
  await button(page, "Hint").click();
  const follow = page.getByRole("button", { name: /^(Ask the hint|Mark the|Give that)/ });
  const marks = (await follow.getAttribute("aria-label")).startsWith("Mark");
  await follow.click();
  if (marks) await button(page, "Submit").click();
}

browserTest(
  "a solver's run can be taken over near its end, and won by hints",
  small,
  async ({ page, open }) => {
    await open();
    for (const { id } of registeredProblems()) {
      const { queries } = await load(page, `p=${id}&n=5&solver=best`);
      await page.evaluate((step) => gridprobe.seek(step), queries - 1);
      await button(page, "Take over here").click();
      for (let hints = 0; hints < 3 && !(await state(page)).verdict; hints++) {
        await followHint(page);
      }
      const { solver, verdict } = await state(page);
      assert.deepEqual([solver, verdict], ["hand", "accepted"], id);
    }
  },
);

browserTest("two verbs and two games by hand outlive a reload and Undo", async ({ page, open }) => {
  await open("p=treasure-hunt&rows=2/2+3+1+2+1+3/3+2+1+1+3+2&play=1");
  await clickCell(page, 2, 2);
  await page.getByText("add up to 3").first().waitFor();
  await button(page, "Dig").click();
  await clickCell(page, 1, 2);
  await page.getByText("1 of 2 chests dug up").waitFor();
  const link = await page.evaluate(() => gridprobe.link());
  await page.waitForURL(link);
  await page.reload();
  await page.getByText("1 of 2 chests dug up").waitFor();

  await page.getByRole("textbox", { name: "Protocol line" }).fill("dig 1 3");
  await page.keyboard.press("Enter");
  const { game, n, m, queries } = await state(page);
  assert.deepEqual([game, n, m, queries], [2, 3, 2, 0]);
  await button(page, "Undo").click();
  await page.getByText("1 of 2 chests dug up").waitFor();
});

browserTest("a choice and a list are asked from the board", small, async ({ page, open }) => {
  await open("p=vladik&rows=1+2+1+0/.F&play=1");
  await button(page, "← L").click();
  assert.equal((await state(page)).verdict, "accepted");

  await load(page, "p=hongcow&rows=3/0+3+2/5+0+7/4+8+0&play=1");
  await clickCell(page, 2, 1);
  await clickCell(page, 2, 2);
  await button(page, "Ask about those picked").click();
  await page.getByRole("tab", { name: "Log" }).click();
  await page.getByRole("button", { name: /2 1 2.*0 0 4/ }).waitFor();
  assert.equal((await state(page)).queries, 1);
});

browserTest("each kind of tool edits its secret, and Undo restores it", async ({ page, open }) => {
  const number = page.getByRole("spinbutton", { name: "Number to write" });
  const edits = [
    ["find-a-mine", "1/4 4/2 3/3 2", "Move a mine", "1/4 4/1 1/3 2", [2, 3], [1, 1]],
    [
      "serval-and-snake",
      "3/2/1 1/1 2",
      "Draw the snake",
      "3/3/3 1/3 2/2 2",
      [3, 1],
      [3, 2],
      [2, 2],
    ],
    ["hongcow", "2/0 3/5 0", "Type a number", "2/0 42/5 0", [1, 2]],
    ["vladik", "1 2 0 0/.F", "Swap U and D", "1 2 0 1/.F"],
  ];
  const test = (lines) => `${lines.replaceAll("/", "\n")}\n`;
  const grid = async () => (await state(page)).grid;
  await open();
  for (const [problem, before, tool, after, ...cells] of edits) {
    await load(page, `p=${problem}`);
    await paste(page, test(before));
    await page.waitForFunction((text) => gridprobe.state().grid === text, test(before));
    await button(page, tool).click();
    await settle(page);
    if (cells.length > 0) await dragOver(page, ...cells);
    await settle(page);
    if (await number.isVisible()) await page.keyboard.type("42\n");
    assert.equal(await grid(), test(after), problem);
    assert.equal((await load(page, await page.evaluate(() => gridprobe.link()))).grid, test(after));
    await button(page, "Undo").click();
    if ((await grid()) === test(after)) await button(page, "Undo").click();
    assert.equal(await grid(), test(before), problem);
  }
});

browserTest("a side of a billion zooms to a cell, in no more memory", async ({ page, open }) => {
  await open("p=li-hua-and-chess&n=10");
  const { memoryBytes } = await state(page);
  await load(page, "p=li-hua-and-chess&n=1000000000&play=1");
  await board(page).hover();
  for (let turns = 0; turns < 10; turns++) await page.mouse.wheel(0, -300);
  await settle(page);
  await board(page).click();
  await page
    .getByText(/The king is \d+ moves from \(\d{9}, \d{9}\)/)
    .first()
    .waitFor();
  assert.equal((await state(page)).memoryBytes, memoryBytes);
});
