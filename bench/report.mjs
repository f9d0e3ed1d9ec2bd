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
