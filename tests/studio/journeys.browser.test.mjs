// A brought problem, with the rest of the page: storage, tabs, links, embeds and the command.

import { zipSync } from "fflate";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible } from "../browser/harness/axe.mjs";
import { browserTest, phone, warm } from "../browser/harness/index.mjs";
import { gridprobe, state, until, watchDownloads } from "../runner/support.mjs";
import { atRest, downloaded, drop, openProblem, permutation, press, starter } from "./support.mjs";

const code = (page) => page.locator("#studio .cm-content");

browserTest(
  "a missing testlib.h is asked for, and another file is refused",
  async ({ page, open }) => {
    await open();
    await openProblem(page, { "interactor.cpp": '#include "testlib.h"\n', "1.in": "1\n" });
    await press(page, "Play by hand");
    const [picker] = await Promise.all([
      page.waitForEvent("filechooser"),
      press(page, "Choose testlib.h"),
    ]);
    await picker.setFiles({
      name: "other.h",
      mimeType: "text/plain",
      buffer: Buffer.from("int a;"),
    });
    await page.getByText("“other.h” is not testlib.h.").waitFor();
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    await page.getByText("Nothing was run, since testlib.h is missing.").waitFor();
  },
);

browserTest(
  "a starter is edited, searched, kept, tabled and downloaded",
  warm,
  async ({ page, context, site, open }) => {
    await open();
    await press(page, "Your own problem");
    await page.getByRole("combobox", { name: "Language" }).selectOption("Python");
    await page.getByRole("button", { name: "Guess a number" }).click();
    await press(page, "Run");
    await until(page, "verdict", "accepted");
    await assertAccessible(page);

    const other = await context.newPage();
    await other.goto(`${site}index.html#p=own`);
    await code(other).waitFor();
    await page.bringToFront();
    await code(page).press("ControlOrMeta+Home");
    for (let line = 1; line < 4; line++) await page.keyboard.press("ArrowDown");
    await page.keyboard.type("low = 1 if high < 5 else high + 1\n");
    assert.equal((await state(page)).verdict, null, "a verdict goes with its source");
    await code(other).getByText("if high < 5").waitFor();
    await other.close();

    await press(page, "Find a failing test");
    await page.getByText("It fails at n = 5").waitFor();
    const { grid, verdict } = await state(page);
    assert.match(`${verdict} on ${grid}`, /^wrong-answer on 5 \d\n$/);
    await page.keyboard.press("ArrowLeft");
    await page.waitForFunction(() => location.hash.slice(1) === window.gridprobe.state().fragment);
    const before = await state(page);
    await page.reload();
    await until(page, "problem", "own");
    assert.deepEqual({ ...(await state(page)), framesDrawn: 0 }, { ...before, framesDrawn: 0 });

    await press(page, "Table");
    await drop(page.getByRole("dialog"), { "=right.py": starter("number/solution.py") });
    await page.getByRole("rowheader", { name: "=right.py" }).waitFor();
    await press(page, "Run all");
    await page.getByText("Wrong answer · but it promises accepted").waitFor();
    const csv = readFileSync(await downloaded(page, () => press(page, "Export CSV")), "utf8");
    assert.match(csv, /"drafts\/=right.py","secret\/1",accepted,5/);
    await assertAccessible(page);
    await page.getByRole("button", { name: /=right.py on secret\/1/ }).click();
    await until(page, "verdict", "accepted");

    const zip = await downloaded(page, () => press(page, "Download"));
    const { programs } = JSON.parse(await gridprobe(["table", zip, "--json"]));
    assert.deepEqual(
      programs.map(({ verdict }) => verdict),
      ["wrong-answer", "accepted"],
    );

    await page.goBack();
    await until(page, "problem", "down-or-right");
    await page.goForward();
    await until(page, "problem", "own");
  },
);

browserTest(
  "on a phone a dropped zip is played by hand, through Undo and a reload",
  phone,
  async ({ page, open }) => {
    await open();
    const random =
      "import random\nsecret = random.getrandbits(40)\nprint(secret, flush=True)\nwhile input() != '!':\n    print(secret, flush=True)\n";
    const bytes = (text) => new TextEncoder().encode(text);
    await drop(page.locator("body"), {
      "p.zip": [...zipSync({ "p/interactor.py": bytes(random), "p/1.in": bytes("3\n1 2 3") })],
    });
    await press(page, "Setup");
    await press(page, "Play by hand");
    const type = async (line) => {
      await page.getByRole("textbox", { name: "Type a line" }).fill(line);
      await page.keyboard.press("Enter");
      await atRest(page);
    };
    await type("？ １");
    await type("? 2");
    await press(page, "Take back the last line");
    await until(page, "queries", 1);
    const { query, reply, verdict, solver } = await state(page);
    assert.deepEqual([query, verdict, solver], ["? 1", null, "hand"]);
    await page.reload();
    await type("? 3");
    assert.equal((await state(page)).reply, reply);
    await type("!");
    assert.equal((await state(page)).verdict, "accepted");
    assert.equal(
      await page.evaluate(() => document.querySelector("#studio").scrollWidth),
      phone.viewport.width,
    );
  },
);

browserTest(
  "a link replays and embeds with no compiler, and runs only when asked",
  warm,
  async ({ page, context, site, open, serve }) => {
    await open();
    await openProblem(page, {
      ...permutation("py"),
      "mine.py": starter("permutation/solution.py"),
    });
    await page.getByRole("combobox", { name: "A query's numbers are" }).selectOption("indices");
    await press(page, "Run");
    await until(page, "verdict", "accepted");
    await page.evaluate(() => window.gridprobe.seek(3));
    await press(page, "Share");
    const snippet = (name) => page.getByRole("textbox", { name, exact: true }).inputValue();
    const [bare, element] = [await snippet("Link"), await snippet("Live figure")];
    await page.getByRole("checkbox", { name: "Include the problem's files" }).check();
    const whole = await snippet("Link");
    const saved = readFileSync(
      await downloaded(page, () => page.getByRole("button", { name: "Saved run" }).click()),
      "utf8",
    );
    await assertAccessible(page);

    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
    const downloads = watchDownloads(context);
    await open(bare.split("#")[1]);
    const shown = await state(page);
    assert.deepEqual(
      [shown.verdict, shown.recorded, shown.step, shown.stack, shown.m],
      ["accepted", true, 3, [], 8],
    );
    await page.getByText("As recorded, not judged here").waitFor();
    await assert.rejects(
      page.evaluate(() => window.gridprobe.runSource("python", "")),
      /without its interactor/,
    );
    await assert.rejects(
      page.evaluate((link) => window.gridprobe.load(link), bare.slice(0, -60)),
      /cut off/,
    );

    await page.goto(
      `${await serve({ "index.html": `<!doctype html><link rel="icon" href="data:,">${element}` })}index.html`,
    );
    const moved = await page.evaluate(() =>
      customElements
        .whenDefined("grid-probe")
        .then(() => document.querySelector("grid-probe").seek(1)),
    );
    assert.deepEqual([moved.problem, moved.query, moved.reply], ["own", "? 2 1", "YES"]);

    await open();
    await drop(page.locator("body"), { "run.json": saved });
    await until(page, "step", 3);
    await open(whole.split("#")[1]);
    await page.getByText("Nothing runs until you ask").waitFor();
    assert.equal((await state(page)).stack[0].line, 5);
    assert.deepEqual(downloads, []);
    await press(page, "Run");
    await until(page, "recorded", false);

    await press(page, "Choose a problem");
    await page.getByRole("button", { name: "Down or Right" }).click();
    await until(page, "problem", "down-or-right");
    assert.ok(page.url().startsWith(site) && !page.url().includes("p=own"));
  },
);

browserTest(
  "dropped solutions make a table for a built-in problem",
  warm,
  async ({ page, open }) => {
    await open("p=down-or-right&n=4");
    const files = {
      "=a.py": "input()\nprint('! DR')",
      "open.txt": "2\r\n..\r\n..",
      "blocked.in": "..\n#.",
      "bad.txt": "2\n.#\n#.",
    };
    await drop(page.locator("body"), files);
    await page.getByRole("alert").getByText("bad.txt:").waitFor();
    await press(page, "Run all");
    await page.getByRole("button", { name: "=a.py on open: Accepted" }).waitFor();
    assert.match(
      readFileSync(await downloaded(page, () => press(page, "Export CSV")), "utf8"),
      /"'=a.py","blocked",wrong-answer/,
    );
    await page.getByRole("button", { name: "=a.py on blocked" }).click();
    await until(page, "verdict", "wrong-answer");
    assert.equal((await state(page)).grid, "2\n..\n#.\n");
  },
);
