/** Generates and shrinks grids, and judges each run again. Users' programs run elsewhere. */
import { expose } from "comlink";

import { type Contestant, Engine, type SearchProgress, type SearchResult } from "./engine.ts";

const progressMilliseconds = 100;

async function search(
  engineBinary: Blob,
  problem: string,
  contestant: Contestant,
  onProgress: (progress: SearchProgress) => void,
): Promise<SearchResult> {
  const engine = await Engine.load(await engineBinary.arrayBuffer());
  let due = 0;
  return engine.search(problem, contestant, (progress) => {
    if (performance.now() < due) return;
    due = performance.now() + progressMilliseconds;
    onProgress(progress);
  });
}

export type SearchService = typeof search;

expose(search);
