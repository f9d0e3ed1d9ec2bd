import assert from "node:assert/strict";
import { browserTest, screenshot, sharp, similar } from "./harness/index.mjs";
import * as play from "./playground.mjs";

const { board, button, choose, clickCell, dragOver, paste, sample, sampleText, state } = play;
const grid = async (page) => (await state(page)).grid;

browserTest("a refused text is kept, with the caret on the fault", async ({ page, open }) => {
  await open();
  const before = await grid(page);
  await paste(page, "4\n..#.\n#.q.\n###.\n....");
  assert.match(await page.getByRole("dialog").getByRole("alert").textContent(), /Line 3, column 3/);
  assert.equal(await grid(page), before);
  await page.keyboard.press("Escape");
  await button(page, "Paste").click();
  await button(page, "Load").click();
  await page.keyboard.press("Backspace"); // The letter is selected.
  await page.keyboard.type(".");
  await page.keyboard.press("Control+Enter");
  assert.equal(await grid(page), sampleText);
});

browserTest(
  "a refusal takes the focus back before another key can come",
  async ({ page, open }) => {
    await open();
    await paste(page, "4\n..#.\n#.q.\n###.\n....");
    const focused = await button(page, "Load").evaluate(async (load) => {
      load.focus();
      load.click();
      // No event is delivered between microtasks.
      for (let turn = 0; turn < 100; turn++) await null;
      return document.activeElement.tagName;
    });
    assert.equal(focused, "TEXTAREA");
  },
);

browserTest("files open by the picker and by a drop, up to 16 MB", async ({ page, open }) => {
  await open();
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open").click(),
  ]);
  const buffer = Buffer.from(`\ufeff${sampleText.replaceAll("\n", "\r\n")}`, "utf16le");
  await picker.setFiles({ name: "grid.txt", mimeType: "text/plain", buffer });
  await page.waitForFunction((text) => window.gridprobe.state().grid === text, sampleText);

  const drop = (text, size) =>
    page.evaluate(
      ([content, length]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content.padEnd(length)], "grid.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [text, size],
    );
  await drop("2\n..\n#.\n", 2 ** 24 + 1);
  await page.getByText(/16 MB/).waitFor();
  assert.equal(await grid(page), sampleText);
  await drop("2\n..\n#.\n", 0);
  await page.waitForFunction(() => window.gridprobe.state().n === 2);
});

browserTest("painting, a marked fault, its repair and undo", sharp, async ({ page, open }) => {
  await open(sample);
  await button(page, "Paint").click();
  await dragOver(page, [2, 3], [2, 4]);
  assert.equal(await grid(page), "4\n..#.\n#.##\n###.\n....\n");
  await page
    .getByRole("alert")
    .getByText(/No path/)
    .waitFor();
  const red = (colour) => similar(colour, [0xd2, 0x29, 0x4b]);
  assert.ok((await screenshot(board(page))).count(red) > 200);

  await button(page, "Make it valid").click();
  assert.equal((await state(page)).verdict, "accepted");
  assert.equal((await screenshot(board(page))).count(red), 0);
  await button(page, "Undo").click();
  await page.keyboard.press("Control+z");
  assert.equal(await grid(page), sampleText);
});

browserTest("Battleship's k and tools keep the board maximal", async ({ page, open }) => {
  await open("p=battleship&n=10");
  await page.getByRole("spinbutton", { name: "Ships" }).fill("25");
  await page.keyboard.press("Enter");
  assert.equal((await grid(page)).slice(3).replaceAll(/[^1]/g, "").length, 60 - 25);
  await page.getByRole("button", { name: /square/i }).click();
  await clickCell(page, 4, 6);
  await page.getByRole("button", { name: /^Done/ }).click();
  await button(page, "Last").click();
  await page.getByRole("button", { name: "Answer: ! 4 6" }).waitFor();
});

browserTest("a refused number stays in its field, with the reason", async ({ page, open }) => {
  await open("p=palindromic-paths");
  const size = page.getByRole("spinbutton", { name: "Size n" });
  await size.fill("8");
  await page.keyboard.press("Enter");
  await page
    .getByRole("alert")
    .getByText(/n = 8 is not allowed/)
    .waitFor();
  assert.deepEqual([await size.inputValue(), (await state(page)).n], ["8", 7]);
  await page.getByRole("button", { name: "New random grid" }).click();
  assert.equal(await size.inputValue(), "7", "it leaves once the visitor goes on");
});

browserTest("a wrong solver is labelled, and one click breaks it", async ({ page, open }) => {
  await open();
  await choose(page, "Solver", "Forward only (wrong)");
  await button(page, "Show a grid that breaks it").click();
  const { n, verdict, message } = await state(page);
  assert.deepEqual([n, verdict], [3, "invalid-query"]);
  assert.ok(await page.getByRole("group", { name: "Verdict" }).getByText(message).isVisible());
});

browserTest("a pasted log is checked against the grid, or shown alone", async ({ page, open }) => {
  await open(sample);
  await paste(page, "<4\n>? 1 1 4 4\n<YES\n>? 1 2 4 3\n<YES\n>? 4 1 4 4\n<YES\n");
  await button(page, "Judge it on that grid").click();
  await page.getByText("The log has YES here, but on this grid the judge replies NO.").waitFor();
  await button(page, "Show the log without this grid").click();
  const { grid: text, queries, solver } = await state(page);
  assert.deepEqual([text, queries, solver], ["", 3, "log"]);
});

browserTest("the address holds the state; Back moves between grids", async ({ page, open }) => {
  await open("p=battleship&n=10&seed=3");
  const first = await grid(page);
  await button(page, "Next").click();
  await button(page, "Next").click();
  await button(page, "New random grid").click();
  await button(page, "Truth").click();
  await button(page, "Next").click();
  const second = await grid(page);

  await page.reload();
  await page.evaluate(() => window.gridprobe.ready);
  const reloaded = await state(page);
  assert.deepEqual([reloaded.grid, reloaded.step, reloaded.view], [second, 1, "truth"]);
  await page.goBack();
  await page.waitForFunction((text) => window.gridprobe.state().grid === text, first);
  assert.equal((await state(page)).step, 2);
});

browserTest("a link shows its caption as text, and its range", sharp, async ({ page, open }) => {
  await open("caption=%3Cb%3ELook%3C/b%3E&steps=3-12");
  assert.ok(await page.getByText("<b>Look</b>").isVisible());
  const timeline = await screenshot(page.getByRole("slider"));
  const marked = timeline.count((colour) => similar(colour, [0xd6, 0x24, 0x9f]));
  assert.ok(marked > timeline.width * 0.4, "9 of the 22 steps are underlined");
});

browserTest("a cut-off link is explained, and no grid is shown", async ({ page, open }) => {
  await open(sample);
  const link = await page.evaluate(() => window.gridprobe.link());
  const cut = link.slice(link.indexOf("#") + 1, link.indexOf("&solver") - 2);
  await open(cut);
  assert.match(await page.locator("#cover").innerText(), /This link cannot be opened/);
  assert.ok(page.url().endsWith(cut));
  assert.equal(await board(page).count(), 0);
  await button(page, "Start afresh").click();
  await board(page).waitFor();
});

browserTest("the page API loads, seeks, links and rejects", async ({ page, open }) => {
  await open();
  const result = await page.evaluate(async () => {
    const { gridprobe } = window;
    await gridprobe.load("p=1205C&rows=100,001,000");
    gridprobe.seek(5);
    const refusal = await gridprobe.load("p=battleship&n=2").catch(({ message }) => message);
    return { ...gridprobe.state(), refusal, link: await gridprobe.link() };
  });
  const { problem, n, solver, step, queries, limit, verdict } = result;
  assert.deepEqual(
    [problem, n, result.grid, solver, step, queries, limit, verdict],
    ["palindromic-paths", 3, "3\n100\n001\n000\n", "textbook", 5, 7, 9, "accepted"],
  );
  assert.match(result.refusal, /n runs from 3 to 1000/);
  assert.equal(result.link, page.url());
});
