// Runs the same Google Benchmark program natively and in Chromium, and compares its figures.

import { reportRatio, withBrowser } from "./report.mjs";
import { flagsFor, runNatively, summarize } from "./results.mjs";

const rounds = 11;
const flagsOf = (problem) => flagsFor(`^(judge|growth)/${problem}/`, 0.05);

function runInPage(page, url, flags) {
  return page.evaluate(
    async ([script, words]) => {
      const { default: create } = await import(script);
      const lines = [];
      await create({ arguments: words, print: (line) => lines.push(line), printErr() {} });
      return lines.join("\n");
    },
    [`${url}benchmarks.js`, flags],
  );
}

/** A benchmark at a tenth of the largest n and at the largest. */
function atBothSizes(results, prefix) {
  const [tenth, largest] = [...results.values()].filter(({ name }) =>
    name.startsWith(`${prefix}/`),
  );
  const cells = ({ name }) => Number(name.split("/").at(-1)) ** 2;
  return { tenth, largest, moreCells: cells(largest) / cells(tenth) };
}

const largest = (results, prefix) => atBothSizes(results, prefix).largest;

function reportJudges(where, results) {
  for (const [problem, atLeast] of [
    ["down-or-right", 50],
    ["palindromic-paths", 25],
  ]) {
    const [plain, ours] = ["plain", "ours"].map((who) =>
      largest(results, `judge/${problem}/${who}`),
    );
    if (plain.yes !== ours.yes) throw new Error(`The two judges of ${problem} disagree.`);
    reportRatio(`${problem}: plain judge / ours, ${where}, ms`, plain.ms, ours.ms, { atLeast });
  }
}

function reportProblem(problem, { native, wasm }) {
  const ms = (results, stage) => largest(results, `growth/${problem}/${stage}`).ms;
  const made = (results) => ms(results, "generate") + ms(results, "solve");
  reportRatio(
    `${problem}: generate, judge and solve, wasm / native, ms`,
    made(wasm),
    made(native),
    { atMost: 1.5 },
  );
  reportRatio(`${problem}: seek / generate and solve, wasm, ms`, ms(wasm, "seek"), made(wasm), {
    atMost: 1,
  });
  for (const stage of ["generate", "solve", "deduce"]) {
    const { tenth, largest, moreCells } = atBothSizes(wasm, `growth/${problem}/${stage}`);
    const what = `${problem}: ${stage} on ${Math.round(moreCells)} times the cells, wasm`;
    reportRatio(`${what}, ms`, largest.ms, tenth.ms);
    reportRatio(`${what}, KB`, largest.heap / 1e3, tenth.heap / 1e3);
  }
}

// Like wasm, the native program keeps the memory that it frees. Giving it back would slow the baseline.
process.env.GLIBC_TUNABLES = `glibc.malloc.trim_threshold=${2 ** 30}:glibc.malloc.mmap_threshold=${2 ** 25}`;

const listing = String(runNatively(["--benchmark_list_tests"]));
const problems = new Set(listing.match(/(?<=^growth\/)[^/]+/gm));

// A machine's speed can change within seconds, so the two take turns at each problem.
const outputs = { native: [], wasm: [] };
await withBrowser("build-wasm", async (browser, url) => {
  const page = await browser.newPage();
  await page.goto(`${url}benchmarks.js`);
  // Chromium compiles wasm in earnest only once it has run.
  await runInPage(page, url, flagsOf(".*"));
  for (let round = 0; round < rounds; round++) {
    for (const problem of problems) {
      outputs.native.push(runNatively(flagsOf(problem)));
      outputs.wasm.push(await runInPage(page, url, flagsOf(problem)));
    }
  }
});

// Each round does the same work, so all but the quickest were held up by something else.
const least = (times) => Math.min(...times);
const results = { native: summarize(outputs.native, least), wasm: summarize(outputs.wasm, least) };
for (const [where, each] of Object.entries(results)) reportJudges(where, each);
for (const problem of problems) reportProblem(problem, results);
