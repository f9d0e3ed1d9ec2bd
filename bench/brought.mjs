// Times a brought problem, natively and in the page, beside two programs that are piped directly.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { starter } from "../tests/studio/support.mjs";
import { median, medians, reportRatio, root, withBrowser } from "./report.mjs";

const rounds = 7;
const trips = 100_000;
/** The page records the lines of about this many, at a cost of its own. */
const firstTrips = 2000;
const cases = 300;

const echoing = {
  judge: `#include <cstdio>
int main(int, char** argv) {
  int n, x;
  fscanf(fopen(argv[1], "r"), "%d", &n);
  for (; n >= 0; --n) {
    printf("%d\\n", n), fflush(stdout);
    if (scanf("%d", &x) != 1 || x != n) return 1;
  }
}`,
  echo: `#include <cstdio>
int main() {
  for (int x = 1; x > 0 && scanf("%d", &x) == 1;) printf("%d\\n", x), fflush(stdout);
}`,
};

const folder = mkdtempSync(path.join(tmpdir(), "gridprobe-bench-"));
const env = { ...process.env, PATH: `${path.join(root, "build")}:${process.env.PATH}` };
const sh = (script) => execFileSync("bash", ["-c", script], { cwd: folder, env, stdio: "ignore" });

function timed(script) {
  const start = performance.now();
  sh(script);
  return performance.now() - start;
}

/** The median of each script's times. They take turns. */
function inTurns(...scripts) {
  const times = Array.from({ length: rounds }, () => scripts.map(timed));
  return scripts.map((_, index) => median(times.map((round) => round[index])));
}

/** From the call to the verdict on show, with both programs compiled. */
async function timeInPage(browser, url) {
  const page = await browser.newPage({ deviceScaleFactor: 0.5 });
  await page.goto(url);
  const time = (count) =>
    page.evaluate(
      async ([{ judge, echo }, test]) => {
        await window.gridprobe.openProblem({ files: { "interactor.cpp": judge, "1.in": test } });
        // The call goes on to pack a link for the state that it returns, which Run does not.
        let shownAt;
        const watcher = new MutationObserver(() => {
          if (document.querySelector("#studio .verdict[data-tone=good]"))
            shownAt ??= performance.now();
        });
        watcher.observe(document.body, { subtree: true, attributeFilter: ["data-tone"] });
        const start = performance.now();
        const { verdict } = await window.gridprobe.runSource("cpp", echo);
        watcher.disconnect();
        if (verdict !== "accepted") throw new Error(verdict);
        return [shownAt - start, performance.now() - start];
      },
      [echoing, String(count)],
    );
  await time(1);
  const measure = (count) => async () => {
    const [ms, call] = await time(count);
    return { ms, call };
  };
  const [whole, start] = await medians(rounds, [measure(trips), measure(firstTrips)]);
  return {
    whole: whole.ms,
    call: whole.call,
    later: ((whole.ms - start.ms) * trips) / (trips - firstTrips),
  };
}

const starters = ["interactor", "generator", "solution"].map((name) => [
  name,
  starter(`permutation/${name}.cpp`),
]);
for (const [name, source] of [...Object.entries(echoing), ...starters]) {
  writeFileSync(path.join(folder, `${name}.cpp`), source);
  sh(`g++ -std=c++20 -O2 -o ${name} ${name}.cpp`);
}
sh(`echo ${trips} >test; mkfifo pipe`);

const [piped, relayed] = inTurns(
  "./judge test <pipe | ./echo >pipe",
  "gridprobe run --interactor judge test -- ./echo",
);
reportRatio("run / two programs piped directly, ms", relayed, piped, { atMost: 2.2 });
const inPage = await withBrowser("dist", timeInPage);
reportRatio("the page / native pipes, ms", inPage.whole, piped, { atMost: 1 });
reportRatio("the same until runSource returns, ms", inPage.call, piped);
reportRatio("the same at the pace of the later trips, ms", inPage.later, piped, { atMost: 1 });

const [looped, searched] = inTurns(
  `for seed in $(seq ${cases}); do
    ./generator $((seed % 10 + 1)) $seed >test
    ./interactor test /dev/null ./ <pipe | ./solution >pipe
  done`,
  `gridprobe stress --interactor interactor --generator './generator {n} {seed}' --max-n 10 --cases ${cases} --afresh -- ./solution`,
);
reportRatio("a shell loop / stress, ms", looped, searched, { atLeast: 1.5 });
rmSync(folder, { recursive: true });
