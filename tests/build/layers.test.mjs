// The arrows of docs/architecture.md: what each folder may include or import.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { findFiles, root } from "../../tools/site/files.ts";

const layers = {
  "src/core": [],
  "src/problems": ["src/core"],
  "src/app": ["src/core"],
  "src/brought": ["src/core"],
  "src/studio": ["src/brought"],
  "src/ui": ["src/app", "src/core"],
  "src/platform": ["src/ui", "src/app", "src/core", "src/problems/registry.hpp"],
  "src/declarations": ["src/app", "src/brought"],
  "src/engine": ["src/core", "src/problems/registry.hpp"],
  "src/cli": ["src/app", "src/brought", "src/core", "src/problems/registry.hpp"],
  "web/common": [],
  "web/runner": ["web/common"],
  "web/editor": ["web/runner", "web/common"],
  "web/embed": ["web/common"],
  "web/tutorials": ["web/common"],
  "web/share": ["web/page", "web/embed/types.d.ts", "web/common"],
  "web/offline": [],
  "web/ideas": ["web/page", "web/embed", "web/tutorials/address.ts", "web/common"],
  "web/gallery": ["web/page", "web/common"],
  "web/studio": [
    "web/page",
    "web/editor",
    "web/runner",
    "web/share",
    "web/embed/types.d.ts",
    "web/common",
  ],
  // The editor, the studio, the gallery and Share are fetched on first use, so only their types may be imported.
  "web/page": [
    "web/editor/host.ts",
    "web/studio/host.ts",
    "web/embed/types.d.ts",
    "web/tutorials/address.ts",
    "web/common",
  ],
};

const problems = readdirSync(path.join(root, "src/problems")).filter(
  (name) => !/\.|^common$/.test(name),
);
for (const name of ["common", ...problems]) {
  layers[`src/problems/${name}`] = ["src/problems/common", "src/core"];
}

const sourcesIn = (folder) => findFiles(path.join(root, folder), /\.([ch]pp|ts)$/);

function dependenciesOf(file) {
  const text = readFileSync(file, "utf8");
  const includes = [...text.matchAll(/^#include "(.*)"/gm)].map(([, name]) => `src/${name}`);
  const imports = [...text.matchAll(/from "(\..*)"/g)].map(([, name]) =>
    path.relative(root, path.resolve(path.dirname(file), name)),
  );
  return [...includes, ...imports];
}

for (const [folder, allowed] of Object.entries(layers)) {
  test(`${folder} depends only on what lies below it`, () => {
    const uses = sourcesIn(folder).flatMap((file) =>
      dependenciesOf(file).map((used) => ({ file, used })),
    );
    assert.ok(sourcesIn(folder).length > 0);
    assert.deepEqual(
      uses.filter(
        ({ used }) => ![folder, ...allowed].some((one) => `${used}/`.startsWith(`${one}/`)),
      ),
      [],
    );
  });
}

test("no code outside a problem's folder and the registry names it", () => {
  const names = new RegExp(problems.map((name) => name.replaceAll("_", "[-_]")).join("|"));
  const others = [...sourcesIn("src"), ...sourcesIn("web")].filter((file) => !names.test(file));
  assert.deepEqual(
    others.filter((file) => names.test(readFileSync(file, "utf8"))),
    [path.join(root, "src/problems/registry.cpp")],
  );
});

test("the page's own code calls none of the functions that it does not link", () => {
  const unlinked = path.join(root, "src/platform/unlinked.cpp");
  const names = [...readFileSync(unlinked, "utf8").matchAll(/__wrap_(\w+)/g)].map(([, one]) => one);
  // Those of the standard library call them.
  const calls = new RegExp(`\\b(${[...names, "sprintf", "stod", "atof"].join("|")})\\(`);
  const sources = ["core", "problems", "app", "ui", "platform"].flatMap((layer) =>
    sourcesIn(`src/${layer}`).filter((file) => !/\/(starter|solution)\.cpp$/.test(file)),
  );
  assert.ok(names.includes("snprintf"));
  assert.deepEqual(
    sources.filter((file) => calls.test(readFileSync(file, "utf8"))),
    [],
  );
});
