// The visitor's program among the page's other features. One visit, since Python is slow to start.
import assert from "node:assert/strict";

import { browserTest, warm } from "../browser/harness/index.mjs";
import { button, choose } from "../browser/playground.mjs";
import { load, openEditor, shownEditor, state, until } from "./support.mjs";

const guessing = (name, cell) => `import sys
n = int(input())
print("${name} speaks", file=sys.stderr)
print("? 1 1 1 1", flush=True)
input()
print("!", ${cell})
`;
const right = `n = int(input())
def half(ask):
    low, high = 1, n
    while low < high:
        middle = (low + high) // 2
        print("?", *ask(low, middle), flush=True)
        low, high = (middle + 1, high) if int(input()) == middle - low + 1 else (low, middle)
    return low
print("!", half(lambda a, b: (a, b, 1, n)), half(lambda a, b: (1, n, a, b)))
`;

const link = (page) => page.evaluate(() => window.gridprobe.link());

async function reload(page) {
  await page.reload();
  await page.evaluate(() => window.gridprobe.ready);
}

async function shareSource(page) {
  await button(page, "Share").click();
  await page.getByLabel("Put my source code in the link").check();
  const shared = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await page.keyboard.press("Escape");
  return shared.split("#")[1];
}

browserTest("a program is a player", warm, async ({ t, page, open }) => {
  await open("p=last-rook&rows=010,100,000");
  let editor = await openEditor(page);
  const run = async (source, verdict) => {
    await editor.paste(source);
    await editor.press("Run");
    await editor.says(verdict);
  };
  const dialog = page.getByRole("dialog", { name: "Find a failing grid" });
  let sharedA;

  await t.test(
    "a wrong run opens at its failure, and its verdict goes with its source",
    async () => {
      await run(guessing("A", "1, 1"), "Wrong answer");
      assert.equal((await state(page)).step, 1);
      await editor.code.press("#");
      await editor.says("The run on show is of other code.");
      assert.doesNotMatch(await editor.status.innerText(), /Wrong answer/);
      await editor.code.press("ControlOrMeta+z");
      await editor.says("Wrong answer");
    },
  );

  await t.test("after Undo, the source that is shared is the one that ran", async () => {
    await run(guessing("B", "3, 3"), "Accepted");
    await editor.press("Close");
    await button(page, "Undo").click();
    await page.getByText("A speaks").first().waitFor();
    sharedA = await shareSource(page);
    assert.equal((await state(page)).verdict, "wrong-answer");
  });

  await t.test("a reload shows the newest work, and still knows whose run it is", async () => {
    await reload(page);
    editor = await openEditor(page);
    assert.match(await editor.code.innerText(), /B speaks/);
    await editor.press("Show that code");
    assert.match(await editor.code.innerText(), /A speaks/);
    await editor.says("Wrong answer");
    await editor.press("Back to my draft");
  });

  await t.test("it plays each new grid, and Undo and Back return to the last", async () => {
    await run(right, "Accepted");
    await editor.press("Close");
    const first = await link(page);
    await page.getByRole("spinbutton", { name: "Size n" }).fill("37");
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => window.gridprobe.state().queries > 9);
    const { solver, verdict, grid } = await state(page);
    assert.deepEqual([solver, verdict], ["program", "accepted"]);
    await button(page, "Undo").click();
    assert.equal(await link(page), first);
    await page.goBack();
    await until(page, "grid", grid);
    await button(page, "New random grid").click();
    await until(page, "verdict", "accepted");
    assert.equal((await state(page)).solver, "program");
  });

  await t.test("there is one search, and it tests the code as it stands", async () => {
    editor = await openEditor(page);
    await editor.paste(guessing("C", "1, 1"));
    assert.equal(await button(page, "Find a failing grid").count(), 1);
    await editor.press("C++");
    await editor.press("Close");
    await page.getByText("It tests your program").waitFor();
    await button(page, "Find a failing grid").click();
    await dialog.getByText("Testing your Python code.").waitFor();
    await until(page, "verdict", "wrong-answer");
    await page.getByText("C speaks").first().waitFor();

    editor = await openEditor(page);
    await editor.press("Python");
    await editor.paste(right);
    await editor.press("Find a failing grid");
    await dialog.getByText("No failing grid found").waitFor();
    await dialog.getByRole("button", { name: "Close" }).click();
    await editor.says("Accepted");
    await editor.press("Close");
    await choose(page, "Solver", "Textbook");
    await page.getByText("It tests the built-in solver “Textbook”.").waitFor();
  });

  await t.test("a search with code that does not compile leaves the grid alone", async () => {
    await load(page, "p=last-rook&n=9");
    editor = await openEditor(page);
    await editor.paste("def broken(:\n");
    await editor.press("Find a failing grid");
    await editor.says("SyntaxError");
    assert.equal((await state(page)).n, 9);
  });

  await t.test("a program that runs out of time is offered more", async () => {
    await load(page, "p=down-or-right&rows=00,00"); // Its limit is 5 seconds.
    await run('import time\ntime.sleep(8)\nprint("! DR")', "Time limit");
    await editor.press("Run again with 4 times the time");
    await editor.says("It had 4 times the usual time");
    await editor.press("Close");
    await button(page, "New random grid").click();
    await button(page, "Stop it").click();
    await button(page, "Run it here").waitFor();
    await load(page, "p=last-rook&n=9");
    editor = await openEditor(page);
    await editor.paste("def broken(:\n");
  });

  await t.test("code from a link waits for Run on a new grid, and its edits are kept", async () => {
    await open(sharedA);
    await button(page, "New random grid").click();
    await page.getByText("The program has yet to play this grid.").waitFor();
    assert.equal(await page.locator("iframe").count(), 0);
    editor = await openEditor(page);
    assert.match(await editor.code.innerText(), /A speaks/);
    await editor.code.pressSequentially("# mine\n");
    await editor.press("Python");
    assert.match(await editor.code.innerText(), /broken/);
    await reload(page);
    editor = await shownEditor(page);
    assert.match(await editor.code.innerText(), /^# mine\n[^]*A speaks/);

    await load(page, "p=last-rook&n=5");
    assert.match(await editor.code.innerText(), /broken/);
    await editor.press(/^Edited code from a link \(Python/);
    await editor.press("Discard");
    await editor.press("Undo");
    assert.match(await editor.code.innerText(), /^# mine/);
  });
});
