import assert from "node:assert/strict";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { browserTest, dist, phone, root, screenshot, similar } from "./harness/index.mjs";
import {
  board,
  button,
  choose,
  chooseProblem,
  colourOf,
  pointOf,
  sample,
  settle,
  state,
} from "./playground.mjs";

const white = [255, 255, 255];
const wall = [0x35, 0x3d, 0x52];
const step = async (page) => (await state(page)).step;

browserTest("each problem steps to an accepted answer at its full size", async ({ page, open }) => {
  await open();
  for (const [title, n, limit] of [
    ["Down or Right", 500, 2000],
    ["Palindromic Paths", 49, 2401],
    ["Battleship: New Rules", 1000, 6000],
  ]) {
    await chooseProblem(page, title);
    await page.getByRole("spinbutton", { name: "Size n" }).fill(String(n));
    await page.keyboard.press("Enter");
    const before = await screenshot(board(page));
    await button(page, "Last").click();
    const now = await state(page);
    assert.deepEqual(
      [now.n, now.limit, now.verdict, now.step],
      [n, limit, "accepted", now.queries],
    );
    assert.ok((await screenshot(board(page))).difference(before) > 1000, title);
    assert.match(await page.getByRole("status").textContent(), /The answer is right/);
  }
});

browserTest("the transport, log and timeline move by mouse and keys", async ({ page, open }) => {
  await open();
  await button(page, "Next").click();
  await button(page, "Next").click();
  await button(page, "Back").click();
  assert.equal(await step(page), 1);
  assert.match(await page.getByRole("status").textContent(), /^Query 1 of 22\. .*\(2, 1\)/);
  assert.match(
    await page.locator("[data-kind=label][aria-current=true]").first().textContent(),
    /probe.reaches/,
  );

  await page.getByRole("button", { name: /^Query 5:/ }).click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await settle(page);
  assert.equal(
    await page.getByRole("meter", { name: "Query budget" }).getAttribute("aria-valuenow"),
    "7",
  );
  await page.getByRole("slider", { name: "Timeline" }).click(); // In its middle.
  assert.equal(await step(page), 11);

  await choose(page, "Speed", "100/s");
  await button(page, "Play").click();
  await page.waitForFunction(() => window.gridprobe.state().step === 22);
  await button(page, "First").click();
  assert.equal(await step(page), 0);
});

browserTest("the log keeps its row in view when the window shrinks", async ({ page, open }) => {
  await open("p=down-or-right&n=40&step=50");
  await page.setViewportSize({ width: 1440, height: 640 });
  await page.waitForFunction(() => {
    const log = document.querySelector('[data-kind="row"]').closest('[data-kind="scroller"]');
    const [box, row] = [log, log.querySelector("[aria-current=step]")].map((one) =>
      one?.getBoundingClientRect(),
    );
    return box.bottom <= 640 && row && box.top <= row.top && row.bottom <= box.bottom;
  });
});

for (const deviceScaleFactor of [1, 1.5, 2]) {
  const name = `cells are drawn and named where they are, at pixel ratio ${deviceScaleFactor}`;
  const options = { deviceScaleFactor, viewport: { width: 800, height: 600 } };
  browserTest(name, options, async ({ page, open }) => {
    await open(`${sample}&step=6`);
    assert.equal(
      await page.locator("canvas").evaluate(({ width }) => width),
      800 * deviceScaleFactor,
    );
    assert.ok(similar(await colourOf(page, 1, 2), white, 24), "a proved cell is clear");
    const fog = await colourOf(page, 3, 1);
    assert.ok(similar(fog, [0xd8, 0xdc, 0xe6], 12), "an unknown wall is fog");
    await button(page, "Truth").click();
    assert.ok((await colourOf(page, 3, 1))[0] < fog[0] - 60, "the truth shows the wall");
    await page.getByRole("tab", { name: "Setup" }).click();
    await button(page, "Paint").click();
    assert.ok(similar(await colourOf(page, 3, 1), wall));
    await page.mouse.move(...(await pointOf(page, 3, 2)));
    await page.getByText("(3, 2): blocked").waitFor();
  });
}

browserTest("the wheel zooms, a drag pans, and fit undoes both", async ({ page, open }) => {
  await open("p=battleship&n=1000&view=truth&step=700");
  const named = async () => {
    await settle(page);
    const [, row, column] = /\((\d+), (\d+)\)/.exec(
      await page.locator(".prose.centred").textContent(),
    );
    return [Number(row), Number(column)];
  };
  const [x, y] = (await pointOf(page, 300, 600)).map(Math.round);
  await page.mouse.move(x, y);
  const far = await named();
  for (let turn = 0; turn < 3; turn++) await page.mouse.wheel(0, -600);
  await settle(page);
  assert.deepEqual(await named(), far);
  await page.mouse.move(x + 100, y);
  assert.ok(Math.abs((await named())[1] - far[1] - 3) <= 1, "100 px are now about 3 cells");
  await page.mouse.down();
  await page.mouse.move(x, y);
  await page.mouse.up();
  assert.ok((await named())[1] > far[1]);
  await button(page, "Fit the grid").click();
  await page.mouse.move(x, y);
  assert.deepEqual(await named(), far);
});

browserTest(
  "on a phone: tabs, taps, scrubbing and a pinch",
  phone,
  async ({ page, context, open }) => {
    await open("n=60");
    await button(page, "Next").tap();
    await page.getByRole("tab", { name: "Log" }).tap();
    await page.getByRole("button", { name: /^Query 3:/ }).tap();
    assert.equal(await step(page), 3);
    await page.getByRole("slider").tap();
    assert.equal(await step(page), 59);
    for (const control of await page.locator("[data-kind=button], [data-kind=tab], select").all()) {
      const { width, height } = await control.boundingBox();
      assert.ok(width >= 36 && height >= 40, await control.getAttribute("aria-label"));
    }

    const [x, y] = await pointOf(page, 30, 30);
    const screen = await context.newCDPSession(page);
    const touch = (type, ...spreads) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: spreads.map((spread, id) => ({ x: x + spread, y, id })),
      });
    assert.ok(await button(page, "Fit the grid").isDisabled());
    await touch("touchStart", -20, 20);
    await touch("touchMove", -80, 80);
    await touch("touchEnd");
    await button(page, "Fit the grid").tap();
  },
);

browserTest(
  "the theme follows the system until it is chosen",
  { colorScheme: "dark" },
  async ({ page, open }) => {
    await open();
    const header = async () =>
      (await screenshot(page, { clip: { x: 700, y: 4, width: 2, height: 2 } })).at(0, 0);
    assert.ok(similar(await header(), [0x17, 0x1b, 0x24]));
    await button(page, "Light theme").click();
    assert.ok(similar(await header(), white));
    await open();
    assert.ok(similar(await header(), white));
  },
);

browserTest("nothing is drawn while nothing changes", async ({ page, open }) => {
  await open();
  await button(page, "Last").click();
  await settle(page);
  await settle(page);
  const { framesDrawn } = await state(page);
  assert.ok(framesDrawn > 0);
  for (let frame = 0; frame < 15; frame++) await settle(page);
  assert.equal((await state(page)).framesDrawn, framesDrawn);
});

browserTest("nothing is drawn off screen, even during play", async ({ page, open }) => {
  await open("p=down-or-right&n=100&autoplay=1");
  const moveTo = async (left) => {
    await page.locator("#stage").evaluate((stage, x) => (stage.style.translate = x), left);
    await page
      .locator("#canvas")
      .evaluate((canvas) =>
        new Promise((seen) => new IntersectionObserver(seen).observe(canvas)).then(() => {}),
      );
    await settle(page);
    return state(page);
  };
  const hidden = await moveTo("-200vw");
  assert.ok(hidden.playing);
  await page.waitForTimeout(500); // Five steps fall due.
  assert.equal((await state(page)).framesDrawn, hidden.framesDrawn);
  await moveTo("0");
  await page.waitForFunction((step) => gridprobe.state().step > step, hidden.step);
});

browserTest("a lost WebGL context comes back with the same picture", async ({ page, open }) => {
  await open("p=battleship&step=9&vs=best");
  const before = await screenshot(page);
  await page.locator("canvas").evaluate(async (canvas) => {
    const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const event = (type) =>
      new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
    await Promise.all([event("webglcontextlost"), extension.loseContext()]);
    await Promise.all([event("webglcontextrestored"), extension.restoreContext()]);
  });
  await settle(page);
  assert.equal((await screenshot(page)).difference(before), 0);
  assert.equal(await step(page), 9);
});

browserTest("a browser without WebGL2 gets an explanation", async ({ page, open, allowErrors }) => {
  allowErrors(/context|GLFW/i);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await open();
  assert.ok(await page.getByText(/draws with WebGL2/).isVisible());
});

browserTest(
  "opened from disk, the page says which command to run",
  async ({ page, allowErrors }) => {
    allowErrors(/CORS|ERR_FAILED|MIME/);
    for (const folder of [root, dist]) {
      await page.goto(pathToFileURL(path.join(folder, "index.html")).href);
      assert.ok(await page.getByText("./build_wasm.sh --serve").isVisible());
    }
  },
);
