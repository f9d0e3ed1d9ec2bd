// A frame draws only what has changed, and playback follows a clock of its own.

import assert from "node:assert/strict";
import { load } from "../runner/support.mjs";
import { browserTest, screenshot, sharp } from "./harness/index.mjs";
import { board, settle, state } from "./playground.mjs";

const small = { ...sharp, viewport: { width: 500, height: 700 } };

browserTest("a board stepped to is the board drawn afresh", small, async ({ page, open }) => {
  await open();
  for (const link of [
    "p=battleship&n=10",
    "p=battleship&n=400",
    "p=down-or-right&n=40&view=truth",
    "p=palindromic-paths&n=7&vs=best",
    "p=serval-and-snake&n=6",
    "p=three-coloring&n=5",
  ]) {
    await load(page, link);
    const start = await screenshot(board(page));
    for (const step of [1, 2, 3, 6, 9, 8]) {
      await page.evaluate((to) => gridprobe.seek(to), step);
      await settle(page);
    }
    const stepped = await screenshot(board(page));
    await load(page, "p=hongcow");
    await load(page, `${link}&step=8`);
    assert.notEqual(stepped.difference(start), 0, link);
    assert.equal(stepped.difference(await screenshot(board(page))), 0, link);
  }
});

browserTest("play makes up for a slow frame, but not for time off screen", small, async (tools) => {
  const { page, open } = tools;
  const slide = async (translate) => {
    await page.locator("#stage").evaluate((stage, to) => (stage.style.translate = to), translate);
    await settle(page);
  };
  await page.clock.install();
  await open("n=500");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("1");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await settle(page);
  await page.clock.fastForward(100_000);
  await page.waitForFunction(() => gridprobe.state().step > 100);

  await slide("-200vw");
  await page.evaluate(
    () => new Promise((seen) => new IntersectionObserver(seen).observe(document.body)),
  );
  await page.clock.fastForward(500_000);
  const { framesDrawn } = await state(page);
  await slide("");
  await page.waitForFunction((before) => gridprobe.state().framesDrawn > before, framesDrawn);
  assert.ok((await state(page)).step < 500);
});

browserTest("the address and the links follow play, and catch up when it stops", async (tools) => {
  const { page, open } = tools;
  const stepIn = (link) => Number(/step=(\d+)/.exec(link)?.[1]);
  await open("n=500");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.waitForFunction(() => /step=[1-9]/.test(location.hash) && gridprobe.state().playing);
  await page.getByRole("button", { name: "Truth" }).click();
  assert.match(await page.evaluate(() => location.hash), /view=truth/, "a choice does not wait");
  await page.getByRole("button", { name: "Pause", exact: true }).click();
  assert.equal(stepIn(await page.evaluate(() => location.hash)), (await state(page)).step);

  await open("n=500&embed=1");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.waitForFunction(() => gridprobe.state().step > 2);
  const [link, step] = await page.getByRole("link", { name: "Open in gridprobe" }).evaluate((a) => {
    a.dispatchEvent(new Event("pointerdown"));
    return [a.href, gridprobe.state().step];
  });
  assert.equal(stepIn(link), step);
});
