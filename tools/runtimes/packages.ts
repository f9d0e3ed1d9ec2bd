import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Reads a file that lies beside an installed package's entry point. */
export function readPackageFile(name: string, file: string): Buffer<ArrayBuffer> {
  return readFileSync(join(dirname(createRequire(import.meta.url).resolve(name)), file));
}
