/** The small files that the sandbox cannot fetch for itself. */
import engineUrl from "#wasm/engine.wasm?url";

import { Engine } from "./engine.ts";
import playerUrl from "./player.worker.ts?worker&url";

export interface SiteFiles {
  engineBinary: Blob;
  /** An instance for the page's own use. */
  engine: Engine;
  playerScript: string;
}

async function fetchFile(url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.blob();
}

async function load(): Promise<SiteFiles> {
  const [engineBinary, player] = await Promise.all([fetchFile(engineUrl), fetchFile(playerUrl)]);
  const engine = await Engine.load(await engineBinary.arrayBuffer());
  return { engineBinary, engine, playerScript: await player.text() };
}

let loading: Promise<SiteFiles> | undefined;

/** Fetched once, unless that fails. */
export function siteFiles(): Promise<SiteFiles> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
