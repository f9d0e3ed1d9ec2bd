// Choosing a problem, and fetching its texts and sources when it is chosen.

import assert from "node:assert/strict";
import { tsImport } from "tsx/esm/api";
import { browserTest, phone } from "./harness/index.mjs";
import { button, chooseProblem, gallery, openGallery, paste, shows, state } from "./playground.mjs";

const { registeredProblems } = await tsImport("../../tools/site/problems.ts", import.meta.url);

const titlesOnShow = (page) => page.locator(".card .title").allTextContents();
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel);

async function type(page, text) {
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

browserTest("keys typed while a dialog is on its way are no shortcuts", async ({ page, open }) => {
  await open();
  const { grid } = await state(page);
  const held = new Promise((resolve) => void page.route("**/*.js", resolve, { times: 1 }));
  await button(page, "Problem: Down or Right").click();
  const request = await held;
  await page.keyboard.type("rook");
  await request.continue();
  await gallery(page).waitFor();
  assert.equal((await state(page)).grid, grid);
  await page.keyboard.press("Escape");
  await gallery(page).waitFor({ state: "detached" });
  await page.keyboard.press("r");
  assert.notEqual((await state(page)).grid, grid);
});

browserTest("the gallery finds a problem by keys alone", async ({ page, open }) => {
  await open();
  await button(page, "Problem: Down or Right").press("Enter");
  await gallery(page).waitFor();
  const titles = await titlesOnShow(page);
  assert.equal(titles.length, registeredProblems().length);
  assert.deepEqual(titles.slice(0, 2), ["Down or Right", "Palindromic Paths"]);
  assert.equal(await page.locator(".card[aria-current] .title").textContent(), "Down or Right");
  assert.match(await button(page, "Last Rook").innerText(), /No rating.*one safe cell.*Binary/s);
  await page.locator(".card img").evaluateAll((all) => Promise.all(all.map((one) => one.decode())));

  for (const [key, name] of [
    ["ArrowDown", "Down or Right"],
    ["ArrowRight", "Palindromic Paths"],
    ["ArrowUp", "Search the problems"],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await focused(page), name);
  }
  for (const [query, title] of [
    ["ROOK la", "Last Rook"],
    ["dynamic prog", "Palindromic Paths"],
    ["１２０５ ｃ", "Palindromic Paths"],
    ["https://m1.codeforces.com/contest/1023/problem/E?locale=ru", "Down or Right"],
  ]) {
    await type(page, query);
    assert.deepEqual(await titlesOnShow(page), [title], query);
  }

  await type(page, "1023D");
  await page.keyboard.press("Enter");
  const outcome = await gallery(page).getByRole("status").innerText();
  assert.deepEqual([await titlesOnShow(page), outcome], [[], "No problem here matches “1023D”."]);
  await button(page, "Show all problems").press("Enter");
  await page.keyboard.type("abc269_e");
  await page.keyboard.press("Enter");
  await button(page, "Problem: Last Rook").waitFor();
  assert.equal(await focused(page), "Problem: Last Rook");
  await page.getByText(/Answer textbook\(/).waitFor({ state: "attached" });

  await page.keyboard.press("ControlOrMeta+z");
  await button(page, "Problem: Down or Right").waitFor();
});

browserTest("on a phone the title opens it, in the page's language", phone, async (tools) => {
  const { page, open } = tools;
  await open("lang=zh&seed=7");
  await button(page, "选择题目").tap();
  await page.locator(".card[aria-current]").tap();
  assert.match(await page.evaluate(() => gridprobe.link()), /seed=7/);

  await button(page, "选择题目").tap();
  for (const query of ["一个车", "last rook"]) {
    await page.getByRole("searchbox").fill(query);
    assert.deepEqual(await titlesOnShow(page), ["最后一个车"]);
  }
  await button(page, "最后一个车").tap();
  await page.getByRole("heading", { name: "最后一个车" }).waitFor();
});

browserTest("a problem is fetched once, and before any of it is shown", async (tools) => {
  const { page, context, open } = tools;
  const fetched = [];
  page.on("request", (request) => fetched.push(/([\w-]+)-[\w-]{8}\.json/.exec(request.url())?.[1]));
  await context.addInitScript(() => {
    window.titles = new Set();
    const watch = new MutationObserver(() => window.titles.add(document.title));
    watch.observe(document, { subtree: true, childList: true });
  });
  await open("p=abc269_e&n=4");
  assert.deepEqual(await page.evaluate(() => [...window.titles].filter((one) => /n =/.test(one))), [
    "Last Rook, n = 4 · gridprobe",
  ]);

  const link = "p=palindromic-paths&n=3&rows=000,000,000";
  const { message } = await page.evaluate((one) => gridprobe.load(one), link);
  assert.match(message, /\(1, 1\)/);
  await paste(page, "https://atcoder.jp/contests/abc269/tasks/abc269_e");
  await shows(page, "last-rook");
  await button(page, "Language").click();
  await button(page, "한국어").click();
  await button(page, "문제: 마지막 룩").waitFor();
  assert.deepEqual(fetched.filter(Boolean), ["down-or-right", "last-rook", "palindromic-paths"]);
});

browserTest("a problem that does not arrive changes nothing, and can be retried", async (tools) => {
  const { page, context, open, allowErrors } = tools;
  allowErrors(/ERR_FAILED/);
  await open("n=5");
  for (const [problem, ask] of [
    ["last-rook", () => chooseProblem(page, "Last Rook")],
    ["battleship", () => page.evaluate(() => (location.hash = "p=battleship"))],
    [
      "palindromic-paths",
      async () => {
        await button(page, "Paste").click();
        await page
          .getByRole("textbox", { name: "Text to read" })
          .fill("luogu.com.cn/problem/CF1205C");
        await page.keyboard.press("ControlOrMeta+Enter");
      },
    ],
  ]) {
    const { grid } = await state(page);
    await context.route(`**/${problem}-*.json`, (route) => route.abort(), { times: 1 });
    await ask();
    await page.getByText("Check your connection").waitFor();
    assert.equal((await state(page)).grid, grid);
    await button(page, "Try again").click();
    await shows(page, problem);
  }
  await openGallery(page);
  assert.equal(await page.locator(".card[aria-current] .title").textContent(), "Palindromic Paths");
});

browserTest("an embed obeys what follows a load only after the load", async (tools) => {
  const { page, site, serve } = tools;
  await page.goto(
    await serve({ "index.html": `<iframe src="${site}index.html#embed=1"></iframe>` }),
  );
  const replies = await page.evaluate(async () => {
    const all = [];
    const { promise, resolve } = Promise.withResolvers();
    addEventListener("message", ({ data: { event, id, state } }) => {
      if (event === "reply" && all.push([id, state.problem, state.step]) === 2) resolve(all);
    });
    frames[0].postMessage({ gridprobe: 1, id: 1, command: "load", link: "p=last-rook" }, "*");
    frames[0].postMessage({ gridprobe: 1, id: 2, command: "seek", step: 3 }, "*");
    return promise;
  });
  assert.deepEqual(replies, [
    [1, "last-rook", 0],
    [2, "last-rook", 3],
  ]);
});
