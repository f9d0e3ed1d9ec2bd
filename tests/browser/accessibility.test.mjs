// axe-core, on each layout and with each dialog open. The studio's journeys check their own.

import assert from "node:assert/strict";
import { openEditor } from "../runner/support.mjs";
import { assertAccessible } from "./harness/axe.mjs";
import { browserTest, phone } from "./harness/index.mjs";
import { board, button } from "./playground.mjs";

// 720 × 450 at ratio 2 is a 1440 × 900 window zoomed to 200%.
for (const [name, options, fragment] of [
  ["desktop", {}, "step=5"],
  ["dark, by hand", { colorScheme: "dark" }, "p=battleship&play=1"],
  ["200% zoom", { viewport: { width: 720, height: 450 }, deviceScaleFactor: 2 }, "step=5&vs=best"],
  ["phone", phone, "p=palindromic-paths&step=5"],
]) {
  browserTest(`no accessibility fault: ${name}`, options, async ({ page, open }) => {
    await open(fragment);
    await assertAccessible(page);
    const { width, height } = page.viewportSize();
    for (const control of [board(page), page.getByRole("slider"), button(page, "Share")]) {
      const box = await control.boundingBox();
      assert.ok(box.x + box.width <= width && box.y + box.height <= height && box.height >= 28);
    }
  });
}

browserTest("no accessibility fault in a dialog, or in the editor", async ({ page, open }) => {
  const dialog = page.getByRole("dialog");
  async function check(name, content = dialog) {
    await page.getByRole("button", { name }).first().click();
    await content.waitFor();
    await assertAccessible(page, name);
    await page.keyboard.press("Escape");
    await dialog.waitFor({ state: "hidden" });
  }

  await open("n=5");
  for (const name of ["Problem: ", "Full statement", "Help and shortcuts", "Language", "Paste"]) {
    await check(name);
  }
  await check("Share", dialog.locator("iframe").contentFrame().getByRole("application"));
  await check("Test several solutions");
  await check("Your own problem");
  await check("Find a failing grid", dialog.getByRole("progressbar"));
  await open("n=5&play=1");
  await check("Ideas, one at a time");
  await open("n=5&solver=forward-only");
  await button(page, "Find a failing grid").click();
  await check("Find a larger failing grid");

  const editor = await openEditor(page);
  await editor.press("Files");
  await assertAccessible(page, "the editor");
});
