// Two programs against each other in the page, and whose fault it is when one fails.

import assert from "node:assert/strict";
import { browserTest, warm } from "../browser/harness/index.mjs";
import { runSource, until } from "../runner/support.mjs";
import { openProblem, permutation, starter } from "./support.mjs";

browserTest(
  "every pairing of languages plays, with lines on both sides",
  warm,
  async ({ t, page, open }) => {
    await open();
    for (const judge of ["cpp", "py"]) {
      await openProblem(page, permutation(judge));
      for (const [language, extension, line] of [
        ["cpp", "cpp", 5],
        ["python", "py", 5],
      ]) {
        const { problem, verdict, queries, grid } = await runSource(
          page,
          language,
          starter(`permutation/solution.${extension}`),
        );
        assert.deepEqual(
          [problem, verdict, queries, grid],
          ["own", "accepted", 15, "8\n5 2 7 1 8 4 6 3\n"],
        );
        const { stack, phase, variables } = await page.evaluate(() => window.gridprobe.seek(2));
        assert.deepEqual([stack[0], phase], [{ function: "is_less", line }, "Insert element 3"]);
        assert.equal(variables.n, language === "python" ? "8" : undefined);
      }
      await page.getByRole("heading", { name: "Interactor" }).getByRole("button").click();
      assert.match(await page.locator(".own-lit").textContent(), /"YES"/);
    }

    await t.test("a long log shows the queries around any step", async () => {
      await openProblem(page, {
        "interactor.py": "for i in range(600): print(input(), flush=True)",
        "1.in": "",
      });
      await runSource(page, "python", "for i in range(600): print(i, flush=True); input()");
      const log = page.getByRole("group", { name: "Query log" });
      const numbers = async () => (await log.locator("small").allTextContents()).map(Number);
      for (const [step, first, last] of [
        [0, 0, 199],
        [200, 100, 299],
        [600, 401, 600],
      ]) {
        await page.evaluate((to) => window.gridprobe.seek(to), step);
        const shown = await numbers();
        assert.deepEqual([shown[0], shown.at(-1)], [first, last]);
      }
      await log.getByRole("button", { name: "Earlier queries" }).click();
      await until(page, "step", 400);
      assert.equal((await numbers())[0], 300);
    });
  },
);

const guessing = `import sys
print(9, flush=True)
while (guess := sys.stdin.readline().strip()) != "3":
    if not guess.isdigit():
        sys.exit("wrong answer bad guess")
    print("no", flush=True)
print("points 0.5 close", file=sys.stderr)
open(sys.argv[2], "w").write(guess)
sys.exit(7)
`;
const say = (text) => `print(${text}, flush=True)\n`;

browserTest(
  "the first cause wins, and a broken judge is not the solution's fault",
  warm,
  async ({ page, open }) => {
    await open();
    const faults = [
      [guessing, `${say(-1)}1 / 0`, "wrong-answer", /bad guess/],
      [guessing, `${say(-1)}while True: pass`, "wrong-answer", /bad guess/],
      [guessing, `${say(1)}1 / 0`, "runtime-error", /line 2: ZeroDivisionError/],
      [
        guessing,
        `${say(3)}exit(4)`,
        "runtime-error",
        /exit code 4\. The interactor had no objection/,
      ],
      [guessing, "input(); print(3)", "accepted", /points 0.5/],
      [guessing, "import os; os.read(0, 9); os.read(0, 9)", "idle", /interactor spoke last: “9”/],
      [
        guessing,
        "f = open(0); f.readline(); print(4, end='', flush=True); f.read()",
        "idle",
        /solution spoke last: “4”/,
      ],
      [guessing, "def (", "compile-error", /SyntaxError/],
      [
        "import sys\nwhile sys.stdin.read(1 << 20): pass",
        "while True: print('x' * 2 ** 20)",
        "protocol-error",
        /64 MB/,
      ],
      ["print(int('x'))", "input()", "judge-error", /interactor crashed: line 1: ValueError/],
      ["def (", "input()", "judge-error", /interactor does not compile/],
      ["while True: pass", "input()", "judge-error", /interactor passed its time limit/],
      [
        // It hangs just after the last event that is reported by itself.
        `for _ in range(502): ${say(1).trim()}; input()\nwhile True: pass`,
        `while input(): ${say(1)}`,
        "judge-error",
        /interactor passed its time limit/,
      ],
    ];
    for (const [judge, solution, verdict, message] of faults) {
      await openProblem(page, {
        "interactor.py": judge,
        "1.in": "",
        "gridprobe.yaml": `time_limit: ${verdict === "protocol-error" ? 20 : 0.1}`,
      });
      const state = await runSource(page, "python", solution);
      assert.equal(state.verdict, verdict, `${solution}: ${state.message}`);
      assert.match(state.message, message);
      assert.equal(state.score, verdict === "accepted" ? 0.5 : null);
    }

    const files = {
      "interactor.py": guessing,
      "1.in": "5",
      "checker.py": "import sys\nsys.exit('wrong answer ' + open(sys.argv[2]).read())",
    };
    await openProblem(page, files);
    assert.match(
      (await runSource(page, "python", say(3))).message,
      /checker rejects.*wrong answer 3/,
    );
    await openProblem(page, { ...files, "validator.py": "assert input() == '4', 'not four'" });
    assert.match((await runSource(page, "python", say(3))).message, /validator refuses.*not four/);
    await assert.rejects(openProblem(page, { "../interactor.py": "" }), /leads out of the package/);
  },
);
