// The npm package, as someone who installs it in another project meets it.

import assert from "node:assert/strict";
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { promisify } from "node:util";
import { browserTest, dist, root } from "./harness/index.mjs";

const project = mkdtempSync(path.join(tmpdir(), "gridprobe-"));

async function run(command, ...parameters) {
  return (await promisify(execFile)(command, parameters, { cwd: project })).stdout;
}

function write(file, text) {
  writeFileSync(path.join(project, file), text);
}

describe("the npm package", { concurrency: 1 }, () => {
  before(async () => {
    write("package.json", '{"private": true, "type": "module"}');
    const archive = await run("npm", "pack", "--silent", "--ignore-scripts", root);
    await run("npm", "install", "--silent", "--offline", "--no-audit", `./${archive.trim()}`);
  });

  after(() => rmSync(project, { recursive: true }));

  test("it brings no other package", () => {
    const installed = readdirSync(path.join(project, "node_modules"));
    assert.deepEqual(
      installed.filter((name) => !name.startsWith(".")),
      ["gridprobe"],
    );
  });

  test("a server that renders a page can import it", async () => {
    const script = 'import "gridprobe"; console.log("rendered");';
    assert.equal(await run("node", "--input-type=module", "--eval", script), "rendered\n");
  });

  const server = path.join(project, "node_modules/.bin/gridprobe-serve");

  test("gridprobe-serve serves the site to this machine, and refuses a busy port", async (t) => {
    const child = spawn(server, ["--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
    t.after(() => child.kill());
    const [line] = await once(child.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    const [address, port] = /http:\/\/localhost:(\d+)\//.exec(line);

    const home = await fetch(address, { headers: { range: "bytes=5-2" } });
    assert.equal(await home.text(), readFileSync(path.join(dist, "index.html"), "utf8"));
    assert.equal(home.headers.get("access-control-allow-origin"), "*");
    const wasm = readdirSync(path.join(dist, "assets")).find((file) => file.endsWith(".wasm"));
    const { headers } = await fetch(`${address}assets/${wasm}`, { method: "HEAD" });
    assert.equal(headers.get("content-type"), "application/wasm");
    assert.equal((await fetch(`${address}..%2Fpackage.json`)).status, 404);
    // A server that listened on every address would answer on this loopback one too.
    await assert.rejects(fetch(`http://127.0.0.2:${port}/`));

    const { status, stderr } = spawnSync(server, ["--port", port], { encoding: "utf8" });
    assert.equal(stderr, `error: port ${port} is in use. Choose another with --port.\n`);
    assert.equal(status, 1);
  });

  test("gridprobe-serve names a bad option", () => {
    for (const [option, message] of [
      ["--port=http", /--port takes a number from 0 to 65535, not "http"/],
      ["--port=65536", /not "65536"/],
      ["--port", /--port.*missing/],
      ["--prot", /Unknown option '--prot'/],
    ]) {
      const { status, stderr } = spawnSync(server, [option], { encoding: "utf8" });
      assert.match(stderr, message);
      assert.equal(status, 2);
    }
  });

  test("its types describe the element", async () => {
    write(
      "post.ts",
      `import "gridprobe";
     const figure = document.createElement("grid-probe");
     void figure.seek(12);
     // @ts-expect-error
     figure.seek("twelve");`,
    );
    await run(
      path.join(root, "node_modules/.bin/tsc"),
      "--strict",
      "--noEmit",
      "--skipDefaultLibCheck",
      "post.ts",
    );
  });

  browserTest("its element plays a game from where it was installed", async ({ page, serve }) => {
    write(
      "index.html",
      `<!doctype html><script src="node_modules/gridprobe/dist/grid-probe.js"></script>
     <grid-probe p="down-or-right" n="6" seed="1"></grid-probe>`,
    );
    const loaded = page.waitForEvent("framenavigated", (frame) =>
      frame.url().includes("/node_modules/gridprobe/dist/"),
    );
    await page.goto(await serve(project));
    const frame = await loaded;
    await frame.waitForFunction(() => window.gridprobe);
    const { n, verdict } = await frame.evaluate(async () => {
      await gridprobe.ready;
      return gridprobe.state();
    });
    assert.deepEqual({ n, verdict }, { n: 6, verdict: "accepted" });
  });
});
