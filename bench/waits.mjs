// Times what a user waits for with their own C++, in the page and with the native tools.
// Usage, after bench/run.sh has built both sites: node bench/waits.mjs [first|again|warm|search]...

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import {
  gridprobe,
  openEditor,
  programs,
  readProgram,
  runSource,
} from "../tests/runner/support.mjs";
import { medians, report, reportRatio, visit, withBothSites } from "./report.mjs";

const files = [
  "battleship/halving.cpp",
  "../data/bench/down-or-right/library.cpp",
  "down-or-right/template.cpp",
];
const bytesPerSecond = 20e6 / 8;

const folder = mkdtempSync(path.join(tmpdir(), "gridprobe-bench-"));
const binary = path.join(folder, "solution");
const problemOf = (file) => path.basename(path.dirname(file));
const newContext = (browser) => browser.newContext({ serviceWorkers: "block" });

async function timed(action) {
  const start = performance.now();
  await action();
  return { seconds: (performance.now() - start) / 1000 };
}

const natively = (file) =>
  timed(() =>
    execFileSync("g++", [
      "-std=gnu++20",
      "-O2",
      "-w",
      "-DONLINE_JUDGE",
      path.join(programs, file),
      "-o",
      binary,
    ]),
  );

async function accepted(page, source) {
  const { verdict, message } = await runSource(page, "cpp", source);
  if (verdict !== "accepted") throw new Error(message);
}

/** A comment makes each source new, or the last binary would be used again. */
const compileAnew = (page, file) =>
  timed(() => accepted(page, `${readProgram(file)}// ${performance.now()}`));

/** From a first press of Run to the verdict, on a slow line. */
async function firstVerdict(browser, site, file) {
  const context = await newContext(browser);
  const page = await visit(await context.newPage(), `${site}#p=${problemOf(file)}`);
  const session = await context.newCDPSession(page);
  let bytes = 0;
  session.on("Network.dataReceived", ({ dataLength }) => (bytes += dataLength));
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    ...{ offline: false, latency: 20 },
    ...{ downloadThroughput: bytesPerSecond, uploadThroughput: bytesPerSecond },
  });
  const { seconds } = await timed(() => accepted(page, readProgram(file)));
  const megabytes = bytes / 1e6;
  await context.close();
  return { seconds, megabytes };
}

async function first(browser, sites, file) {
  const [ours, released] = await medians(
    3,
    sites.map((site) => () => firstVerdict(browser, site, file)),
  );
  report(`${file}: MB before the first verdict`, ours.megabytes, { atMost: 28 });
  reportRatio(`${file}: first verdict / released, s`, ours.seconds, released.seconds, {
    atMost: 1,
  });
}

/** With the editor open for five seconds: the draft as it was left, or with a new last line. */
async function returnVisit(page, link, edit) {
  const editor = await openEditor(await visit(page, link));
  if (edit) await editor.code.press("ControlOrMeta+End");
  if (edit) await page.waitForTimeout(1000).then(() => page.keyboard.insertText("//"));
  await page.waitForTimeout(edit ? 4000 : 5000);
  return timed(async () => {
    await editor.code.press("ControlOrMeta+Enter");
    await page.waitForFunction(() => window.gridprobe.state().solver === "program");
  });
}

async function again(browser, [site], file) {
  const context = await newContext(browser);
  const page = await context.newPage();
  const link = `${site}#p=${problemOf(file)}`;
  const editor = await openEditor(await visit(page, link));
  await editor.paste(readProgram(file));
  const header = page.waitForEvent("requestfinished", (request) => /header/.test(request.url()));
  await Promise.all([editor.press("Run"), header]);
  await page.waitForTimeout(2000);
  const [native, unchanged, edited, second] = await medians(5, [
    () => natively(file),
    () => returnVisit(page, link, false),
    () => returnVisit(page, link, true),
    () => compileAnew(page, file),
  ]);
  await context.close();
  for (const [what, { seconds }, goal] of [
    ["a return visit", unchanged, { atMost: 0.6 }],
    ["a return visit, with an edit", edited, { atMost: 0.6 }],
    ["that visit's second compile and run", second],
  ]) {
    reportRatio(`${file}: ${what} / g++, s`, seconds, native.seconds, goal);
  }
}

/** The five compiles that follow a visit's first. */
async function warmVisit(browser, site, file) {
  const context = await newContext(browser);
  const page = await visit(await context.newPage(), `${site}#p=${problemOf(file)}`);
  await compileAnew(page, file);
  const [native, inPage] = await medians(5, [() => natively(file), () => compileAnew(page, file)]);
  await context.close();
  return { inPage: inPage.seconds, native: native.seconds };
}

/** Visits differ by more than their compiles do, so there are several. */
async function warm(browser, [site], file) {
  const [{ inPage, native }] = await medians(5, [() => warmVisit(browser, site, file)]);
  reportRatio(`${file}: a warm compile and run / g++, s`, inPage, native, { atMost: 0.5 });
}

/** Both play the same first grids of one plan, from tiny to the largest, on every core. */
async function search(browser, [site]) {
  const [file, grids] = ["down-or-right/c_style.cpp", 8000];
  await natively(file);
  const context = await newContext(browser);
  const page = await visit(await context.newPage(), `${site}#p=${problemOf(file)}`);
  const editor = await openEditor(page);
  await editor.paste(readProgram(file));
  const dialog = page.getByRole("dialog", { name: "Find a failing grid" });
  const passing = (least) =>
    dialog.evaluate(async (one, wanted) => {
      for (;;) {
        const count = Number(/([\d,]+) grids/.exec(one.textContent)?.[1].replaceAll(",", ""));
        if (count >= wanted || /Accepted on all/.test(one.textContent)) {
          return { count, seconds: performance.now() / 1000 };
        }
        await new Promise((next) =>
          new MutationObserver(next).observe(one, { subtree: true, childList: true }),
        );
      }
    }, least);
  const [inPage, native] = await medians(5, [
    async () => {
      await editor.press("Find a failing grid");
      const [from, to] = [await passing(100), await passing(grids)];
      await page.keyboard.press("Escape");
      return { rate: (to.count - from.count) / (to.seconds - from.seconds) };
    },
    async () => {
      const words = ["stress", problemOf(file), "--cases", String(grids), "--", binary];
      return { rate: grids / (await timed(() => gridprobe(words))).seconds };
    },
  ]);
  await context.close();
  reportRatio("grids a second in the page / in stress", inPage.rate, native.rate, { atLeast: 1.5 });
}

const wants = (part) => process.argv.length === 2 || process.argv.includes(part);

await withBothSites(async (browser, sites) => {
  if (wants("first")) for (const file of files) await first(browser, sites, file);
  if (wants("again")) for (const file of files) await again(browser, sites, file);
  if (wants("warm")) for (const file of files) await warm(browser, sites, file);
  if (wants("search")) await search(browser, sites);
});
rmSync(folder, { recursive: true });
