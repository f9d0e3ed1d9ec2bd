// Times what source lines cost a user's program. The compiler runs here, where it can be had without
// them. A run is timed in the page, if a build of the site that records no lines is named.
// Usage, after ./build_wasm.sh: node --import tsx bench/lines.mjs [OTHER_DIST]

import { readFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { parseTar } from "nanotar";

import { serveFolder } from "../tests/browser/harness/server.mjs";
import { packCpp } from "../tools/runtimes/pack-cpp.ts";
import { compileCommand, linkCommand, paths } from "../web/runner/cpp/commands.ts";
import { toStandard } from "../web/runner/cpp/dialect.ts";
import { Llvm } from "../web/runner/cpp/llvm.ts";
import { locate } from "../web/runner/cpp/symbolizer.ts";
import { median, reportRatio, root, withBrowser } from "./report.mjs";

const rounds = 7;
const programs = [
  ["cpp", "battleship/halving.cpp", "p=battleship&n=1000"],
  ["cpp", "down-or-right/template.cpp", "p=down-or-right&n=500"],
  ["python", "down-or-right/fast_io.py", "p=down-or-right&n=500"],
];

const read = (name) => readFileSync(path.join(root, "tests/programs", name));

/** The median of each measure. They take turns, after two rounds that warm up. */
async function inTurns(...measures) {
  const times = measures.map(() => []);
  for (let round = 0; round < rounds + 2; round++) {
    for (const [index, measure] of measures.entries()) times[index].push(await measure());
  }
  return times.map((all) => median(all.slice(2)));
}

async function loadCompiler() {
  const { llvm, sysroot, header } = await packCpp();
  const unpack = (file) => gunzipSync(readFileSync(file));
  const files = new Map(
    parseTar(unpack(sysroot)).map(({ name, data }) => [name, data ?? new Uint8Array()]),
  );
  files.set(paths.precompiledLibrary, unpack(header));
  return new Llvm(await WebAssembly.compile(unpack(llvm)), files);
}

/** With lines, that includes looking up a run's worth of offsets. */
async function timeCompile(llvm, source, lines) {
  const start = performance.now();
  const compile = compileCommand(paths.source, { precompiled: true, lines });
  const object = await llvm.run(compile, new Map([[paths.source, source]]));
  const link = [...linkCommand(256, false), ...(lines ? [] : ["--strip-all"])];
  const { output } = await llvm.run(link, new Map(), { [paths.object]: object.output });
  if (lines)
    await locate(
      llvm,
      output.bytes(),
      Array.from({ length: 40 }, (_, i) => 3000 + 200 * i),
    );
  return performance.now() - start;
}

function timeRun(page, program) {
  return page.evaluate(async ({ language, source, link }) => {
    await window.gridprobe.load(link);
    await new Promise((resolve) => setTimeout(resolve, 300));
    const start = performance.now();
    const { verdict } = await window.gridprobe.runSource(language, source);
    if (verdict !== "accepted") throw new Error(verdict);
    return performance.now() - start;
  }, program);
}

async function compareRuns(browser, urls) {
  const pages = [];
  for (const url of urls) {
    pages.push(await browser.newPage({ deviceScaleFactor: 0.5 }));
    await pages.at(-1).goto(url);
    await pages.at(-1).waitForFunction(() => window.gridprobe);
  }
  for (const [language, name, link] of programs) {
    const program = { language, source: String(read(name)), link };
    const times = await inTurns(...pages.map((page) => () => timeRun(page, program)));
    reportRatio(`${name}: run with / without, ms`, ...times, { atMost: 2 });
  }
}

const llvm = await loadCompiler();
for (const [, name] of programs.filter(([language]) => language === "cpp")) {
  const source = Buffer.from(toStandard(String(read(name))));
  const times = await inTurns(
    ...[true, false].map((lines) => () => timeCompile(llvm, source, lines)),
  );
  reportRatio(`${name}: compile with / without, ms`, ...times, { atMost: 1.15 });
}

if (process.argv[2]) {
  const other = await serveFolder(path.resolve(process.argv[2]));
  await withBrowser("dist", (browser, url) => compareRuns(browser, [url, other.url]));
  other.close();
}
