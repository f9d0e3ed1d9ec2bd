// Each problem's ladder of hints and its complete solution, and the command that draws a link.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { root } from "../../tools/site/files.ts";
import { ladderOf } from "../../tools/site/hints.ts";
import { registeredProblems } from "../../tools/site/problems.ts";

const folder = mkdtempSync(path.join(tmpdir(), "gridprobe-"));
after(() => rmSync(folder, { recursive: true }));

const run = (...words) => promisify(execFile)(words[0], words.slice(1), { cwd: folder });
const gridprobe = async (...words) =>
  (await run(path.join(root, "build/gridprobe"), ...words)).stdout;
const { problems } = JSON.parse(await gridprobe("list", "--json"));

for (const problem of registeredProblems()) {
  test(`${problem.id} has a ladder in three languages, whose figures are of valid grids`, async () => {
    const ladder = ladderOf(problem);
    assert.ok(ladder.length >= 3 && ladder.length <= 5);
    assert.ok(ladder.some(({ figure }) => figure));
    for (const { html, figure } of ladder) {
      assert.equal(new Set([html.en, html.zh, html.ko]).size, 3);
      assert.doesNotMatch(html.en + html.zh + html.ko, /\*/);
      if (figure) await gridprobe("check", problem.id, `#${new URLSearchParams(figure)}`);
    }
  });

  test(`${problem.id} has a complete solution`, async () => {
    await run("g++", "-std=c++17", "-Wall", "-Werror", path.join(problem.folder, "solution.cpp"));
    const player = ["--time-limit", "20", "--json", "--", "./a.out"];
    const search = JSON.parse(await gridprobe("stress", problem.id, "--cases", "60", ...player));
    assert.deepEqual([search.verdict, search.tested], ["accepted", 60]);
    const { max_n } = problems.find(({ id }) => id === problem.id);
    const largest = JSON.parse(
      await gridprobe("run", problem.id, `#p=${problem.id}&n=${max_n}`, ...player),
    );
    assert.deepEqual([largest.verdict, largest.n], ["accepted", max_n]);
  });
}

test("picture draws a link or a saved run, and refuses by name", async () => {
  const link = "p=down-or-right&rows=0010,1000,1110,0000";
  await gridprobe("picture", `https://example.org/#${link}&step=1&lang=zh`, "-o", "a.svg");
  assert.match(
    readFileSync(path.join(folder, "a.svg"), "utf8"),
    /^<svg.*向下或向右.*2 1 4 4 → NO/s,
  );
  await gridprobe("run", "down-or-right", `#${link}`, "--save", "run.json");
  assert.match(
    await gridprobe("picture", "run.json", "--strip", "1,last"),
    /Query 1 of 6.*Query 6 of 6/s,
  );
  assert.match(
    await gridprobe("picture", path.join(root, "tests/data/replays/v1.json"), "--step", "1"),
    /^<svg.*→/s,
  );
  for (const [words, reason] of [
    [[`${link}&step=x`], /step/],
    [[link, "-o", "a.png"], /name the file \.svg/],
    [["absent.json"], /absent\.json/],
    [["a.svg", "-o", "a.svg"], /a\.svg/],
  ]) {
    await assert.rejects(
      gridprobe("picture", ...words),
      ({ code, stderr }) => code === 2 && reason.test(stderr),
    );
  }
});
