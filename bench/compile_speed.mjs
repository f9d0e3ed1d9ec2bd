// Times a warm compile and run in the page against `g++ -O2` on the same file, turn by turn.
// Usage, after ./build_wasm.sh: node bench/compile_speed.mjs [FILE.cpp...]

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import path from "node:path";
import { median, reportRatio, root, withBrowser } from "./report.mjs";

const usual = ["battleship/halving.cpp", "down-or-right/template.cpp"];
const named = process.argv.slice(2);
const files =
  named.length > 0 ? named : usual.map((name) => path.join(root, "tests/programs", name));
const rounds = 5;

async function seconds(action) {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

async function compare(page, file) {
  // A comment makes each source new, or the last binary would be used again.
  const inPage = (round) =>
    page.evaluate(
      (source) => window.gridprobe.runSource("cpp", source),
      `${readFileSync(file, "utf8")}\n// ${round}`,
    );
  const natively = () => execFileSync("g++", ["-std=gnu++20", "-O2", "-w", file, "-o", devNull]);
  const { verdict, message } = await inPage("warm-up");
  if (verdict === "compile-error") throw new Error(message);
  const times = { page: [], native: [] };
  for (let round = 0; round < rounds; round++) {
    times.page.push(await seconds(() => inPage(round)));
    times.native.push(await seconds(natively));
  }
  reportRatio(`${path.basename(file)}: page / g++, s`, median(times.page), median(times.native));
}

await withBrowser("dist", async (browser, url) => {
  const page = await browser.newPage();
  await page.goto(url);
  await page.waitForFunction(() => window.gridprobe);
  await page.evaluate(() => window.gridprobe.ready);
  for (const file of files) await compare(page, file);
});
