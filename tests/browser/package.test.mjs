// The npm package, as someone who installs it in another project meets it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { browserTest, root } from "./harness/index.mjs";

const project = mkdtempSync(path.join(tmpdir(), "gridprobe-"));

function run(command, ...parameters) {
  return execFileSync(command, parameters, { cwd: project, encoding: "utf8" });
}

function write(file, text) {
  writeFileSync(path.join(project, file), text);
}

before(() => {
  write("package.json", '{"private": true, "type": "module"}');
  const archive = run("npm", "pack", "--silent", "--ignore-scripts", root).trim();
  run("npm", "install", "--silent", "--offline", "--no-audit", `./${archive}`);
});

after(() => rmSync(project, { recursive: true }));

test("it brings no other package", () => {
  const installed = readdirSync(path.join(project, "node_modules"));
  assert.deepEqual(
    installed.filter((name) => !name.startsWith(".")),
    ["gridprobe"],
  );
});

test("its types describe the element", () => {
  write(
    "post.ts",
    `import "gridprobe";
     const figure = document.createElement("grid-probe");
     void figure.seek(12);
     // @ts-expect-error
     figure.seek("twelve");`,
  );
  run(path.join(root, "node_modules/.bin/tsc"), "--strict", "--noEmit", "post.ts");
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
