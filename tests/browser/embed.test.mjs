// <grid-probe>, in an article on another origin.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { figure, figureKeys, openArticle } from "./embed-helpers.mjs";
import { browserTest, dist, phone, screenshot } from "./harness/index.mjs";

const call = (locator, method, ...parameters) =>
  locator.evaluate((element, [name, ...rest]) => element[name](...rest), [method, ...parameters]);
const inside = (locator) => locator.locator("iframe").contentFrame();
const spacer = '<div style="height: 4000px"></div>';

test("the element's script is under 5 KB gzipped", () => {
  assert.ok(gzipSync(readFileSync(`${dist}/grid-probe.js`)).length < 5000);
});

browserTest("a host seeks, plays and listens, within the figure's range", async (tools) => {
  const { page } = tools;
  const link = '<a href="#one" data-step="4">the first NO</a>';
  await openArticle(tools, `${link}${figure('id="one" steps="2-5" caption="A &amp; <b>"')}`);
  const element = page.locator("grid-probe");
  assert.equal((await call(element, "seek", 99)).step, 5);
  await inside(element).getByText("A & <b>").waitFor();
  await element.evaluate((one) => {
    window.heard = [];
    for (const type of ["step", "play", "pause"]) {
      one.addEventListener(type, ({ detail }) => window.heard.push(`${type} ${detail.step}`));
    }
  });

  await page.getByRole("link", { name: "the first NO" }).click();
  const { query, reply } = await call(element, "state");
  assert.deepEqual([query, reply], ["? 5 1 7 7", "NO"]);
  await call(element, "play");
  await page.waitForFunction(() => window.heard.includes("pause 5"));
  assert.deepEqual(await page.evaluate(() => window.heard), [
    "step 4",
    "play 4",
    "step 5",
    "pause 5",
  ]);
  await assert.rejects(call(element, "seek", "twelve"), /whole number/);
  assert.equal(await page.evaluate(() => location.hash), "");
});

browserTest("text is a grid, attributes are live, and a bad one is explained", async (tools) => {
  const grid = '<a href="/">Open 1</a><p>100<br>\n001<br>000</p>';
  await openArticle(tools, `<grid-probe p="palindromic-paths">${grid}</grid-probe>`);
  const element = tools.page.locator("grid-probe");
  const { n, verdict } = await call(element, "state");
  assert.deepEqual({ n, verdict }, { n: 3, verdict: "accepted" });

  await call(element, "setAttribute", "solver", "nobody");
  await assert.rejects(call(element, "state"), /nobody/);
  await element.getByRole("button", { name: /nobody/ }).waitFor();
  await call(element, "setAttribute", "solver", "first-twin");
  assert.equal((await call(element, "state")).solver, "first-twin");
});

/** Gives the element these attributes and no other, and returns its state. */
async function restate(element, attributes) {
  await element.evaluate((one, wanted) => {
    for (const name of one.getAttributeNames()) one.removeAttribute(name);
    for (const [name, value] of Object.entries(wanted)) one.setAttribute(name, value);
  }, attributes);
  return call(element, "state");
}

browserTest("attributes override a shared link, which is still checked alone", async (tools) => {
  await openArticle(tools, figure());
  const element = tools.page.locator("grid-probe");
  const { fragment } = await call(element, "state");
  assert.match(fragment, /check=.*grid=/);
  const link = `${tools.site}index.html?from=post#${fragment}`;
  const gridOf = (state) => new URLSearchParams(state.fragment).get("grid");

  const other = await restate(element, { link, solver: "always-vertical" });
  assert.deepEqual([other.solver, gridOf(other)], ["always-vertical", gridOf({ fragment })]);
  const larger = await restate(element, { link: link.replaceAll("&", "&amp;"), n: "9" });
  assert.deepEqual([larger.n, gridOf(larger)], [9, null]);
  assert.equal((await restate(element, { link: larger.fragment, rows: "00,00" })).n, 2);
  assert.equal((await restate(element, { link: "p=down-or-right&rows=..,#." })).n, 2);

  const damaged = larger.fragment.replace("n=9", "n=8");
  await assert.rejects(restate(element, { link: damaged }), /changed/);
  await assert.rejects(
    restate(element, { link: damaged, step: "2", solver: "textbook" }),
    /changed/,
  );
});

browserTest("a link's theme and language beat the page's, not the element's", async (tools) => {
  await openArticle(tools, "<grid-probe></grid-probe>");
  const element = tools.page.locator("grid-probe");
  const link = `${figureKeys}&theme=dark&lang=ko`;
  const look = async (attributes) => {
    await restate(element, attributes);
    return inside(element)
      .locator("html")
      .evaluate(({ dataset, lang }) => [dataset.theme, lang]);
  };
  assert.deepEqual(await look({ link }), ["dark", "ko"]);
  assert.deepEqual(await look({ link, theme: "light", lang: "zh" }), ["light", "zh"]);
});

browserTest("it fills its place, also where the content decides the width", async (tools) => {
  const { page } = tools;
  const within = (style) => `<div style="${style}">${figure()}</div>`;
  const layouts = [
    within(""),
    within("display: flex; justify-content: center"),
    within("display: flex; flex-direction: column; align-items: center"),
    within("display: grid; place-items: center"),
    within("width: fit-content"),
    within("display: inline-block"),
    within("float: right"),
    `<table cellspacing="0" cellpadding="0"><td>${figure()}</table>`,
  ];
  // Far down the page, where none of them loads.
  await openArticle(tools, spacer + layouts.join(""));
  for (const width of [640, 320]) {
    await page.setViewportSize({ width, height: 600 });
    const widths = await page
      .locator("grid-probe")
      .evaluateAll((all) => all.map((one) => one.offsetWidth));
    assert.deepEqual(widths, Array(layouts.length).fill(width));
  }
});

browserTest("without WebGL a still offers Play, if there is something to play", async (tools) => {
  const { page, context } = tools;
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const stills = ["", 'steps="3"', "play"].map((keys) => figure(keys)).join("");
  const crowd = `<div style="display: flex">${figure().repeat(4)}</div>`;
  await openArticle(tools, `${crowd}${spacer}${stills}`);
  const offers = [];
  for (const one of await page.locator("body > grid-probe").all()) {
    await call(one, "state");
    const poster = one.locator("button:has(img)");
    await poster.waitFor();
    offers.push(await poster.evaluate((it) => getComputedStyle(it, "::after").content !== "none"));
  }
  assert.deepEqual(offers, [true, false, false]);
});

browserTest("it loads when near, sizes itself and follows the host's theme", async (tools) => {
  const { page } = tools;
  const caption = "A caption of several lines. ".repeat(8);
  const style = "<style>.night { color: oklch(90% 0.02 250) }</style>";
  await openArticle(tools, `${style}${spacer}${figure(`caption="${caption}"`)}`);
  const element = page.locator("grid-probe");
  await page.waitForTimeout(400);
  assert.equal(page.frames().length, 1);

  await element.scrollIntoViewIfNeeded();
  await call(element, "state");
  const height = async () => (await element.boundingBox()).height;
  const wide = await height();
  await call(element, "seek", 12);
  assert.equal(await height(), wide);
  await page.setViewportSize({ width: 320, height: 800 });
  await element.scrollIntoViewIfNeeded();
  await page.waitForFunction(
    (old) => document.querySelector("grid-probe").offsetHeight !== old,
    wide,
  );
  const text = inside(element).getByText("A caption").first();
  assert.ok(await text.evaluate((one) => one.scrollHeight <= one.clientHeight));

  const brightness = async () => (await screenshot(element)).at(150, 3)[0];
  assert.ok((await brightness()) > 200);
  await page.evaluate(() => document.body.classList.add("night"));
  await inside(element).locator("html[data-theme=dark]").waitFor({ state: "attached" });
  await inside(element)
    .locator("html")
    .evaluate(() => new Promise(requestAnimationFrame));
  assert.ok((await brightness()) < 50);
});

browserTest("it leaves the article its focus, keys and wheel", async (tools) => {
  const { page } = tools;
  await openArticle(tools, `<input autofocus>${figure("autoplay")}${spacer}`);
  const element = page.locator("grid-probe");
  const scrolled = async (action) => {
    await page.evaluate(() => scrollTo(0, 0));
    await action();
    await page.waitForFunction(() => scrollY > 0);
  };
  await call(element, "state");
  await page.keyboard.type("r v");
  assert.equal(await page.locator("input").inputValue(), "r v");

  const board = inside(element).getByRole("application");
  await board.hover();
  await scrolled(() => page.mouse.wheel(0, 60));
  await board.click();
  await scrolled(() => page.keyboard.press("PageDown"));
  assert.equal(await page.evaluate(() => history.length), 2);
});

browserTest("a finger on the board scrolls the article", phone, async (tools) => {
  const { page, context } = tools;
  await openArticle(tools, `${figure()}${spacer}`);
  await call(page.locator("grid-probe"), "state");
  const session = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 200, y: 330 });
  for (let y = 310; y > 100; y -= 20) await touch("touchMove", { x: 200, y });
  await touch("touchEnd");
  await page.waitForFunction(() => scrollY > 50);
});

browserTest(
  "of thirty, five at most are alive, and the rest keep a still and their step",
  async (tools) => {
    const { page } = tools;
    page.setDefaultTimeout(120_000);
    // Six of them are on screen at once, so some never get a place of their own.
    const wall = `<div style="display: grid; grid-template-columns: repeat(3, 340px); gap: 0 20px">`;
    await page.setViewportSize({ width: 1100, height: 600 });
    await openArticle(tools, `${wall}${figure().repeat(30)}</div>`);
    let most = 0;
    page.on("frameattached", () => (most = Math.max(most, page.frames().length - 1)));
    const figures = page.locator("grid-probe");
    const settled = (from, to) =>
      page.waitForFunction(
        ([first, last]) =>
          [...document.querySelectorAll("grid-probe")]
            .slice(first, last)
            .every(({ shadowRoot }) => {
              const poster = shadowRoot.querySelector("button");
              return poster.hidden || poster.querySelector("img")?.naturalWidth > 0;
            }),
        [from, to],
      );

    await call(figures.first(), "seek", 4);
    await settled(0, 6);
    await figures.last().scrollIntoViewIfNeeded();
    await settled(24, 30);
    await figures
      .first()
      .getByRole("button", { name: /Query 4 of 12/ })
      .waitFor();
    assert.equal(await figures.nth(15).locator("iframe, img").count(), 0);
    assert.equal((await call(figures.first(), "state")).step, 4);
    assert.ok(most >= 4 && most <= 5, `${most} were alive at once`);
  },
);

browserTest(
  "a sandboxed iframe with no storage works at 320 px, and answers messages",
  async (tools) => {
    const { page, site } = tools;
    const src = `${site}index.html#${figureKeys}&embed=1`;
    const script = `<script>
    const heard = [];
    addEventListener("message", ({ data }) => heard.push(data));
    const send = (message) => frames[0].postMessage({ gridprobe: 1, ...message }, "*");
  </script>`;
    const early = "send({ command: 'seek', step: 3, id: 'early' })";
    const frame = `<iframe sandbox="allow-scripts" width="320" height="520" style="border: 0" src="${src}" onload="${early}"></iframe>`;
    await openArticle(tools, script + frame, { script: false });
    const heard = async (field, value) =>
      (await page.waitForFunction(`heard.find((one) => one.${field} === "${value}")`)).jsonValue();
    const send = (message) => page.evaluate(`send(${JSON.stringify(message)})`);

    assert.equal((await heard("id", "early")).state.step, 3);
    // A frame in a process of its own may be drawn once before it is told its width.
    await page.waitForFunction(`heard.findLast((one) => one.event === "resize")?.height > 300`);
    const embed = page.locator("iframe").contentFrame();
    await assert.rejects(
      embed.locator("html").evaluate(() => localStorage.length),
      /sandboxed/,
    );
    await embed.getByRole("button", { name: "Next" }).click();
    await page.waitForFunction('heard.some((one) => one.event === "step" && one.state.step === 4)');
    for (const control of await embed.locator("#mirror :is(button, a, input)").all()) {
      const { x, width } = await control.boundingBox();
      assert.ok(x >= 0 && x + width <= 320 && width >= 32);
    }
    const full = await embed.getByRole("link", { name: "Open in gridprobe" }).getAttribute("href");
    assert.match(full, /step=4$/);
    assert.doesNotMatch(full, /embed/);

    await send({ command: "load", link: "p=battleship&n=6", id: "good" });
    assert.equal((await heard("id", "good")).state.problem, "battleship");
    await send({ command: "load", link: "p=chess", id: "bad" });
    assert.match((await heard("id", "bad")).message, /chess/);
    await send({ command: "dance", id: "unknown" });
    assert.match((await heard("id", "unknown")).message, /dance/);
  },
);
