// "Your code" as a debugger: lines, variables, debug mode, own files and drawings.
import assert from "node:assert/strict";
import { strToU8, zipSync } from "fflate";

import { browserTest, warm } from "../browser/harness/index.mjs";
import { load, openEditor, runSource, shownEditor, state, until } from "./support.mjs";

const seek = (page, step) => page.evaluate((to) => gridprobe.seek(to), step);
const calls = ({ stack }) => stack.map((each) => `${each.function}:${each.line}`).join(" ");
const litLine = (panel) => panel.locator(".own-lit").textContent();

/** Plays Last Rook. Its choice of fault is by n, which saves a compile for each. */
const cpp = `#include <bits/stdc++.h>
#include <atcoder/all>
#ifdef LOCAL
#include "../lib/debug.h"
#else
#define debug(x)
#endif
int ask(int a, int b, int c, int d) {
  std::cout << "? " << a << ' ' << b << ' ' << c << ' ' << d << std::endl;
  std::cin >> a;
  return a;
}
int n, table[2][12];
int main() {
#ifndef ONLINE_JUDGE
  freopen("in.txt", "r", stdin);
#endif
  std::cin >> n;
  int x = 1, y = 1;
  while (x < 9 && ask(x, x, 1, n)) x++;
  debug(x);
  while (y < 9 && ask(1, n, y, y)) y++;
  if (n == 3) std::vector<int>(1)[n] = 1;
  if (n == 4) scanf("%d", &x);
  if (n == 5) std::cerr << n * 500000000;
  if (n == 6) std::cerr << (1 << n * n);
  if (n == 7) [](int k) -> int { if (k < 0) return 0; }(n);
  if (n >= 8) table[1][0] = 0, table[0][12 + n / 99] = 1, x += table[1][0] + 99;
  std::cout << "! " << x << ' ' << y << std::endl;
}
`;
const header = '#define debug(x) std::cerr << "@note " #x " = " << x << std::endl\n';

browserTest("C++ shows its lines", warm, async ({ t, page, context, open }) => {
  await open("p=last-rook&rows=10,00");
  const editor = await openEditor(page);
  await editor.paste(cpp);
  await editor.press("Run");
  await editor.says("Accepted");
  const played = async (n) => {
    await page.getByRole("spinbutton", { name: /Size/ }).fill(String(n));
    await page.keyboard.press("Enter");
    await page.waitForFunction(
      (size) => gridprobe.state().n === size && gridprobe.state().verdict,
      n,
      { polling: 100 },
    );
    return seek(page, Infinity);
  };

  await t.test("with the board, the step and the log in view", async () => {
    assert.equal(calls(await seek(page, 1)), "ask:9 main:20");
    assert.match(await litLine(editor.panel), /"\? "/);
    await page.getByText("Query 1 of 4").first().waitFor();
    await page.getByRole("heading", { name: "Query log" }).waitFor();
    await editor.code.getByText("y++").click();
    assert.equal(calls(await state(page)), "ask:9 main:22");
    await editor.press("Next query");
    assert.equal((await state(page)).step, 4);
    assert.deepEqual(await editor.panel.locator(".own-counts span").allTextContents(), [
      "4×",
      "2×",
      "2×",
    ]);
  });

  await t.test("an edit puts the light out, and undoing it lights it again", async () => {
    await editor.code.press("x");
    await editor.panel.locator(".own-lit").waitFor({ state: "detached" });
    await editor.code.press("ControlOrMeta+z");
    await editor.panel.locator(".own-lit").waitFor();
  });

  await t.test("a crash and a wait point at their lines", async () => {
    await page.getByRole("tab", { name: "Setup" }).click();
    const crash = await played(3);
    assert.deepEqual([crash.verdict, calls(crash)], ["runtime-error", "main:23"]);
    assert.match(crash.message, /line 23: vector/);
    const wait = await played(4);
    assert.deepEqual([wait.verdict, calls(wait)], ["idle", "main:24"]);
  });

  await t.test("debug mode takes the visitor's header, and names each fault", async () => {
    await editor.press("Files");
    const buffer = Buffer.from(
      zipSync({ "lib-1.0/debug.h": strToU8(header), "lib-1.0/a.png": Buffer.alloc(9) }),
    );
    const [picker] = await Promise.all([
      page.waitForEvent("filechooser"),
      editor.press("Add files"),
    ]);
    await picker.setFiles({ name: "lib.zip", mimeType: "application/zip", buffer });
    await editor.panel.getByText("lib-1.0/ (1 file)").waitFor();
    await editor.panel.getByRole("switch", { name: "Debug mode" }).check();
    assert.match(
      (await played(5)).message,
      /line 25: signed overflow: 5 \* 500000000 does not fit in int/,
    );
    await editor.says("ignores this freopen");
    assert.match((await played(6)).message, /line 26: a shift by 36/);
    assert.match((await played(7)).message, /line 27: missing return/);
    const { message, queries } = await played(8);
    assert.match(message, /line 28: index 12 is outside the array int\[12\]/);
    const notes = [];
    for (let step = 1; step <= queries; step++) notes.push((await seek(page, step)).note);
    assert.match(notes.join(""), /^x = \d$/);
  });

  await t.test("a second tab has the switch and the files", async () => {
    const other = await context.newPage();
    await other.goto(page.url());
    const { panel } = await openEditor(other);
    assert.ok(await panel.getByRole("switch").isChecked());
    await panel.getByRole("button", { name: "Files (1)" }).waitFor();
    await panel.getByRole("switch").uncheck();
    await editor.panel.getByRole("switch", { checked: false }).waitFor();
    await other.close();
  });

  await t.test("a search for a larger failure tries it with checks", async () => {
    await page.getByRole("tab", { name: "Step" }).click();
    await page.getByRole("button", { name: "Find a larger failing grid…" }).click();
    await page.getByRole("dialog").waitFor();
    await page.keyboard.type("9\n");
    await editor.says("Run again with checks, it stops here: index 12");
    const { verdict, n, stack } = await state(page);
    assert.deepEqual([verdict, n, stack.length], ["wrong-answer", 9, 2]);
  });

  await t.test(
    "what was compiled beforehand links, and a large array keeps its values",
    async () => {
      const source = `#include <bits/stdc++.h>
      using namespace std;
      int mostly_zero[3000000] = {7}, zero[3000000], last = 9;
      template <class Number, class Engine> bool rolls() {
        Engine engine(1);
        return uniform_int_distribution<Number>(4, 5)(engine) / 2 == 2;
      }
      int main() {
        char sign;
        string word, line;
        istringstream in(" ? two more words");
        getline(in >> sign >> word, line);
        set<int> kept{1, 2, 3};
        kept.erase(2);
        int n;
        cin >> n;
        mostly_zero[n] = zero[n] = last;
        cerr << sign << word << line << endl;
        assert(sign + word + line == "?two more words" && *next(kept.begin()) == 3);
        assert((rolls<int, mt19937>() && rolls<int, mt19937_64>()));
        assert((rolls<long long, mt19937>() && rolls<long long, mt19937_64>()));
        return accumulate(mostly_zero, end(mostly_zero), 0) + accumulate(zero, end(zero), 0);
      }`;
      await load(page, "p=down-or-right&n=4");
      assert.match((await runSource(page, "cpp", source)).message, /exit code 25\b/);
      const huge = await runSource(page, "cpp", "int a[24000][24000]; int main() {}");
      assert.match(huge.message, /ran out of memory. Look for a static array/);
    },
  );
});

const python = `import sys
from math import *
from lib import LIMIT

def ask(*row):
    print("?", *row, flush=True)
    return int(input())

n = int(input())
table = [[0] * 999 for _ in range(999)]
print("@phase 行", file=sys.stderr)
for row in range(1, LIMIT):
    print(f"@note <b>Row</b> {row}\\n@cell {row} 1 green 甲", file=sys.stderr)
    table[0][0] += ask(1, 1, 1, n)
1 // (n - 4)
`;

browserTest("Python shows its variables and drawings", warm, async ({ t, page, open }) => {
  await open("p=last-rook&rows=1000,0100,0010,0000");
  const run = (limit) =>
    page.evaluate(
      (args) => gridprobe.runSource("python", ...args),
      [python, { files: { "lib.py": `LIMIT = ${limit}` } }],
    );

  await t.test("at each query, and at a crash", async () => {
    assert.equal(calls(await run(4)), "<module>:15");
    const second = await seek(page, 2);
    const { table, ...others } = second.variables;
    assert.deepEqual(others, { row: "(1, 1, 1, 4)", LIMIT: "4", n: "4", "global.row": "2" });
    assert.match(table, /^\[\[1, 0, .{150,220}…\]$/);
    assert.deepEqual(
      [calls(second), second.note, second.phase, second.marks],
      ["ask:6 <module>:14", "<b>Row</b> 2", "行", 2],
    );
    await page.getByText("<b>Row</b> 2").first().waitFor();
    assert.equal(await page.getByText("甲", { exact: true }).count(), 2);
  });

  await t.test("the editor marks what changed, and counts a surplus by line", async () => {
    await run(30);
    const editor = await openEditor(page);
    await editor.press("Show that code");
    await editor.says("line 14: 21");
    assert.equal(
      await editor.panel.locator("dl > :has(mark) dt").allTextContents().then(String),
      "table,global.row",
    );
  });

  await t.test("a reload keeps the lines and the variables", async () => {
    await seek(page, 5);
    await page.waitForURL(/step=5$/);
    await page.reload();
    await shownEditor(page);
    const shown = await state(page);
    assert.deepEqual([calls(shown), shown.variables["global.row"]], ["ask:6 <module>:14", "5"]);
    await run(30);
  });

  await t.test("a link keeps the drawings, and a new grid runs with the same files", async () => {
    const link = await page.evaluate(() => gridprobe.link());
    await page.getByRole("application").press("r");
    await until(page, "verdict", "query-limit");
    await open(new URL(link).hash.slice(1));
    const { note, marks, stack, variables } = await seek(page, 3);
    assert.deepEqual([note, marks, stack, variables], ["<b>Row</b> 3", 3, [], {}]);
  });

  await t.test("fractions and decimals show their values", async () => {
    const source = `from fractions import Fraction
from decimal import Decimal
third, eighth = Fraction(2, 6), Decimal(1) / 8
print("? 1 1 1 1", flush=True)
input()`;
    await runSource(page, "python", source);
    assert.deepEqual((await seek(page, 1)).variables, { third: "1/3", eighth: "0.125" });
  });

  await t.test("a flood is cut with a notice, and bad files are refused", async () => {
    await load(page, "p=last-rook&n=4");
    const flood = 'import os\nos.write(2, b"x" * 2**20 + b"\\n" + b"@cell 1 1\\n" * 50_001)';
    assert.equal((await runSource(page, "python", flood)).marks, 50_000);
    await page.getByText("drew more than a run keeps").waitFor();
    for (const [files, reason] of [
      [{ "../a.py": "" }, /cannot be a file/],
      [
        Object.fromEntries(Array.from({ length: 501 }, (_, i) => [`${i}.py`, ""])),
        /passes the limit/,
      ],
      [{ "a.py": "#".repeat(2 ** 20 + 1) }, /passes the limit/],
    ]) {
      await assert.rejects(
        page.evaluate((own) => gridprobe.runSource("python", "", { files: own }), files),
        reason,
      );
    }
  });
});
