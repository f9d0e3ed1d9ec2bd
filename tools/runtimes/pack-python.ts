import { createTar } from "nanotar";

import { cachedGzip } from "./cache.ts";
import { readPackageFile } from "./packages.ts";

const fileNames = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** Packs Pyodide into one archive, and returns its path. */
export async function packPython(): Promise<{ archive: string }> {
  const files = fileNames.map((name) => ({ name, data: readPackageFile("pyodide", name) }));
  const archive = createTar(files, { attrs: { mtime: 0 } });
  return { archive: await cachedGzip("python", [archive], () => archive) };
}
