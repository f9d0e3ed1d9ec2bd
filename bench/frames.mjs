// Times play at 1440 × 900 beside the first release, and counts what a return visit fetches.
// Usage, after bench/run.sh has built both sites: node bench/frames.mjs

import {
  median,
  medians,
  report,
  reportRatio,
  timeEachFrame,
  visit,
  withBothSites,
} from "./report.mjs";

const rounds = 5;
const seconds = 3;
const speed = 30;
const links = ["p=down-or-right&n=500", "p=palindromic-paths&n=25", "p=battleship&n=60"];

async function play(browser, link) {
  const viewport = { width: 1440, height: 900 };
  const page = await visit(await browser.newPage({ viewport, serviceWorkers: "block" }), link);
  await page.evaluate(timeEachFrame);
  await page.getByRole("combobox", { name: "Speed" }).selectOption(String(speed));
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const look = () =>
    page.evaluate(() => {
      const { step, framesDrawn } = window.gridprobe.state();
      return { step, framesDrawn, now: performance.now(), times: window.frameTimes.splice(0) };
    });
  await page.waitForTimeout(500);
  const before = await look();
  await page.waitForTimeout(1000 * seconds);
  const after = await look();
  await page.close();
  const rate = (count) => (1000 * (after[count] - before[count])) / (after.now - before.now);
  return { cpu: median(after.times), frames: rate("framesDrawn"), steps: rate("step") };
}

async function bytesOnReturn(browser, site) {
  const context = await browser.newContext();
  const first = await visit(await context.newPage(), site);
  await first.evaluate(() => navigator.serviceWorker.ready);
  await first.close();
  const again = await visit(await context.newPage(), site);
  return again.evaluate(() =>
    ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .reduce((sum, { transferSize }) => sum + transferSize, 0),
  );
}

await withBothSites(async (browser, sites) => {
  for (const link of links) {
    const [ours, released] = await medians(
      rounds,
      sites.map((site) => () => play(browser, `${site}#${link}`)),
    );
    reportRatio(`${link}: a frame / released, ms`, ours.cpu, released.cpu, { atMost: 1 / 3 });
    reportRatio(`${link}: frames a second / released`, ours.frames, released.frames, {
      atLeast: 2,
    });
    reportRatio(`${link}: steps a second / chosen`, ours.steps, speed, { atLeast: 0.95 });
  }
  report("bytes fetched on a return visit", await bytesOnReturn(browser, sites[0]), { atMost: 0 });
});
