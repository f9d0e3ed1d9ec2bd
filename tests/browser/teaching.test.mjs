// A learner's first visit, a writer's figures, and a teacher's projector.

import assert from "node:assert/strict";
import { gridprobe as command } from "../runner/support.mjs";
import { figure, figureKeys, openArticle, openShare, saved } from "./embed-helpers.mjs";
import { browserTest, smallPhone } from "./harness/index.mjs";
import { button, choose, clickCell, dragOver, settle, state } from "./playground.mjs";

browserTest(
  "a learner reads the goal, tries it, and climbs to a solution",
  smallPhone,
  async ({ page, open }) => {
    await open();
    for (const shown of [
      page.getByText(/^Find a down-and-right path/),
      button(page, "Try it"),
      button(page, "Watch it"),
    ]) {
      const { y, height } = await shown.boundingBox();
      assert.ok(y + height <= 667);
    }
    assert.equal(await page.getByRole("group", { name: "Verdict" }).count(), 0);
    const seen = await state(page);
    await button(page, "Try it").click();
    const { solver, view, grid } = await state(page);
    assert.deepEqual([solver, view, grid === seen.grid], ["hand", "player", false]);

    await button(page, "Ideas, one at a time").click();
    const dialog = page.getByRole("dialog");
    const next = dialog.getByRole("button", { name: /^Show hint/ });
    await next.waitFor();
    let hints = 0;
    for (; await next.count(); hints++) {
      assert.equal(await dialog.getByRole("listitem").count(), hints);
      await next.click();
    }
    assert.equal(
      (
        await dialog
          .locator("grid-probe")
          .last()
          .evaluate((one) => one.state())
      ).view,
      "idea",
    );
    await button(dialog, "Open a complete solution").click();
    await page.getByText("This is a complete solution").waitFor();
    assert.match(await page.evaluate(() => gridprobe.link()), new RegExp(`&hinted=${hints + 1}&`));
    assert.deepEqual(
      await page.evaluate(() => Object.keys(localStorage).filter((key) => /draft/.test(key))),
      [],
    );
  },
);

browserTest(
  "a writer draws a plain figure, and the command draws the same",
  async ({ page, open }) => {
    await open(figureKeys);
    const dialog = await openShare(page);
    await dialog.getByRole("combobox", { name: "Show" }).selectOption("plain");
    await button(dialog, "Draw on the grid…").click();
    await choose(page, "Draw with", "Arrow");
    await choose(page, "Colour", "Blue");
    await dragOver(page, [1, 1], [2, 3]);
    await choose(page, "Draw with", "Label");
    await page.getByRole("textbox", { name: "Its text" }).pressSequentially("vp0");
    await clickCell(page, 4, 4);
    await clickCell(page, 5, 5);
    await page.keyboard.press("Control+z");
    await button(page, "Done").click();
    await dialog.getByRole("textbox", { name: "Caption" }).fill("$n^2$ <b>");
    await dialog.getByLabel("Let my page set it").check();

    const link = await dialog.getByRole("textbox", { name: "Link" }).inputValue();
    assert.equal(new URLSearchParams(link).get("draw"), "arrow 1 1 2 3 blue;cell 4 4 blue vp0");
    assert.equal((await saved(page, "SVG")).text, await command(["picture", link]));
    const snippet = await dialog.getByRole("textbox", { name: "Live figure" }).inputValue();
    assert.match(snippet, / view="plain".*<figcaption>&#36;n\^2&#36; &lt;b&gt;</s);
    assert.doesNotMatch(snippet, / caption=/);
  },
);

browserTest("Share sets a challenge's terms", async ({ page, open }) => {
  await open(figureKeys);
  const dialog = await openShare(page);
  await dialog.getByRole("combobox", { name: "Show" }).selectOption("challenge");
  await dialog.getByRole("spinbutton", { name: "Queries" }).fill("12");
  await dialog.getByLabel("Offer hints").uncheck();
  await dialog.frameLocator("iframe").locator('[aria-valuemax="12"]').waitFor();
  await open((await dialog.getByRole("textbox", { name: "Link" }).inputValue()).split("#")[1]);
  assert.equal((await state(page)).limit, 12);
  assert.ok(await button(page, "Hint").isDisabled());
  assert.equal(await button(page, "Ideas, one at a time").count(), 0);
});

browserTest(
  "a reader changes a figure, which fits a phone and stores nothing",
  { ...smallPhone, serviceWorkers: "allow" },
  async (tools) => {
    const { page } = tools;
    const caption = "<figcaption>With <code>0 1</code></figcaption>";
    await openArticle(tools, figure('edit source step="4"').replace("</", `${caption}</`));
    const element = page.locator("grid-probe");
    const before = await element.evaluate((one) => one.state());
    const frame = page.frames()[1];
    assert.match(
      await frame.locator('[aria-current="true"]').first().textContent(),
      /probe\.reaches/,
    );
    assert.ok((await page.locator("figcaption code").boundingBox()).y < 667);
    const grid = () => frame.evaluate(() => gridprobe.state().grid);
    const original = await grid();
    await frame.getByRole("application").tap();
    assert.notEqual(await grid(), original);
    await button(frame, "Reset").tap();
    assert.equal((await element.evaluate((one) => one.state())).fragment, before.fragment);

    for (const keys of [
      "vs=line-up&source=1&edit=1",
      "play=1&budget=9",
      "view=idea",
      "view=plain",
    ]) {
      await frame.evaluate((link) => gridprobe.load(link), `${figureKeys}&embed=1&${keys}`);
      await settle(page);
      assert.ok((await page.locator("iframe").boundingBox()).height <= 640, keys);
    }
    const stored = await frame.evaluate(async () => [
      ...Object.keys(localStorage),
      ...(await caches.keys()),
      ...(await indexedDB.databases()),
      ...(await navigator.serviceWorker.getRegistrations()),
    ]);
    assert.deepEqual(stored, []);
  },
);

browserTest("a projector has large words, and steps with a clicker", async ({ page, open }) => {
  await open(`${figureKeys}&present=1`);
  for (const key of ["PageDown", "PageDown", "ArrowRight", "PageUp"])
    await page.keyboard.press(key);
  assert.equal((await state(page)).step, 2);
  await settle(page);
  const lineHeight = await page
    .getByText(/Keep low/)
    .first()
    .evaluate((words) => {
      const range = new Range();
      range.selectNodeContents(words);
      return range.getClientRects()[0].height;
    });
  assert.ok(lineHeight > 30, String(lineHeight));

  await page.evaluate((link) => gridprobe.load(link), `${figureKeys}&present=1&view=idea`);
  await settle(page);
  await clickCell(page, 5, 3);
  assert.equal((await state(page)).grid.split("\n")[5], "#.#.#..");
  await button(page, "Leave the projector view").click();
  await button(page, "Share").waitFor();
  assert.doesNotMatch(await page.evaluate(() => gridprobe.link()), /present/);

  await button(page, "Show on a projector").click();
  await page.keyboard.press("p");
  await page.keyboard.press("Escape");
  await button(page, "Leave the projector view").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Share").waitFor();
  await page.waitForFunction(() => !location.hash.includes("present"));

  await page.evaluate(() => gridprobe.load("p=down-or-right&play=1&present=1"));
  const line = page.getByRole("textbox", { name: "Protocol line" });
  await line.pressSequentially("? 1");
  await page.keyboard.press("Escape");
  assert.equal(await line.inputValue(), "? 1");
  await page.keyboard.press("Escape");
  await button(page, "Share").waitFor();
});
