import { readFileSync } from "node:fs";

import { createTar } from "nanotar";
import { loadPyodide } from "pyodide";

import { cachedGzip } from "./cache.ts";
import { readPackageFile } from "./packages.ts";

const fileNames = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
const libraryName = "python_stdlib.zip";

/** Packs Pyodide into one archive, and returns its path. */
export async function packPython(): Promise<{ archive: string }> {
  const files = fileNames.map((name) => ({ name, data: readPackageFile("pyodide", name) }));
  const script = readFileSync(new URL("precompile.py", import.meta.url), "utf8");
  const inputs = [
    ...files.map(({ data }) => data),
    readPackageFile("pyodide", libraryName),
    script,
  ];
  const archive = await cachedGzip("python", inputs, async () => {
    const bytes = (await loadPyodide()).runPython(script) as { toJs(): Uint8Array };
    const library = { name: libraryName, data: bytes.toJs() };
    return createTar([...files, library], { attrs: { mtime: 0 } });
  });
  return { archive };
}
