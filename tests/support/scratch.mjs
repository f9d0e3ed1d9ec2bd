import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "../..");

/** A folder that lasts as long as the test. */
export function scratchFolder(t) {
  const folder = mkdtempSync(path.join(tmpdir(), "gridprobe-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function writeScript(file, body) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}
