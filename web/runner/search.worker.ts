/** Generates and shrinks grids, and judges each run again. Users' programs run elsewhere. */
import { expose, proxy } from "comlink";

import {
  Engine,
  type Quest,
  type Search,
  type SearchProgress,
  type SearchResult,
} from "./engine.ts";
import { type Contestant, playInLanes } from "./search-lanes.ts";

const progressMilliseconds = 200;

/** Passes progress on now and then, and whenever the search turns to other work. */
function throttled(search: Search, onProgress: (progress: SearchProgress) => void): () => void {
  let due = 0;
  let last = search.progress();
  return () => {
    const progress = search.progress();
    const isNews = progress.shrinking !== last.shrinking || progress.confirming !== last.confirming;
    if (!isNews && performance.now() < due) return;
    due = performance.now() + progressMilliseconds;
    onProgress((last = progress));
  };
}

function playSolver(search: Search, onTurn: () => void): SearchResult {
  const start = performance.now();
  while (search.step(performance.now() - start)) onTurn();
  return search.findings();
}

/** `contestant` is a built-in solver's name, or plays the user's program. */
async function findFailure(
  engineBinary: Blob,
  quest: Quest,
  contestant: string | Contestant,
  laneCount: number,
  onProgress: (progress: SearchProgress) => void,
): Promise<SearchResult> {
  const engine = await Engine.load(await engineBinary.arrayBuffer());
  const search = engine.search(quest, typeof contestant === "string" ? contestant : undefined);
  const onTurn = throttled(search, onProgress);
  try {
    if (typeof contestant === "string") return playSolver(search, onTurn);
    const remote: Contestant = {
      play: (job, lane, onStart) => contestant.play(job, lane, onStart && proxy(onStart)),
      playSome: (grids, lane) => contestant.playSome(grids, lane),
    };
    return await playInLanes(search, remote, laneCount, onTurn);
  } finally {
    search.dispose();
  }
}

export type SearchService = typeof findFailure;

expose(findFailure);
