// What the scripts do on machines unlike this one, whose PATH holds little but stand-ins.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root, scratchFolder, writeScript } from "../support/scratch.mjs";

const basics = "bash cat chmod cp dirname echo flock grep mkdir rm sort tail touch xargs";
const basicFiles = execFileSync("bash", ["-c", `type -P ${basics}`], { encoding: "utf8" });

/** `tools` gives the body of a script for each further command that the machine has. */
function machine(t, tools) {
  const home = scratchFolder(t);
  const bin = path.join(home, "bin");
  mkdirSync(bin);
  for (const file of basicFiles.trim().split("\n")) {
    symlinkSync(file, path.join(bin, path.basename(file)));
  }
  for (const [name, body] of Object.entries(tools)) writeScript(path.join(bin, name), body);
  const options = { cwd: root, env: { HOME: home, PATH: bin }, encoding: "utf8" };
  const run = (command) => spawnSync("bash", ["--norc", "-euc", command], options);
  return { home, run, sourced: (command) => run(`source tools/environment.sh; ${command}`) };
}

const node = (version) => ({ node: `echo v${version}`, npm: "echo 10.0.0" });
const cmake = (version) => ({ cmake: `echo cmake version ${version}`, make: "" });

test("each wrong tool is named at once, with what was found", (t) => {
  const { run } = machine(t, { ...node("18.20.4"), ...cmake("3.22.1") });
  for (const script of ["./build_wasm.sh --serve", "./test.sh"]) {
    const { status, stdout, stderr } = run(script);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /Node\.js 20\.19 or a later 20, or 22\.12 or later.*node 18\.20\.4/);
    assert.match(stderr, /CMake 3\.25 or later.*cmake 3\.22\.1/);
    assert.match(stderr, /Emscripten 4\.0\.9/);
  }
  assert.match(run("./test.sh browser").stderr, /Chromium.*\n.*\n.*g\+\+ 12[^]*Python 3/);
});

test("nothing is fetched while a tool that cannot be fetched is missing", (t) => {
  const { home, run } = machine(t, { micromamba: 'touch "$HOME/fetched"' });
  assert.match(run("./test.sh node").stderr, /^error: this needs:\n {2}- A C\+\+23 compiler.*\n$/);
  assert.ok(!existsSync(path.join(home, "fetched")));
});

test("the accepted versions of Node.js are Vite's", (t) => {
  const { packages } = JSON.parse(readFileSync(path.join(root, "package-lock.json"), "utf8"));
  assert.equal(packages["node_modules/vite"].engines.node, "^20.19.0 || >=22.12.0");
  const accepted = [
    "18.20.4",
    "20.9.0",
    "20.19.0",
    "21.7.3",
    "22.11.0",
    "22.12.0",
    "24.0.0",
  ].filter((version) => machine(t, node(version)).sourced("require node").status === 0);
  assert.deepEqual(accepted, ["20.19.0", "22.12.0", "24.0.0"]);
});

test("conda replaces a wrong Node.js, once", (t) => {
  const micromamba = `
    while [ "$1" != --prefix ]; do shift; done
    mkdir -p "$2/bin"
    printf '#!/bin/sh\\necho fetched' >"$2/bin/node"
    chmod +x "$2/bin/node"`;
  const { sourced } = machine(t, { ...node("18.20.4"), micromamba });
  assert.match(sourced("require node").stderr, /Installing nodejs=/);
  const { stdout, stderr } = sourced("require node; node");
  assert.deepEqual([stdout, stderr], ["fetched\n", ""]);
});

test("emsdk takes over where conda has no Emscripten, and stays in charge", (t) => {
  const micromamba = "echo nothing provides emscripten; exit 1";
  const git = `
    for folder; do :; done
    mkdir -p "$folder/upstream/emscripten"
    printf '#!/bin/sh\\necho "$@"' >"$folder/emsdk"
    chmod +x "$folder/emsdk"
    cp "$folder/emsdk" "$folder/upstream/emscripten/emcc"`;
  const { sourced } = machine(t, { micromamba, git, python3: "" });
  const first = sourced("use_emscripten; emcc works");
  assert.match(first.stderr, /nothing provides emscripten/);
  assert.equal(first.stdout, "install 4.0.9\nactivate 4.0.9\nworks\n");
  const { stdout, stderr } = sourced("use_emscripten; emcc works");
  assert.deepEqual([stdout, stderr], ["works\n", ""]);

  const offline = machine(t, { micromamba, git: "exit 1", python3: "" }).sourced("use_emscripten");
  assert.match(offline.stderr, /the download failed, and this needs:\n {2}- Emscripten/);
  assert.equal(offline.status, 1);
});

test("a Chromium that does not start is passed over, unless it was asked for", (t) => {
  const { sourced } = machine(t, { chromium: "exit 1", "google-chrome": "" });
  assert.match(sourced("require chromium; find_chromium").stdout, /google-chrome\n$/);
  assert.match(
    sourced("GRIDPROBE_CHROMIUM=chromium require chromium").stderr,
    /GRIDPROBE_CHROMIUM names chromium, which does not start/,
  );
});

const debian =
  existsSync("/etc/debian_version") && /^ID=debian$/m.test(readFileSync("/etc/os-release"));

test("on Debian, a missing Chromium is unpacked into the cache", { skip: !debian }, (t) => {
  const { home, sourced } = machine(t, {
    "apt-get": `for word; do
      case $word in Dir::Cache=*) touch "\${word#*=}/archives/chromium_1.deb" ;; esac
    done`,
    "dpkg-deb": `mkdir -p "$3/usr/lib/chromium" "$3/usr/lib/any-linux-gnu"
      printf '#!/bin/sh\\necho "$@" "$LD_LIBRARY_PATH"' >"$3/usr/lib/chromium/chromium"
      chmod +x "$3/usr/lib/chromium/chromium"`,
  });
  const { stdout } = sourced('require chromium; "$(find_chromium)" --headless');
  assert.match(stdout, /^--headless /);
  assert.ok(stdout.includes(`${home}/.cache/gridprobe/chromium/usr/lib/any-linux-gnu`));

  const { status, stderr } = machine(t, { "apt-get": "exit 100" }).sourced("require chromium");
  assert.match(stderr, /the download failed.*\n.*apt install chromium/);
  assert.equal(status, 1);
});
