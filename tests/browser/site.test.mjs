// What holds for dist/ as a whole, whatever the pages show.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { tsImport } from "tsx/esm/api";
import { browserTest, dist } from "./harness/index.mjs";

const { findFiles } = await tsImport("../../tools/site/files.ts", import.meta.url);

const files = findFiles(dist, /./)
  .filter((file) => statSync(file).isFile())
  .map((file) => path.relative(dist, file));

const read = (file) => readFileSync(path.join(dist, file));

browserTest("the first page load stays under 500 KB gzipped", async ({ t, page, site, open }) => {
  const loaded = new Set();
  page.on("request", (request) => {
    if (request.url().startsWith(site)) loaded.add(request.url().slice(site.length));
  });
  await open();
  await page.waitForLoadState("networkidle");

  const names = [...loaded].map((url) => url.replace(/[?#].*/, ""));
  assert.ok(names.some((name) => name.endsWith(".wasm")));
  const total = names.reduce((sum, name) => sum + gzipSync(read(name), { level: 9 }).length, 0);
  t.diagnostic(`${total} bytes in ${names.length} files`);
  assert.ok(total < 500_000, `${total} bytes`);
});

test("only pages, the element, the notices and the offline worker keep their names from release to release", () => {
  const stable = files.filter((file) => !/-[\w-]{8,}\.[\w.]+$/.test(path.basename(file)));
  assert.deepEqual(
    stable.filter((file) => !file.endsWith(".html") && file !== "third-party-notices.txt"),
    ["grid-probe.d.ts", "grid-probe.js", "manifest.webmanifest", "service-worker.js"],
  );
});

test("no file is too large for a static host", () => {
  assert.ok(files.length > 0);
  assert.deepEqual(
    files.filter((file) => statSync(path.join(dist, file)).size > 25e6),
    [],
  );
});

test("the notices give the licences of C++ libraries, fonts and npm packages", () => {
  const notices = read("third-party-notices.txt").toString();
  for (const holder of ["Omar Cornut", "Mark Adler", "The Inter Project", "Marijn Haverbeke"]) {
    assert.ok(notices.includes(holder), holder);
  }
});
