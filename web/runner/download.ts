/** Fetches the compilers on first use, and keeps them in the browser's cache storage. */
import { type Asset, type Runtimes, runtimes } from "virtual:runtimes";

import { type Bytes, download } from "../common/files.ts";
import type { Task } from "./task.ts";

/** A header of each cached file: when it was stored, in milliseconds since 1970. */
const storedAt = "Stored-At";

/** What this tab has used. A newer release may take it off the server and out of the cache. */
const held = new Map<Asset, Blob>();

function assetsOf(part: keyof Runtimes): Asset[] {
  return Object.values<Asset>(runtimes?.[part] ?? {});
}

/** Undefined where storage is blocked, or the page is not on a secure origin. */
async function openCache(): Promise<Cache | undefined> {
  try {
    // Named for the folder, so that two copies of the site on one origin leave each other alone.
    return await caches.open(`gridprobe-runtimes ${import.meta.url.replace(/[^/]*$/, "")}`);
  } catch {
    return undefined;
  }
}

export async function isAtHand(asset: Asset): Promise<boolean> {
  return held.has(asset) || (await (await openCache())?.match(asset.url)) !== undefined;
}

/** How much is still to be downloaded of one part: for a language, before it can run. */
export async function bytesToDownload(part: keyof Runtimes): Promise<number> {
  let bytes = 0;
  for (const asset of assetsOf(part)) if (!(await isAtHand(asset))) bytes += asset.bytes;
  return bytes;
}

async function isIntact(asset: Asset, bytes: Bytes): Promise<boolean> {
  // Only a secure origin has digests.
  if (!isSecureContext) return bytes.length === asset.bytes;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === asset.sha256;
}

async function readCached(cache: Cache, asset: Asset): Promise<Bytes | undefined> {
  const response = await cache.match(asset.url);
  const bytes = response && new Uint8Array(await response.arrayBuffer());
  return bytes && (await isIntact(asset, bytes)) ? bytes : undefined;
}

/** A file that was stored after this page opened may be a newer release's, and stays. */
async function forgetOlderReleases(cache: Cache): Promise<void> {
  const assets = (["cpp", "python", "later"] as const).flatMap(assetsOf);
  const current = assets.map((asset) => new Request(asset.url).url);
  for (const request of await cache.keys()) {
    if (current.includes(request.url)) continue;
    const stored = Number((await cache.match(request))?.headers.get(storedAt));
    if (stored < performance.timeOrigin) await cache.delete(request);
  }
}

async function store(cache: Cache, asset: Asset, file: Blob): Promise<void> {
  await forgetOlderReleases(cache);
  await cache.put(asset.url, new Response(file, { headers: { [storedAt]: String(Date.now()) } }));
}

async function obtain(asset: Asset, signal: AbortSignal, onProgress: (doneBytes: number) => void) {
  const cache = await openCache();
  // A cache that is unreadable or full only means another download.
  const cached = cache && (await readCached(cache, asset).catch(() => undefined));
  if (cached) return new Blob([cached]);
  onProgress(0);
  const verify = (bytes: Bytes) => isIntact(asset, bytes);
  const file = new Blob([await download(asset.url, { signal, onProgress, verify })]);
  if (cache) await store(cache, asset, file).catch(() => undefined);
  return file;
}

/** The files of `assets`, still gzipped. */
export async function downloadRuntime<Name extends string>(
  assets: Record<Name, Asset>,
  { signal, onProgress }: Task,
): Promise<Record<Name, Blob>> {
  const entries = Object.entries<Asset>(assets);
  const totalBytes = entries.reduce((sum, [, asset]) => sum + asset.bytes, 0);
  let earlierBytes = 0;
  const report = (bytes: number) =>
    onProgress({ stage: "download", doneBytes: earlierBytes + bytes, totalBytes });
  const files: Record<string, Blob> = {};
  // One at a time, so that a failure leaves none under way, and keeps those before it.
  for (const [name, asset] of entries) {
    files[name] = held.get(asset) ?? (await obtain(asset, signal, report));
    held.set(asset, files[name]);
    earlierBytes += asset.bytes;
  }
  return files;
}
