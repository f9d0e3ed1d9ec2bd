import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { findFiles, root } from "../../tools/site/files.ts";

const filesUnder = (folder, pattern) => findFiles(path.join(root, folder), pattern);

/** For each key, the numbers of the arguments that its text prints. */
function readCatalogue(file) {
  const entries = {};
  let section = null;
  for (const line of readFileSync(file, "utf8").split("\n")) {
    section = /^\[(.*)\]$/.exec(line)?.[1] ?? section;
    const [, key, text] = /^([^#=]+?) =(.*)$/.exec(line) ?? [];
    if (key === undefined) continue;
    assert.notEqual(section, null, `${file} must open with a section`);
    assert.ok(!(`${section}/${key}` in entries), `${file} has ${key} twice`);
    entries[`${section}/${key}`] = [...new Set(text.match(/\{\d+\}/g))].sort().join("");
  }
  return entries;
}

const catalogues = filesUnder("src", /texts\/en\.txt$/);

for (const language of ["zh", "ko"]) {
  test(`every English text has a translation in ${language}, with the same arguments`, () => {
    assert.ok(catalogues.length > 0);
    for (const file of catalogues) {
      const translation = file.replace(/en\.txt$/, `${language}.txt`);
      // A problem may be in English alone.
      if (file.startsWith(path.join(root, "src/problems")) && !existsSync(translation)) continue;
      assert.deepEqual(readCatalogue(translation), readCatalogue(file), translation);
    }
  });
}

test("every key that the interface and the page name is in a catalogue", () => {
  const known = new Set(catalogues.flatMap((file) => Object.keys(readCatalogue(file))));
  const sources = ["src/app", "src/ui", "web/page", "web/gallery"].flatMap((folder) =>
    filesUnder(folder, /\.(cpp|ts)$/),
  );
  const key = /"((?:ui|page|keys|error|hand|player)\.[\w.]*\w)"/g;
  const used = sources.flatMap((file) => [...readFileSync(file, "utf8").matchAll(key)]);
  assert.ok(used.length > 100);
  const missing = used.map((match) => match[1]).filter((name) => !known.has(`/${name}`));
  assert.deepEqual(missing, []);
});
