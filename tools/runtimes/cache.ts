/** Keeps slow build products in the user's cache, under a hash of everything they depend on. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

const userCache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
const cacheFolder = process.env.GRIDPROBE_CACHE ?? join(userCache, "gridprobe");

/**
 * The path of `make()`'s result, gzipped. The name ends in .bin, because some hosts take .gz as a
 * transfer encoding and others do not.
 */
export async function cachedGzip(
  name: string,
  dependsOn: readonly (string | Uint8Array)[],
  make: () => Uint8Array | Promise<Uint8Array>,
): Promise<string> {
  const hash = createHash("sha256");
  for (const part of dependsOn) hash.update(part).update("\0");
  const path = join(cacheFolder, "runtimes", hash.digest("hex").slice(0, 16), `${name}.bin`);
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    // Renamed into place, so that an interrupted or parallel build never sees half a file.
    const partial = `${path}.${String(process.pid)}`;
    writeFileSync(partial, await promisify(gzip)(await make()));
    renameSync(partial, path);
  }
  return path;
}
