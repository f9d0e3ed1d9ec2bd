import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

/** Each key with the numbers of the arguments that its text uses. */
function signatures(language) {
  const file = readFileSync(
    new URL(`../../web/editor/texts/${language}.txt`, import.meta.url),
    "utf8",
  );
  return [...file.matchAll(/^(\S+) = (.+)$/gm)].map(
    ([, key, text]) => `${key} ${[...new Set(text.match(/(?<=\{)\d/g))].sort()}`,
  );
}

for (const language of ["zh", "ko"]) {
  test(`the editor's ${language} catalogue has every key, with the same arguments`, () => {
    assert.ok(signatures("en").length > 40);
    assert.deepEqual(signatures(language), signatures("en"));
  });
}
