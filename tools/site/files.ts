import { mkdirSync, readFileSync, readdirSync, writeFileSync, existsSync } from "node:fs";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "../..");

/** Where generated files and wasm modules wait for Vite. */
export const staging = path.join(root, "build-site");

export function packageFile(name: string, file: string): string {
  return path.join(root, "node_modules", name, file);
}

/** The files under a folder whose path matches, in a fixed order. */
export function findFiles(folder: string, pattern: RegExp): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((file) => path.join(folder, file))
    .filter((file) => pattern.test(file))
    .sort();
}

/** Leaves an unchanged file alone, so that nothing built from it is built again. */
export function writeIfChanged(file: string, contents: string | Buffer): void {
  if (existsSync(file) && readFileSync(file).equals(Buffer.from(contents))) return;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, contents);
}
