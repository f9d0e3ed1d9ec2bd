/** The small files that the sandbox cannot fetch for itself. */
import engineUrl from "#wasm/engine.wasm?url";

import { download } from "../common/files.ts";
import { Engine } from "./engine.ts";
import playerUrl from "./player.worker.ts?worker&url";

export interface SiteFiles {
  engineBinary: Blob;
  /** An instance for the page's own use. */
  engine: Engine;
  playerScript: string;
}

async function load(): Promise<SiteFiles> {
  const [binary, player] = await Promise.all([download(engineUrl), download(playerUrl)]);
  const engine = await Engine.load(binary.buffer);
  return {
    engineBinary: new Blob([binary]),
    engine,
    playerScript: new TextDecoder().decode(player),
  };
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
