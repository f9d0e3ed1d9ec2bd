// Measures the built site in headless Chromium, each figure beside its baseline.

import path from "node:path";
import { launchChromium } from "../tests/browser/harness/chromium.mjs";
import { serveFolder } from "../tests/browser/harness/server.mjs";

const largest = {
  "down-or-right": [500, 50],
  "palindromic-paths": [49, 5],
  battleship: [1000, 100],
};

const browser = await launchChromium();
const site = await serveFolder(path.resolve(import.meta.dirname, "../dist"));

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function report(what, value, baselineName, baseline) {
  const [figure, against, ratio] = [value, baseline, value / baseline].map(
    (x) => +x.toPrecision(3),
  );
  console.log(`${what}: ${figure}; ${baselineName}: ${against}; ratio ${ratio}`);
}

/** Gives `measure` a fresh page at `fragment`, and the milliseconds that it took to be ready. */
async function withPage(fragment, measure) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.frameTimes = [];
    window.requestAnimationFrame = (draw) =>
      request((now) => {
        const start = performance.now();
        draw(now);
        window.frameTimes.push(performance.now() - start);
      });
  });
  await page.goto(`${site.url}#${fragment}`, { waitUntil: "commit" });
  await page.waitForFunction(() => window.gridprobe);
  const opened = await page.evaluate(() => window.gridprobe.ready.then(() => performance.now()));
  const result = await measure(page, opened);
  await page.close();
  return result;
}

async function openingTime(fragment) {
  const times = [];
  for (let run = 0; run < 5; run++) times.push(await withPage(fragment, (_, opened) => opened));
  return median(times);
}

function frameTime(fragment) {
  return withPage(fragment, async (page) => {
    await page.getByRole("combobox", { name: "Speed" }).selectOption("4");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await page.evaluate(() => (window.frameTimes = []));
    await page.waitForFunction(() => window.frameTimes.length >= 20, null, { polling: 200 });
    return median(await page.evaluate(() => window.frameTimes));
  });
}

/** The longest seek there is, from the first step to the last, and generating and solving. */
function seekAndLoadTimes(fragment) {
  return withPage(fragment, (page) =>
    page.evaluate(async (link) => {
      const times = { seek: [], load: [] };
      for (let run = 0; run < 7; run++) {
        let start = performance.now();
        await window.gridprobe.load(link);
        times.load.push(performance.now() - start);
        start = performance.now();
        window.gridprobe.seek(Infinity);
        times.seek.push(performance.now() - start);
      }
      return times;
    }, fragment),
  );
}

/** Megabytes of wasm memory after 100 changes of grid, and after 1,000. */
function memoryAfterChanges(fragment) {
  return withPage(fragment, (page) =>
    page.evaluate(() => {
      const roll = () => dispatchEvent(new KeyboardEvent("keydown", { key: "r" }));
      return [100, 900].map((changes) => {
        for (let change = 0; change < changes; change++) roll();
        return window.gridprobe.state().memoryBytes / 1e6;
      });
    }),
  );
}

const usual = await openingTime("");
for (const [problem, [n, tenth]] of Object.entries(largest)) {
  const big = `p=${problem}&n=${n}`;
  report(`${problem}: open, ms`, await openingTime(big), "default page", usual);
  const small = await frameTime(`p=${problem}&n=${tenth}`);
  report(`${problem}: frame, ms`, await frameTime(big), `n = ${tenth}`, small);
  const { seek, load } = await seekAndLoadTimes(big);
  report(`${problem}: seek, ms`, median(seek), "loading the grid", median(load));
}
const [early, late] = await memoryAfterChanges("p=battleship&n=1000");
report("battleship: MB after 1,000 grids", late, "after 100", early);

await browser.close();
site.close();
