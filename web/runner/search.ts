/** The page's side of a search for a failing grid. */
import { proxy } from "comlink";

import type { SearchProgress, SearchResult } from "./engine.ts";
import type { Recording } from "./recording.ts";
import { laneCount, type ReadyProgram } from "./runner.ts";
import type { SearchService } from "./search.worker.ts";
import { Service } from "./service.ts";
import { siteFiles } from "./site-files.ts";

export interface SearchOptions {
  signal: AbortSignal;
  onProgress: (progress: SearchProgress) => void;
}

/** Plays the grids in order. A crash or a time-out, which may be slow, ends the batch early. */
async function playAll(program: ReadyProgram, grids: string[], signal: AbortSignal) {
  const recordings: Recording[] = [];
  let failed = false;
  const waiting = grids.entries();
  const lanes = Array.from({ length: laneCount() }, async (_, lane) => {
    for (const [index, grid] of waiting) {
      const recording = await program.play(grid, { signal, live: false, lane });
      recordings[index] = { ...recording, stderr: [] };
      failed ||= recording.ending.cause !== "exited";
      if (failed) return;
    }
  });
  await Promise.all(lanes);
  return recordings;
}

export async function searchForFailure(
  problem: string,
  player: { solver: string } | { program: ReadyProgram },
  { signal, onProgress }: SearchOptions,
): Promise<SearchResult> {
  const { engineBinary } = await siteFiles();
  const service = new Service<SearchService>(
    new Worker(new URL("./search.worker.ts", import.meta.url), { type: "module" }),
  );
  const contestant =
    "solver" in player
      ? player.solver
      : proxy((grids: string[]) => playAll(player.program, grids, signal));
  const result = await service.call(signal, (search) =>
    search(engineBinary, problem, contestant, proxy(onProgress)),
  );
  service.stop();
  return result;
}
