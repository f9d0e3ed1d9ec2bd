// A bad connection, a damaged cache, a new release and a sleeping laptop are never the program's fault.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";

import sirv from "sirv";

import { browserTest, dist } from "../browser/harness/index.mjs";
import { openEditor, readProgram, runSource, state } from "./support.mjs";

const solution = readProgram("down-or-right/fast_io.py");

const forEver = { "Cache-Control": "max-age=31536000, immutable" };
const send = (type, body) => (response) =>
  response.writeHead(200, { ...forEver, "Content-Type": type }).end(body);
const loginPage = send("text/html", "<!doctype html><p>Please log in");
const gone = (response) => response.writeHead(404).end();
const hang = (response) => response.writeHead(200, { "Content-Length": 1000 }).write("\0");
const cut = (response) =>
  response.writeHead(200, { "Content-Length": 1000 }).write("\0", () => response.destroy());

/** Serves dist/, but for the files that `spoil` names. Playwright's routes would skip the HTTP cache. */
async function visitFlakySite({ t, page, allowErrors }) {
  const files = sirv(dist, { dev: true });
  let fault;
  const server = createServer((request, response) => {
    if (fault && request.url.startsWith(`/assets/${fault.name}`)) fault.answer(response);
    else files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => (server.close(), server.closeAllConnections()));
  const site = `http://127.0.0.1:${server.address().port}/`;
  allowErrors(new RegExp(`^(Third-party request: |Logged: Failed to load resource.*)${site}`));
  await page.clock.install();

  const visit = async () => {
    await page.goto("about:blank");
    await page.goto(`${site}index.html#p=down-or-right&n=9`);
    await page.evaluate(() => window.gridprobe.ready);
  };
  await visit();
  return {
    visit,
    mend: () => (fault = undefined),
    /** Resolves when such a file has been asked for. */
    spoil: (name, answer) =>
      new Promise((asked) => (fault = { name, answer: (response) => asked(answer(response)) })),
  };
}

/**
 * Does `work`, and lets the page's time race from when it is `stuck` until it settles. Any sooner,
 * and a sound download before that point could run out of time.
 */
async function hurry(page, stuck, work) {
  let settled = false;
  const outcome = work().finally(() => (settled = true));
  await Promise.race([stuck, outcome]);
  while (!settled) await page.clock.runFor(10_000);
  return outcome;
}

const cachedFiles = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map(({ url }) => /(\w+)[^/]*$/.exec(url)[1]).sort();
  });

browserTest("each of Python's downloads can fail", async (tools) => {
  const { t, page } = tools;
  const { visit, spoil, mend } = await visitFlakySite(tools);
  const run = () => runSource(page, "python", solution);
  const accepted = async () => assert.equal((await run()).verdict, "accepted");

  await t.test("a hang is not shown as a run, can be stopped, and ends by itself", async () => {
    const editor = await openEditor(page);
    await editor.press("Python");
    await Promise.all([spoil("engine", hang), editor.press("Run")]);
    await editor.status.getByRole("progressbar").waitFor();
    assert.doesNotMatch(await editor.status.innerText(), /Running/);
    await editor.press("Stop");
    await editor.says("Stopped");
    await assert.rejects(hurry(page, spoil("engine", hang), run), /engine.*: no data for 30 s/);
  });

  await t.test("an error names the file and the cause", async () => {
    for (const [name, answer, why] of [
      ["engine", send("application/wasm", "nonsense"), "damaged"],
      ["engine", cut, "the connection failed"],
      ["player", loginPage, "got a web page"],
      ["python", gone, "HTTP 404"],
      ["python", send("application/octet-stream", "nonsense"), "damaged"],
    ]) {
      spoil(name, answer);
      await assert.rejects(run(), new RegExp(`${name}\\S+: ${why}`));
    }
    const unanswered = spoil("python", () => {});
    await assert.rejects(hurry(page, unanswered, run), /python.*: no data for 30 s/);
  });

  await t.test("once mended it runs, whatever the browser has cached", async () => {
    mend();
    await accepted();
  });

  await t.test("a worker that does not start gives no verdict", async () => {
    await visit();
    spoil("player", send("text/javascript", "half a scr"));
    await assert.rejects(run(), /a worker did not start: SyntaxError/);
    spoil("player", send("text/javascript", "// Never answers."));
    const started = page.waitForEvent("worker");
    await assert.rejects(hurry(page, started, run), /a worker did not start: no answer/);
    assert.equal((await state(page)).solver, "textbook");
    mend();
  });

  await t.test("a laptop's sleep is not on the program's clock", async () => {
    const editor = await openEditor(page);
    await editor.press("Python");
    await editor.paste(`import time\ntime.sleep(3)\n${solution}`);
    await editor.press("Run");
    await page.locator("iframe").waitFor({ state: "attached" });
    await editor.says("Running");
    await page.clock.fastForward("30:00");
    await editor.says(/^(Accepted|Time limit)$/);
    assert.equal((await state(page)).verdict, "accepted");
  });

  await t.test("a damaged copy is replaced; only older releases' files are dropped", async () => {
    await visit();
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const [python] = await cache.keys();
      const bytes = new Uint8Array(await (await cache.match(python)).arrayBuffer());
      bytes[1000] ^= 1;
      await cache.put(python, new Response(bytes));
      await cache.put("older.bin", new Response(""));
      await cache.put("newer.bin", new Response("", { headers: { "Stored-At": Date.now() } }));
    });
    await accepted();
    assert.deepEqual(await cachedFiles(page), ["newer", "python"]);
  });

  await t.test("a tab goes on once a new release has taken all its files away", async () => {
    spoil("", gone);
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    const hoard = await runSource(page, "python", "x = [0] * 10**9");
    assert.equal(hoard.verdict, "memory-limit", "which takes a new worker for the next run");
    await accepted();
  });
});

browserTest("the compiler's worker can fail", async (tools) => {
  const { spoil, mend } = await visitFlakySite(tools);
  const run = () => runSource(tools.page, "cpp", "int main() { return 7; }");
  tools.allowErrors(/Unexpected identifier/);
  spoil("compiler", loginPage);
  await assert.rejects(run(), /compiler\S+: got a web page/);
  spoil("compiler", send("text/javascript", "half a scr"));
  await assert.rejects(run(), /a worker failed/);
  spoil("compiler", send("text/javascript", "// Never answers."));
  const started = tools.page.waitForEvent("worker");
  await assert.rejects(hurry(tools.page, started, run), /a worker did not start: no answer/);
  mend();
  assert.match((await run()).message, /exit code 7/);
});
