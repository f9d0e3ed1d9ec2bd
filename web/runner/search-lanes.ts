/** Plays a search's jobs in the page's lanes, and keeps the search's clock. */
import { Stopwatch } from "../common/stopwatch.ts";
import type { Search, SearchJob, SearchResult } from "./engine.ts";
import type { Capture } from "./capture.ts";

/** `onStart` is as in `PlayOptions`. */
export type Play = (job: SearchJob, lane: number, onStart?: () => void) => Promise<Capture>;

/** Calls `onTurn` whenever the search may have moved on. */
export async function playInLanes(
  search: Search,
  play: Play,
  laneCount: number,
  onTurn: () => void,
): Promise<SearchResult> {
  // It stands still while any worker starts, so that a search does as much from cold as from warm.
  const clock = new Stopwatch();
  const starting = new Set<number>();
  const busy = new Map<number, Promise<void>>();
  const warm = new Set<number>();
  const freshCaptures = new Map<number, Capture>();

  function setStarting(lane: number, isStarting: boolean): void {
    if (isStarting) starting.add(lane);
    else starting.delete(lane);
    clock.held = starting.size > 0;
  }

  async function run(job: SearchJob, lane: number): Promise<void> {
    const isCold = job.fresh || !warm.has(lane);
    setStarting(lane, isCold);
    const capture = await play(job, lane, isCold ? () => setStarting(lane, false) : undefined);
    setStarting(lane, false);
    // Any other ending may have cost the lane its worker.
    if (capture.ending.cause === "exited") warm.add(lane);
    else warm.delete(lane);
    if (job.fresh) freshCaptures.set(job.id, capture);
    search.give(job, capture);
    busy.delete(lane);
  }

  /** From lane 0 up, so that jobs that come alone all meet the same worker. */
  function fillLanes(): void {
    const now = clock.milliseconds;
    for (let lane = 0; lane < laneCount; lane++) {
      const job = busy.has(lane) ? null : search.take(now);
      if (job) busy.set(lane, run(job, lane));
    }
  }

  fillLanes();
  while (busy.size > 0) {
    onTurn();
    await Promise.race(busy.values());
    if (!clock.held) fillLanes();
  }
  const { failingJob = -1, ...findings } = search.findings();
  return { ...findings, capture: freshCaptures.get(failingJob) };
}
