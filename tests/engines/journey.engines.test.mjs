// One short visit, the same in each engine.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Key } from "selenium-webdriver";

import { Picture, similar } from "../browser/harness/picture.mjs";
import { serveFolder, servePages } from "../browser/harness/server.mjs";
import { readProgram } from "../runner/support.mjs";
import { engines, launch } from "./browsers.mjs";
import { cpuLoad } from "./cpu.mjs";
import { reachOut, requests, startWitness } from "./guards.mjs";
import { cpp, endlessPython } from "./programs.mjs";
import { Visitor } from "./visitor.mjs";

const dist = path.resolve(import.meta.dirname, "../../dist");
const rows = "0010,1000,1110,0000";
const sample = `p=down-or-right&rows=${rows}`;
const wall = [0x35, 0x3d, 0x52];

const wallPixels = (png) => new Picture(png).count((colour) => similar(colour, wall));

/** In per cent of a core. A loop gets more than this even on a crowded machine. */
const atRest = 10;
const comesToRest = (visitor) =>
  visitor.until(async () => (await cpuLoad()) < atRest, "the browser to come to rest");

const steps = {
  async "keys step through a run"({ visitor, site, engine }) {
    await visitor.open(`${site}#${sample}&view=truth`);
    await visitor.type(Key.ARROW_RIGHT, Key.ARROW_RIGHT, Key.ARROW_RIGHT, Key.ARROW_LEFT);
    await visitor.sees("Query 2 of 6");
    await visitor.type(Key.END);
    await visitor.sees("The answer is right");
    assert.ok(wallPixels(await visitor.screenshot(`${engine} board`)) > 10_000, "walls are drawn");
  },

  async "a game is played by hand"({ visitor }) {
    await visitor.press("Play by hand");
    await visitor.drag([1, 1]);
    await visitor.drag([2, 4]);
    await visitor.press("Answer");
    await visitor.drag([1, 1], [1, 2], [2, 2], [2, 4], [4, 4]);
    await visitor.press("Submit");
    const { solver, queries, verdict } = await visitor.state();
    assert.deepEqual([solver, queries, verdict], ["hand", 1, "accepted"]);
  },

  async "Share gives a picture, and a link that opens"({ visitor, engine }) {
    const shared = await visitor.load(`${sample}&view=truth&step=3`);
    await visitor.press("Share");
    const link = await (await visitor.find("input, textarea", "Link")).getProperty("value");
    // WebDriver has no downloads, so the file is taken from the link that would save it.
    await visitor.evaluate(() => {
      window.saved = new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = async function () {
          resolve([...new Uint8Array(await (await fetch(this.href)).arrayBuffer())]);
        };
      });
    });
    await visitor.press("PNG");
    assert.ok(wallPixels(Buffer.from(await visitor.evaluate(() => window.saved))) > 10_000);
    await visitor.screenshot(`${engine} share`);

    await visitor.open(link);
    const { grid, step } = await visitor.state();
    assert.deepEqual([grid, step], [shared.grid, 3]);
  },

  async "a figure plays in an article on another origin"({ t, visitor, site, engine }) {
    const article = await servePages({
      "index.html": `<!doctype html><script src="${site}grid-probe.js"></script>
        <body style="max-width: 640px"><grid-probe p="down-or-right" rows="${rows}"></grid-probe>`,
    });
    t.after(article.close);
    await visitor.driver.get(article.url);
    const figure = await visitor.find("grid-probe");
    assert.equal((await visitor.evaluate((one) => one.seek(2), figure)).step, 2);
    const frame = await visitor.evaluate((one) => one.shadowRoot.querySelector("iframe"), figure);
    // A press may miss while the figure is still taking its height.
    await visitor.until(async () => {
      await visitor.pressInFrame(frame, "Next");
      return (await visitor.evaluate((one) => one.state(), figure)).step > 2;
    }, "the next step");
    await visitor.screenshot(`${engine} figure`);
  },

  async "C++ runs, and is stopped at its time limit"({ visitor, site, engine }) {
    await visitor.open(`${site}#p=down-or-right&n=12`);
    const right = await visitor.runSource("cpp", cpp);
    assert.equal(right.verdict, "accepted", right.error);
    const { stack } = await visitor.evaluate(() => gridprobe.seek(1));
    const places = stack.map((each) => `${each.function}:${each.line}`).join(" ");
    assert.equal(places, engine === "WebKit" ? "main:0" : "ask:7 main:14");
    await visitor.load("p=down-or-right&n=499");
    const { verdict, queries } = await visitor.runSource("cpp", cpp);
    assert.deepEqual([verdict, queries], ["time-limit", 1]);
    await comesToRest(visitor);
  },

  async "a brought interactor plays a solution"({ visitor }) {
    const judge =
      "import sys\nfor n in range(3):\n    print(n, flush=True)\n    assert input() == str(n)";
    await visitor.evaluate((files) => gridprobe.openProblem({ files }), {
      "interactor.py": judge,
      "1.in": "",
    });
    const echo =
      '#include <cstdio>\nint main() { for (int n; scanf("%d", &n) == 1;) printf("%d\\n", n), fflush(stdout); }';
    const { verdict, queries, message, error } = await visitor.runSource("cpp", echo);
    assert.deepEqual([verdict, queries], ["accepted", 3], error ?? message);
    await visitor.load("p=down-or-right&n=499");
  },

  async "a search finds where a program fails"({ visitor, engine }) {
    await visitor.press("Your code");
    await visitor.paste(cpp);
    await visitor.press("Find a failing grid");
    await visitor.until(async () => (await visitor.state()).n < 12, "a failing grid");
    assert.equal((await visitor.state()).verdict, "wrong-answer");
    await visitor.screenshot(`${engine} editor`);
  },

  async "Python runs, and Stop frees its core"({ visitor }) {
    await visitor.load("p=down-or-right&n=12");
    const right = await visitor.runSource("python", readProgram("down-or-right/fast_io.py"));
    assert.equal(right.verdict, "accepted", right.error);
    assert.ok((await visitor.evaluate(() => gridprobe.seek(1))).stack[0].line > 0);
    await visitor.load("p=battleship"); // Its time limit leaves the longest to press Stop.
    await visitor.press("Python");
    await visitor.paste(endlessPython);
    await visitor.press("Run");
    await visitor.sees("Running");
    assert.ok((await cpuLoad()) > atRest, "the loop is seen to run");
    await visitor.press("Stop");
    await comesToRest(visitor);
  },

  async "the sandbox reaches neither a server nor storage"({ t, visitor, site }) {
    await visitor.open(`${site}#${sample}`);
    const [forPage, forWorker] = [await startWitness(t), await startWitness(t)];
    await visitor.evaluate(reachOut, { url: forPage.url, mark: "page" });
    assert.deepEqual(forPage.seen(), requests);

    // Python can do whatever its worker can. So the probe takes the place of the worker's script.
    const probe = `const marks = await (${reachOut})({ url: "${forWorker.url}", mark: "worker" });
      pagePort.postMessage({ type: "failed", reason: "found " + JSON.stringify(marks) });`;
    await visitor.evaluate((script) => {
      const real = fetch;
      window.fetch = async (url, options) =>
        /player\.worker/.test(url) ? new Response(script) : real(url, options);
    }, probe);
    for (const run of ["first", "next, which could find what the first left"]) {
      assert.match((await visitor.runSource("python", "")).error, /found \[\]/, run);
    }
    assert.deepEqual(forWorker.seen(), []);
    const marks = (await visitor.evaluate(reachOut, { url: forPage.url, mark: "page" })).join();
    assert.match(marks, /page in caches.*page in indexedDB/);
    assert.doesNotMatch(marks, /worker/);
  },

  // Last, since in WebKit it costs the browser a core.
  async "a loop inside a built-in ends, or the visitor is told"({ visitor, site, engine }) {
    await visitor.open(`${site}#${sample}`);
    assert.equal((await visitor.runSource("python", "sum(range(10**15))")).verdict, "time-limit");
    if (engine === "WebKit") await visitor.sees("cannot stop a loop");
    else await comesToRest(visitor);
  },
};

for (const engine of Object.keys(engines)) {
  test(engine, { timeout: 600_000 }, async (t) => {
    assert.ok(existsSync(dist), "There is no dist/ to test. Run ./build_wasm.sh first.");
    const server = await serveFolder(dist);
    t.after(server.close);
    const visitor = new Visitor(await launch(t, engine));
    for (const [name, step] of Object.entries(steps)) {
      await t.test(`${engine}: ${name}`, (t) =>
        step({ t, visitor, site: server.url, engine }).catch(async (error) => {
          await visitor.screenshot(`${engine} failed ${name}`);
          throw error;
        }),
      );
    }
  });
}
