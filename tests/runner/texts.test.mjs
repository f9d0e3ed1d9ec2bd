import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

/** Each key with the numbers of the arguments that its text uses. */
function signatures(folder, language) {
  const file = readFileSync(
    new URL(`../../web/${folder}/texts/${language}.txt`, import.meta.url),
    "utf8",
  );
  return [...file.matchAll(/^(\S+) = (.+)$/gm)].map(
    ([, key, text]) => `${key} ${[...new Set(text.match(/(?<=\{)\d/g))].sort()}`,
  );
}

for (const folder of ["editor", "ideas", "share", "studio"]) {
  for (const language of ["zh", "ko"]) {
    test(`the ${folder}'s ${language} catalogue has every key, with the same arguments`, () => {
      assert.ok(signatures(folder, "en").length > 0);
      assert.deepEqual(signatures(folder, language), signatures(folder, "en"));
    });
  }
}
