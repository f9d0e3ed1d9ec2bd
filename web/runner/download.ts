/** Fetches the compilers on first use, and keeps them in the browser's cache storage. */
import { type Asset, runtimes } from "virtual:runtimes";

import type { Language } from "./recording.ts";

export interface DownloadOptions {
  signal: AbortSignal;
  onProgress: (doneBytes: number, totalBytes: number) => void;
}

function assetsOf(language: Language): Asset[] {
  return Object.values<Asset>(runtimes?.[language] ?? {});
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

/** How much is still to be downloaded before `language` can run. */
export async function bytesToDownload(language: Language): Promise<number> {
  const cache = await openCache();
  let bytes = 0;
  for (const asset of assetsOf(language)) {
    if (!(await cache?.match(asset.url))) bytes += asset.bytes;
  }
  return bytes;
}

async function forgetOlderReleases(cache: Cache): Promise<void> {
  const assets = [...assetsOf("cpp"), ...assetsOf("python")];
  const current = assets.map((asset) => new Request(asset.url).url);
  for (const request of await cache.keys()) {
    if (!current.includes(request.url)) await cache.delete(request);
  }
}

async function fetchWhole(asset: Asset, signal: AbortSignal, onBytes: (count: number) => void) {
  const response = await fetch(asset.url, { signal });
  if (!response.ok || !response.body) throw new Error(`HTTP ${String(response.status)}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body.pipeThrough(counter)).blob();
  // A login page or a cut-off file must not get into the cache.
  if (blob.size !== asset.bytes) throw new Error("the download was incomplete");
  return blob;
}

/** The files of `assets`, still gzipped. */
export async function download<Name extends string>(
  assets: Record<Name, Asset>,
  { signal, onProgress }: DownloadOptions,
): Promise<Record<Name, Blob>> {
  const cache = await openCache();
  if (cache) await forgetOlderReleases(cache);
  const entries = Object.entries<Asset>(assets);
  const total = entries.reduce((sum, [, asset]) => sum + asset.bytes, 0);
  let done = 0;
  const obtain = async (asset: Asset): Promise<Blob> => {
    const cached = await cache?.match(asset.url);
    if (cached) {
      done += asset.bytes;
      return cached.blob();
    }
    const blob = await fetchWhole(asset, signal, (count) => {
      onProgress((done += count), total);
    });
    // A full cache only means another download next time.
    await cache?.put(asset.url, new Response(blob)).catch(() => undefined);
    return blob;
  };
  const files = entries.map(async ([name, asset]) => [name, await obtain(asset)] as const);
  return Object.fromEntries(await Promise.all(files)) as Record<Name, Blob>;
}
