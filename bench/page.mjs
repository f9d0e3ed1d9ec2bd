// Measures the built site in headless Chromium, each figure beside its baseline.
// Usage: node bench/page.mjs [PROBLEM...]

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { median, report, reportRatio, root, timeEachFrame, withBrowser } from "./report.mjs";

const gridprobe = (...words) =>
  execFileSync(path.join(root, "build/gridprobe"), words, { encoding: "utf8", maxBuffer: 1 << 26 });

const named = process.argv.slice(2);
const problems = JSON.parse(gridprobe("list", "--json")).problems.filter(
  ({ id }) => named.length === 0 || named.includes(id),
);

/** Gives `measure` a fresh page at `fragment`, and the milliseconds that it took to be ready. */
async function withPage({ browser, url }, fragment, measure) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(timeEachFrame);
  await page.goto(`${url}#${fragment}`, { waitUntil: "commit" });
  await page.waitForFunction(() => window.gridprobe);
  const opened = await page.evaluate(() => window.gridprobe.ready.then(() => performance.now()));
  const result = await measure(page, opened);
  await page.close();
  return result;
}

async function openingTime(site, fragment) {
  const times = [];
  for (let run = 0; run < 5; run++)
    times.push(await withPage(site, fragment, (_, opened) => opened));
  return median(times);
}

async function play(page) {
  await page.getByRole("combobox", { name: "Speed" }).selectOption("4");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.evaluate(() => (window.frameTimes = []));
}

function frameTime(site, fragment) {
  return withPage(site, fragment, async (page) => {
    await play(page);
    const enough = () => window.frameTimes.length >= 15 || !window.gridprobe.state().playing;
    await page.waitForFunction(enough, null, { polling: 500 });
    return median(await page.evaluate(() => window.frameTimes));
  });
}

/** The longest seek there is, with its frame; and generating, solving and drawing the same grid. */
function seekAndLoadTimes(site, fragment) {
  return withPage(site, fragment, (page) =>
    page.evaluate(async (link) => {
      const times = { seek: [], load: [] };
      for (let run = 0; run < 7; run++) {
        let start = performance.now();
        await window.gridprobe.load(link);
        times.load.push(performance.now() - start);
        await new Promise((resolve) => setTimeout(resolve, 200));
        start = performance.now();
        [...document.querySelectorAll("button")].find((one) => one.ariaLabel === "Last").click();
        times.seek.push(performance.now() - start);
      }
      return times;
    }, fragment),
  );
}

function firstLoadKilobytes(site) {
  return withPage(site, "", async (page) => {
    const urls = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    const files = ["index.html", ...urls.map((url) => url.slice(site.url.length))];
    const sizes = files.map(
      (file) => gzipSync(readFileSync(path.join(root, "dist", file)), { level: 9 }).length,
    );
    return sizes.reduce((sum, size) => sum + size) / 1e3;
  });
}

/** The frames in two seconds of rest, of play on screen, and of play off it. */
function frameCounts(site) {
  return withPage(site, "n=100", async (page) => {
    const drawn = () => page.evaluate(() => window.gridprobe.state().framesDrawn);
    const count = async () => {
      await page.waitForTimeout(500);
      const before = await drawn();
      await page.waitForTimeout(2000);
      return (await drawn()) - before;
    };
    const idle = await count();
    await play(page);
    const playing = await count();
    await page.locator("#stage").evaluate((stage) => (stage.style.translate = "-200vw"));
    return { idle, playing, offScreen: await count() };
  });
}

/** Megabytes of wasm memory after 200 changes of grid, which fill the undo list, and after 400. */
function memoryAfterChanges(site, fragment) {
  return withPage(site, fragment, async (page) => {
    const megabytes = [];
    for (let round = 0; round < 20; round++) {
      const bytes = await page.evaluate(() => {
        for (let change = 0; change < 20; change++)
          dispatchEvent(new KeyboardEvent("keydown", { key: "r" }));
        return window.gridprobe.state().memoryBytes;
      });
      megabytes.push(bytes / 1e6);
    }
    return [megabytes[9], megabytes.at(-1)];
  });
}

/** Opens a link, and turns the wheel far enough to zoom any board to its largest cells. */
function openAndZoom(site, fragment) {
  return withPage(site, fragment, async (page, opened) => {
    const board = page.getByRole("application").first();
    await board.hover();
    await page.evaluate(() => (window.frameTimes = []));
    for (let turn = 0; turn < 40; turn++) await page.mouse.wheel(0, -600);
    const [frames, { memoryBytes }] = await page.evaluate(() => [
      window.frameTimes,
      window.gridprobe.state(),
    ]);
    return { opened, frame: median(frames), megabytes: memoryBytes / 1e6 };
  });
}

async function measureHugeBoard(site, { id, max_n }) {
  const runs = { huge: [], small: [] };
  for (let run = 0; run < 3; run++) {
    runs.huge.push(await openAndZoom(site, `p=${id}&n=${max_n}&step=last`));
    runs.small.push(await openAndZoom(site, `p=${id}&n=10&step=last`));
  }
  for (const [figure, what] of Object.entries({
    opened: "opening, ms",
    frame: "a frame while zooming, ms",
    megabytes: "MB",
  })) {
    const [huge, small] = Object.values(runs).map((all) => median(all.map((run) => run[figure])));
    reportRatio(`${id}: side ${max_n} / side 10, ${what}`, huge, small, { atMost: 2 });
  }
}

/** The median time of a step with its frame. */
function stepTime(site, fragment) {
  return withPage(site, fragment, async (page) => {
    await page.evaluate(() => (window.frameTimes = []));
    for (let press = 0; press < 30; press++) {
      await page.keyboard.press(press % 2 ? "ArrowLeft" : "ArrowRight");
      await page.waitForTimeout(100);
    }
    return median(await page.evaluate(() => window.frameTimes));
  });
}

/** Megabytes of wasm memory once the largest test of each family has been pasted, and shown. */
function memoryAfterPastes(site, { id, max_n, families }) {
  return withPage(site, `p=${id}`, async (page) => {
    for (const family of families) {
      const test = gridprobe("gen", id, "--n", max_n, "--family", family);
      await page.evaluate(async (text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        while (window.gridprobe.state().grid !== text) await new Promise(requestAnimationFrame);
        window.gridprobe.seek(Infinity);
        await window.gridprobe.link().catch(() => {});
      }, test);
    }
    return page.evaluate(() => window.gridprobe.state().memoryBytes / 1e6);
  });
}

async function measureProblem(site, problem, usualOpening) {
  const { id, min_n, max_n, n_step, max_games } = problem;
  const tenth = min_n + n_step * Math.max(Math.ceil((Math.floor(max_n / 10) - min_n) / n_step), 0);
  const [small, big] = [tenth, max_n].map((n) => `p=${id}&n=${n}`);
  reportRatio(
    `${id}: opening / the default page's, ms`,
    await openingTime(site, big),
    usualOpening,
    { atMost: 2 },
  );
  const frames = [await frameTime(site, big), await frameTime(site, small)];
  reportRatio(`${id}: frame / at n = ${tenth}, ms`, ...frames, { atMost: 2 });
  const { seek, load } = await seekAndLoadTimes(site, big);
  reportRatio(`${id}: seek / load, both drawn, ms`, median(seek), median(load));
  const [early, late] = await memoryAfterChanges(site, big);
  report(`${id}: MB after 400 grids`, late, { atMost: 96 });
  reportRatio(`${id}: MB after 400 grids / after 200`, late, early, { atMost: 1 });
  report(`${id}: MB after pasting the largest`, await memoryAfterPastes(site, problem), {
    atMost: 96,
  });
  if (max_n >= 1e8) await measureHugeBoard(site, problem);
  if (max_games < 1000) return;
  const steps = [
    await stepTime(site, `p=${id}&games=${max_games}`),
    await stepTime(site, `p=${id}`),
  ];
  reportRatio(`${id}: a step with ${max_games} games / with one, ms`, ...steps, { atMost: 1.5 });
}

await withBrowser("dist", async (browser, url) => {
  const site = { browser, url };
  report("first load, KB gzipped", await firstLoadKilobytes(site), { atMost: 500 });
  const { idle, playing, offScreen } = await frameCounts(site);
  report("frames in 2 s of play", playing, { atLeast: 1 });
  report("frames in 2 s of play off screen", offScreen, { atMost: 0 });
  report("frames in 2 s of rest", idle, { atMost: 0 });
  const usualOpening = await openingTime(site, "");
  for (const problem of problems) await measureProblem(site, problem, usualOpening);
});
