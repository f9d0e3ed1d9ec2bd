// One visit with C++, since loading the compiler is the slow part.
import assert from "node:assert/strict";

import { browserTest, warm } from "../browser/harness/index.mjs";
import {
  gridprobe,
  load,
  openEditor,
  readProgram,
  state,
  until,
  watchDownloads,
} from "./support.mjs";

browserTest("C++ in the editor", warm, async ({ t, page, context, open }) => {
  const downloads = watchDownloads(context);
  await open("p=down-or-right&n=8");
  const editor = await openEditor(page);
  const dialog = page.getByRole("dialog", { name: "Find a failing grid" });

  await t.test("the size is stated first, and an error is marked on its line", async () => {
    await editor.panel.getByText(/downloads the C\+\+ compiler \(\d\d MB\)/).waitFor();
    assert.deepEqual(downloads, []);
    // The verdict must come while the precompiled header is withheld.
    const withheld = new Promise((resolve) => void context.route("**/clang-header*", resolve));
    await editor.paste("#include <cstdio>\nlong n;\nint main() { oops(); }");
    await editor.code.press("ControlOrMeta+Enter");
    await editor.status.getByRole("progressbar").waitFor();
    await editor.says("undeclared identifier 'oops'");
    await (await withheld).continue();
    await editor.says("“long” has 32 bits");
    assert.equal((await state(page)).verdict, "compile-error");
    const marked = await editor.code.locator(".cm-lintRange-error").allInnerTexts();
    assert.equal(marked.join(""), "int main() { oops(); }");
    await editor.panel.getByText("Ctrl+Enter runs it").waitFor();
  });

  await t.test("Stop ends an endless loop, and the next run works", async () => {
    await editor.paste(readProgram("down-or-right/faults.cpp"));
    await editor.press("Run");
    await page.locator("iframe").waitFor({ state: "attached" });
    await editor.press("Stop");
    await editor.says("Stopped");
    assert.equal(await page.locator("iframe").count(), 0);

    await load(page, "p=down-or-right&n=19");
    await editor.status.evaluate((status) => {
      new MutationObserver(
        () => (window.compiled ||= status.textContent.includes("Compiling")),
      ).observe(status, { childList: true, subtree: true });
    });
    await editor.press("Run");
    await editor.says("Accepted");
    assert.equal(
      await page.evaluate(() => window.compiled),
      false,
      "another grid needs no compile",
    );
  });

  await t.test("each starter plays by the rules, and the search finds where it fails", async () => {
    const { problems } = JSON.parse(await gridprobe(["list", "--json"]));
    for (const { id } of problems) {
      await load(page, `p=${id}`);
      await editor.press("Starter code");
      await editor.press("Find a failing grid");
      await dialog.waitFor({ state: "detached" });
      await editor.says(/Found after \d/);
      const { verdict, n, step, queries } = await state(page);
      assert.match(verdict, /^(wrong-answer|query-limit)$/, id);
      assert.ok(n <= 12, `${id} shrinks to n = ${n}`);
      assert.equal(step, queries);
    }
  });

  await t.test("a right program gets a plot", async () => {
    await load(page, "p=down-or-right");
    await editor.paste(readProgram("down-or-right/c_style.cpp"));
    await editor.press("Find a failing grid");
    await page.locator("iframe").nth(1).waitFor({ state: "attached" });
    await dialog.getByRole("img").waitFor();
    const row = (name) => dialog.getByRole("row", { name }).getByRole("cell").innerText();
    assert.deepEqual([await row("Limit"), await row("Your program")], ["2,000", "998"]);
    await dialog.getByRole("button", { name: "Close" }).click();
  });

  await t.test("a search blames nothing on what an earlier run left in memory", async () => {
    await editor.paste(`#include <cstdlib>
      #define main solve
      ${readProgram("down-or-right/c_style.cpp").replace(/\}\s*$/, "return n; }")}
      #undef main
      int main() {
        static int runs;
        volatile char deep[1 << 19], *heap = (char*)malloc(300000);
        if (runs++ || heap[200000]++ || deep[0]++ || deep[sizeof deep - 1]++) return 3;
        return solve() == 4 ? 4 : 0;
      }`);
    await editor.press("Find a failing grid");
    await editor.says("smallest failing grid");
    assert.doesNotMatch(await editor.status.innerText(), /passed when run again/);
    assert.match((await state(page)).message, /exit code 4/);
  });

  await t.test("the compiler is downloaded once", async () => {
    await open();
    const compiler = page.waitForEvent("worker");
    await (await openEditor(page)).panel.getByText("Ctrl+Enter runs it").waitFor();
    await compiler; // It starts ahead of any run.
    assert.deepEqual(downloads.toSorted(), ["clang", "clang-header", "clang-sysroot"]);
  });
});

browserTest(
  "the search works on built-in solvers, and can be cancelled",
  async ({ page, context, open }) => {
    const downloads = watchDownloads(context);
    const dialog = page.getByRole("dialog", { name: "Find a failing grid" });
    const search = () => page.getByRole("button", { name: "Find a failing grid" }).click();

    await open("p=down-or-right&n=20&solver=forward-only");
    await search();
    await until(page, "n", 3);
    const { verdict, solver, step, queries } = await state(page);
    assert.deepEqual([verdict, solver, step], ["invalid-query", "forward-only", queries]);

    await load(page, "p=down-or-right&n=20");
    await search();
    await dialog.getByText("passed so far").waitFor();
    await dialog.getByRole("button", { name: "Cancel" }).click();
    await dialog.waitFor({ state: "detached" });
    await Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
    assert.equal((await state(page)).n, 20);
    assert.deepEqual(downloads, []);
  },
);
