/** The page's side of a search for a failing grid. */
import { proxy } from "comlink";

import type { Quest, SearchProgress, SearchResult } from "./engine.ts";
import type { ReadyProgram } from "./runner.ts";
import type { Contestant } from "./search-lanes.ts";
import type { SearchService } from "./search.worker.ts";
import searchUrl from "./search.worker.ts?worker&url";
import { Service } from "./service.ts";
import { siteFiles } from "./site-files.ts";

export interface SearchOptions {
  signal: AbortSignal;
  onProgress: (progress: SearchProgress) => void;
  /** How many times the usual time the program gets for each run. */
  timeScale?: number;
}

function contestantOf(program: ReadyProgram, { signal, timeScale }: SearchOptions): Contestant {
  return {
    /** A fresh run may be the one that is shown, so it alone is recorded in full. */
    async play({ grid, fresh }, lane, onStart) {
      const options = { signal, timeScale, lane, fresh, shown: fresh, onStart };
      const capture = await program.play(grid, options);
      return fresh ? capture : { ...capture, stderr: [] };
    },
    playSome: (grids, lane) => program.playSome(grids, lane, signal),
  };
}

export async function searchForFailure(
  quest: Quest,
  player: { solver: string } | { program: ReadyProgram },
  options: SearchOptions,
): Promise<SearchResult> {
  const { signal } = options;
  const { engineBinary } = await siteFiles({ signal });
  const service = await Service.start<SearchService>(searchUrl, { signal });
  const contestant =
    "solver" in player ? player.solver : proxy(contestantOf(player.program, options));
  const lanes = "program" in player ? player.program.lanes : 0;
  const result = await service.call(options.signal, (search) =>
    search(engineBinary, quest, contestant, lanes, proxy(options.onProgress)),
  );
  service.stop();
  return result;
}
