// When npm builds the site. The manifest's scripts are the real ones; the build is a stand-in.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root, scratchFolder, writeScript } from "../support/scratch.mjs";

const run = (cwd, command, ...parameters) =>
  execFileSync(command, parameters, { cwd, encoding: "utf8", stdio: "pipe" });
const npm = (cwd, ...parameters) => run(cwd, "npm", "--offline", "--no-audit", ...parameters);

function makeCheckout(t) {
  const checkout = scratchFolder(t);
  const manifest = JSON.parse(readFileSync(path.join(root, "package.json"), "utf8"));
  delete manifest.devDependencies;
  writeFileSync(path.join(checkout, "package.json"), JSON.stringify(manifest));
  for (const file of [".gitignore", "tools/prepare.sh"]) {
    cpSync(path.join(root, file), path.join(checkout, file));
  }
  writeScript(
    path.join(checkout, "build_wasm.sh"),
    `mkdir -p dist build-site/bin
     echo built >>dist/index.html
     printf '#!/bin/sh\\necho serving' >build-site/bin/gridprobe-serve.js`,
  );
  return checkout;
}

test("npm install in a checkout builds nothing, and npm pack builds once", (t) => {
  const checkout = makeCheckout(t);
  npm(path.join(checkout, "tools"), "install");
  assert.ok(!existsSync(path.join(checkout, "dist")));
  npm(checkout, "pack");
  assert.equal(readFileSync(path.join(checkout, "dist/index.html"), "utf8"), "built\n");
});

const skip = spawnSync("git", ["--version"]).error && "needs git";

test("an install from git builds the site and its server, once", { skip }, (t) => {
  const checkout = makeCheckout(t);
  const settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false"];
  const git = (...parameters) =>
    run(checkout, "git", ...settings.flatMap((setting) => ["-c", setting]), ...parameters);
  git("init");
  git("add", ".");
  git("commit", "--message", "Start");

  const project = scratchFolder(t);
  writeFileSync(path.join(project, "package.json"), "{}");
  npm(project, "install", `git+file://${checkout}`);
  const home = path.join(project, "node_modules/gridprobe/dist/index.html");
  assert.equal(readFileSync(home, "utf8"), "built\n");
  assert.equal(run(project, "npx", "--offline", "gridprobe-serve"), "serving\n");
});
