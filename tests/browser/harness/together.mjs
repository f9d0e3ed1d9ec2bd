// Runs test files in one process, which loads Playwright and starts its browsers only once.
//
// Usage: node together.mjs TESTS_AT_ONCE FILE...

import { describe } from "node:test";
import { pathToFileURL } from "node:url";

const [atOnce, ...files] = process.argv.slice(2);

describe("in Chromium", { concurrency: Number(atOnce) }, async () => {
  for (const file of files) await import(pathToFileURL(file).href);
});
