// Plays tests/programs on the command line and in the page. See the README there.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { promisify } from "node:util";

import { browserTest, warm } from "../browser/harness/index.mjs";
import { gridprobe, load, programs, readProgram, runSource } from "./support.mjs";

const binaries = mkdtempSync(path.join(tmpdir(), "gridprobe-programs-"));
after(() => rmSync(binaries, { recursive: true }));

// `python3` may be a version manager's script, whose start would count as the program's time.
const python = String(execFileSync("python3", ["-c", "import sys; print(sys.executable)"])).trim();

/** The command would compile a C++ source for each case, so it gets one only if there is one case. */
async function nativeCommand(name, cases) {
  const source = path.join(programs, name);
  if (name.endsWith(".py")) return [python, source];
  if (cases === 1) return [source];
  const binary = path.join(binaries, name.replace(/\W/g, "_"));
  const options = ["-std=gnu++23", "-O2", "-w", "-DONLINE_JUDGE"];
  await promisify(execFile)("g++", [...options, source, "-o", binary]);
  return [binary];
}

async function gridLink(problem, sizes) {
  const grids = await Promise.all(
    sizes.map((n) => gridprobe(["gen", problem, "--n", n, "--seed", "1"])),
  );
  const file = (sizes.length > 1 ? `${sizes.length}\n` : "") + grids.join("");
  return (await gridprobe(["link", problem, "-"], file)).trim();
}

/** With no `player`, judges the recording in `link`. */
async function judge(problem, link, ...player) {
  const json = await gridprobe(
    ["run", problem, "-", "--json", "--transcript", "-", ...player],
    link,
  );
  const { verdict, queries, transcript } = JSON.parse(json);
  return { verdict, queries, transcript };
}

/** On a busy machine, a flood or a hoard could meet the usual limit before its own. A loop meets any. */
const secondsFor = { "memory-limit": "20", "protocol-error": "20", "time-limit": "1" };

async function compare(t, page, name, language) {
  const problem = path.dirname(name);
  const source = readProgram(name);
  const cases = [...source.matchAll(/ n=([\d,]+): ([a-z-]+)(?:, but ([a-z-]+))?$/gm)];
  assert.notEqual(cases.length, 0, `${name} expects nothing`);
  const command = nativeCommand(name, cases.length);

  for (const [, sizes, verdict, verdictInBrowser] of cases) {
    await t.test(`${name}, n = ${sizes}`, async () => {
      const link = await gridLink(problem, sizes.split(","));
      await load(page, new URL(link).hash.slice(1));
      const shown = await runSource(page, language, source);
      const time = verdict in secondsFor ? ["--time-limit", secondsFor[verdict]] : [];
      const native = await judge(problem, link, ...time, "--", ...(await command));
      assert.equal(native.verdict, verdict, "on the command line");
      assert.equal(shown.verdict, verdictInBrowser ?? verdict, shown.message);
      if (verdictInBrowser) {
        assert.match(shown.message, new RegExp(`gridprobe run ${problem} `));
      } else {
        const shared = await page.evaluate(() => window.gridprobe.link());
        assert.deepEqual(await judge(problem, shared), native);
      }
    });
  }
}

for (const [language, extension] of [
  ["cpp", ".cpp"],
  ["python", ".py"],
]) {
  browserTest(
    `${language} programs fare as on the command line`,
    warm,
    async ({ t, page, open }) => {
      await open();
      const names = readdirSync(programs, { recursive: true }).filter((name) =>
        name.endsWith(extension),
      );
      for (const name of names.sort()) await compare(t, page, name, language);
    },
  );
}
