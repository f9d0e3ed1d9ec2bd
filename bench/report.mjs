// What the benchmark scripts share: a browser, and one line for each figure.

import path from "node:path";
import { launchChromium } from "../tests/browser/harness/chromium.mjs";
import { serveFolder } from "../tests/browser/harness/server.mjs";

export const root = path.resolve(import.meta.dirname, "..");

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Gives `measure` a browser, and the address of a folder of the project. */
export async function withBrowser(folder, measure) {
  const [browser, server] = [await launchChromium(), await serveFolder(path.join(root, folder))];
  try {
    return await measure(browser, server.url);
  } finally {
    await browser.close();
    server.close();
  }
}

/** Gives `measure` a browser, and the addresses of this site and of the first release. */
export async function withBothSites(measure) {
  const released = await serveFolder(path.join(root, "build-released/dist"));
  try {
    return await withBrowser("dist", (browser, url) => measure(browser, [url, released.url]));
  } finally {
    released.close();
  }
}

/** Loads `link` afresh, and gives `page` back when it is ready. */
export async function visit(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
  await page.waitForFunction(() => window.gridprobe);
  await page.evaluate(() => window.gridprobe.ready);
  return page;
}

/** Runs in a page, which then keeps the CPU time of each frame in `frameTimes`. */
export function timeEachFrame() {
  const request = requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (draw) =>
    request((now) => {
      const start = performance.now();
      draw(now);
      window.frameTimes.push(performance.now() - start);
    });
}

/** The measures take turns. Each gives an object of figures, and gets the median of each figure. */
export async function medians(rounds, measures) {
  const results = measures.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  }
  return results.map((all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((one) => one[key]))])),
  );
}

const rounded = (value) => Number(value.toPrecision(3));

function verdict(value, { atMost, atLeast }) {
  if (atMost !== undefined)
    return `, at most ${rounded(atMost)}: ${value <= atMost ? "met" : "MISSED"}`;
  if (atLeast !== undefined) return `, at least ${atLeast}: ${value >= atLeast ? "met" : "MISSED"}`;
  return "";
}

export function report(what, value, goal = {}) {
  console.log(`${what}: ${rounded(value)}${verdict(value, goal)}`);
}

/** The goal is for the ratio. */
export function reportRatio(what, value, baseline, goal) {
  report(`${what}: ${rounded(value)} / ${rounded(baseline)}`, value / baseline, goal);
}
