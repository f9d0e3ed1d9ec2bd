// One visit with Python, which unlike C++ can reach the worker that it runs in.
import assert from "node:assert/strict";

import { browserTest, warm } from "../browser/harness/index.mjs";
import { reachOut, requests, startWitness } from "../engines/guards.mjs";
import { gridprobe, load, openEditor, runSource, state, watchDownloads } from "./support.mjs";

browserTest("Python in the sandbox", warm, async ({ t, page, context, open, allowErrors }) => {
  await open("p=down-or-right&n=4");
  const source =
    "import sys\nprint('thinking', file=sys.stderr)\nprint('? 1 1 4 4', flush=True)\n[][0]\n";
  const ran = await runSource(page, "python", source);
  const link = await page.evaluate(() => window.gridprobe.link());
  const saved = JSON.parse(await gridprobe(["run", "down-or-right", link, "--save", "-"]));

  await t.test("a crash names its line, and stderr stands by its query", async () => {
    assert.match(ran.message, /after query 1: line 4: IndexError/);
    await page.evaluate(() => window.gridprobe.seek(1));
    await page.getByText("thinking").first().waitFor({ state: "attached" });
    const { verdict, message } = await runSource(page, "python", "n = 1\nprint(n");
    assert.equal(verdict, "compile-error");
    assert.match(message, /line 2: SyntaxError/);
    assert.equal((await runSource(page, "python", "import numpy")).verdict, "browser-limit");
  });

  await t.test("each starter plays by the rules", async () => {
    const editor = await openEditor(page);
    await editor.press("Python");
    for (const { id } of JSON.parse(await gridprobe(["list", "--json"])).problems) {
      await load(page, `p=${id}`);
      await editor.press("Run");
      await editor.says(/^(Accepted|Wrong answer|Too many queries)$/);
    }
    await load(page, "p=down-or-right");
    await editor.paste("input()\nprint('? 1 1 12', flush=True)\ninput()");
    await editor.press("Run");
    await editor.says("The query has 3 of its 4 numbers.");
    await editor.paste("import this_is_my_draft");
  });

  await t.test(
    "the worker reaches neither a server nor storage, though the page does",
    async () => {
      const { seen, url } = await startWitness(t);
      allowErrors(new RegExp(new URL(url).host));
      allowErrors(/^Uncaught: $/); // Chromium reports one of the refusals as an error with no stack.
      const worker = page.workers().find((each) => each.url().startsWith("data:"));
      assert.deepEqual(await worker.evaluate(reachOut, { url, mark: "worker" }), []);
      const fetching = `import urllib.request\nurllib.request.urlopen("${url}/python", timeout=1)`;
      await runSource(page, "python", fetching);
      assert.deepEqual(seen(), []);

      const marks = (await page.evaluate(reachOut, { url, mark: "page" })).join();
      assert.match(marks, /gridprobe-runtimes/);
      assert.doesNotMatch(marks, /worker/);
      assert.deepEqual(seen(), requests);
    },
  );

  await t.test("a link replays with no interpreter, and its code spares the draft", async () => {
    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
    const downloads = watchDownloads(context);
    assert.equal(saved.recording.source, undefined, "the source is left out unless asked for");
    saved.recording.source = { language: "python", code: "from_a_link = 1" };
    const json = await gridprobe(
      ["run", "down-or-right", "-", "--json", "--link"],
      JSON.stringify(saved),
    );
    await open(new URL(JSON.parse(json).link).hash.slice(1));
    const { verdict, queries } = await state(page);
    assert.deepEqual([verdict, queries], ["runtime-error", 1]);

    const editor = await openEditor(page);
    assert.equal(await editor.code.innerText(), "from_a_link = 1");
    assert.ok(await editor.panel.getByRole("button", { name: "Find a failing grid" }).isDisabled());
    await editor.code.press("x");
    await editor.press("Back to my draft");
    assert.equal(await editor.code.innerText(), "import this_is_my_draft");
    const stored = await page.evaluate(() => Object.values(localStorage));
    assert.ok(stored.includes("import this_is_my_draft"));
    assert.deepEqual(downloads, []);
  });
});
