import assert from "node:assert/strict";
import { browserTest, phone, screenshot, sharp } from "./harness/index.mjs";
import * as play from "./playground.mjs";

const { button, choose, clickCell, dragOver, pointOf, sample, settle, state } = play;

browserTest(
  "a game by mouse: legal targets, a free mistake, a drawn path",
  async ({ page, open }) => {
    await open(sample);
    await button(page, "Play by hand").click();
    await clickCell(page, 1, 1);
    const [illegal, legal] = [await play.colourOf(page, 2, 2), await play.colourOf(page, 2, 4)];
    assert.ok(legal[0] < illegal[0] - 25, "a legal target is tinted blue");
    await clickCell(page, 2, 2);
    await page.getByText(/That cost no query/).waitFor();
    await clickCell(page, 2, 4);
    await page.getByRole("textbox", { name: "Protocol line" }).fill("? 1 2 4 3");
    await page.keyboard.press("Enter");
    assert.equal((await state(page)).queries, 2);

    await button(page, "Answer").click();
    await dragOver(page, [1, 1], [1, 2], [2, 2], [2, 4], [4, 4]);
    await button(page, "Submit").click();
    const { verdict, view, solver } = await state(page);
    assert.deepEqual([verdict, view, solver], ["accepted", "truth", "hand"]);
    assert.equal(
      await page.getByRole("meter", { name: "Textbook" }).getAttribute("aria-valuenow"),
      "6",
    );

    await open(new URL(await page.evaluate(() => window.gridprobe.link())).hash.slice(1));
    const replay = await state(page);
    assert.deepEqual([replay.verdict, replay.queries], ["accepted", 2]);
  },
);

browserTest("a challenge by touch alone, in an embed", phone, async ({ page, open }) => {
  await open("p=palindromic-paths&rows=100,001,000&play=1&embed=1");
  for (const [row, column] of [
    [1, 1],
    [1, 3],
  ])
    await page.touchscreen.tap(...(await pointOf(page, row, column)));
  assert.equal((await state(page)).queries, 1);
  await button(page, "Answer").tap();
  await page.touchscreen.tap(...(await pointOf(page, 2, 3)));
  await button(page, "Submit").tap();
  assert.equal((await state(page)).verdict, "accepted");
});

browserTest(
  "by keyboard alone: choose, step, take over and win by hints",
  async ({ page, open }) => {
    await open();
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
    const tabTo = async (name) => {
      await settle(page);
      for (let presses = 0; !name.test(await focused()); presses++) {
        assert.ok(presses < 60, `Tab never reaches ${name}`);
        await page.keyboard.press("Tab");
      }
      assert.equal(
        await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle),
        "solid",
      );
    };
    await tabTo(/^Problem: /);
    await page.keyboard.press("Enter");
    await play.gallery(page).waitFor();
    await page.keyboard.type("Bat\n");
    await play.gallery(page).waitFor({ state: "detached" });
    await tabTo(/^Grid of/);
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("t");
    const { problem, solver, queries } = await state(page);
    assert.deepEqual([problem, solver], ["battleship", "hand"]);

    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    assert.match(await page.getByRole("status").textContent(), /^\(2, 1\): (water|ship), asked/);
    assert.equal((await state(page)).queries, queries + 1);
    await page.keyboard.press("?");
    await page
      .getByRole("dialog", { name: "Help and shortcuts" })
      .getByText("Ten steps back or on")
      .waitFor();
    await page.keyboard.press("Escape");
    await page.keyboard.press("h");
    await tabTo(/^(Ask the hint|Mark the answer for me)$/);
  },
);

browserTest("by hand, a double click never presses a second button", async ({ page, open }) => {
  await open("p=last-rook&rows=010,100,000&play=1");
  for (const queries of [0, 1]) {
    await button(page, "Hint").dblclick();
    assert.equal((await state(page)).queries, queries);
    await button(page, "Ask the hint").dblclick();
    assert.equal((await state(page)).queries, queries + 1);
  }
  await button(page, "Why").click();
  await clickCell(page, 1, 1);
  await page.getByText("Proved by query 1: under attack.").waitFor();
  await button(page, "Answer").click();
  await button(page, "Hint").click();
  await button(page, "Mark the answer for me").dblclick();
  assert.equal((await state(page)).verdict, null);

  await page.waitForURL(/&answer=/);
  await page.reload();
  await button(page, "Submit").click();
  assert.equal((await state(page)).verdict, "accepted");
});

browserTest("a solver that asks in a shared file still shows its own", async ({ page, open }) => {
  for (const step of ["0", "5", "last"]) {
    await open(`p=palindromic-paths&solver=first-twin&step=${step}`);
    await page.getByText("Answer first_twin(").waitFor({ state: "attached" });
  }
});

browserTest("a cell's proof, and two players side by side", async ({ page, open }) => {
  await open(`${sample}&step=6`);
  await clickCell(page, 2, 2);
  await page.getByText(/^Proved by quer(y|ies) \d/).waitFor();
  await choose(page, "Compare with", "Both ends");
  assert.equal(await page.getByRole("application").count(), 2);
  await button(page, "They first differ at query 1").click();
  assert.equal((await state(page)).step, 1);
  assert.ok(await page.getByRole("meter", { name: "Both ends" }).isVisible());
});

browserTest(
  "the language follows the browser, and only it is fetched",
  { locale: "ko-KR" },
  async ({ page, open }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(/\/(zh|ko)-[^/]*\.ttf/.exec(request.url())?.[1]));
    await open("lang=en");
    await button(page, "Play").waitFor();
    assert.deepEqual(fetched.filter(Boolean), []);

    await open("step=22");
    assert.match((await state(page)).message, /[가-힣]/);
    const korean = await screenshot(button(page, "재생"));
    await button(page, "언어").click();
    await page.getByText("모델이 만들었습니다").waitFor();
    await button(page, "简体中文").click();
    assert.ok(
      (await screenshot(button(page, "播放"))).difference(korean) > 50,
      "the canvas has new glyphs",
    );
    assert.deepEqual(fetched.filter(Boolean), ["ko", "zh"]);
  },
);

browserTest(
  "a figure is drawn while a header covers a part of it",
  sharp,
  async ({ page, open }) => {
    await open();
    await button(page, "Ideas, one at a time").click();
    for (let hint = 0; hint < 4; hint++)
      await page.getByRole("button", { name: /Show hint/ }).click();
    const figure = page.locator("grid-probe").nth(-2);
    await figure.evaluate((one) => one.state());
    await figure.evaluate((one) => {
      one.closest("dialog").scrollTop += one.getBoundingClientRect().bottom - 260;
    });
    const play = button(figure.locator("iframe").contentFrame(), "Play");
    let isBlue = false;
    for (let look = 0; look < 20 && !isBlue; look++) {
      const { x, y, height } = await play.boundingBox();
      const [red, , blue] = (await screenshot(page)).at(
        Math.round(x + 4),
        Math.round(y + height / 2),
      );
      isBlue = blue - red > 100;
    }
    assert.ok(isBlue, "the Play button shows");
  },
);
