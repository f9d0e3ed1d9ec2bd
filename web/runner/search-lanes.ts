/** Plays a search's jobs in the page's lanes, and keeps the search's clock. */
import { Stopwatch } from "../common/stopwatch.ts";
import type { Capture } from "./capture.ts";
import type { Search, SearchJob, SearchResult } from "./engine.ts";

/** The user's program, as in `ReadyProgram`. */
export interface Contestant {
  play(job: SearchJob, lane: number, onStart?: () => void): Promise<Capture>;
  playSome(grids: string[], lane: number): Promise<Capture[]>;
}

/** Jobs go out together after a run that was this quick, with grids of about this much text. */
const batchLimit = { milliseconds: 200, jobs: 60, characters: 100_000 };

const unplayed: Capture = {
  output: new Uint8Array(),
  stderr: [],
  ending: { cause: "exited", detail: "" },
};

/** Calls `onTurn` whenever the search may have moved on. */
export async function playInLanes(
  search: Search,
  contestant: Contestant,
  laneCount: number,
  onTurn: () => void,
): Promise<SearchResult> {
  // It stands still while any worker starts, so that a search does as much from cold as from warm.
  const clock = new Stopwatch();
  const starting = new Set<number>();
  const busy = new Map<number, Promise<unknown>>();
  /** What a run last took, in each lane whose worker is up. */
  const paces = new Map<number, number>();
  /** Jobs that a batch has left, in order. */
  const leftovers: SearchJob[] = [];
  /** Those of a batch that came to nothing. One of them may hang. */
  const suspects = new WeakSet<SearchJob>();
  const freshCaptures = new Map<number, Capture>();

  const goesAlone = (job: SearchJob, lane: number) =>
    job.fresh || suspects.has(job) || (paces.get(lane) ?? Infinity) > batchLimit.milliseconds;

  function setStarting(lane: number, isStarting: boolean): void {
    if (isStarting) starting.add(lane);
    else starting.delete(lane);
    clock.held = starting.size > 0;
  }

  async function playAlone(job: SearchJob, lane: number): Promise<Capture[]> {
    const isCold = job.fresh || !paces.has(lane);
    setStarting(lane, isCold);
    const onStart = isCold ? () => setStarting(lane, false) : undefined;
    const capture = await contestant.play(job, lane, onStart);
    setStarting(lane, false);
    if (job.fresh) freshCaptures.set(job.id, capture);
    return [capture];
  }

  async function play(jobs: SearchJob[], lane: number): Promise<void> {
    const start = performance.now();
    const only = jobs.length === 1 ? jobs.find((job) => goesAlone(job, lane)) : undefined;
    const grids = jobs.map(({ grid }) => grid);
    const captures = await (only ? playAlone(only, lane) : contestant.playSome(grids, lane));
    // Any other ending may have cost the lane its worker.
    if (captures.at(-1)?.ending.cause !== "exited") paces.delete(lane);
    else paces.set(lane, (performance.now() - start) / captures.length);
    for (const [index, job] of jobs.entries()) {
      const capture = captures[index];
      if (capture) search.give(job, capture);
      else leftovers.push(job);
      if (captures.length === 0) suspects.add(job);
    }
    leftovers.sort((a, b) => a.id - b.id);
    busy.delete(lane);
  }

  function nextJob(now: number): SearchJob | null {
    for (let job; (job = leftovers.shift());) {
      if (!search.isMoot(job)) return job;
      search.give(job, unplayed);
    }
    return search.take(now);
  }

  function nextJobs(lane: number, now: number): SearchJob[] {
    const jobs = [];
    let room = batchLimit.characters;
    for (let job; jobs.length < batchLimit.jobs && room > 0 && (job = nextJob(now));) {
      if (goesAlone(job, lane)) {
        if (jobs.length === 0) return [job];
        leftovers.unshift(job);
        break;
      }
      jobs.push(job);
      room -= job.grid.length;
    }
    return jobs;
  }

  /** From lane 0 up, so that jobs that come alone all meet the same worker. */
  function fillLanes(): void {
    const now = clock.milliseconds;
    for (let lane = 0; lane < laneCount; lane++) {
      const jobs = busy.has(lane) ? [] : nextJobs(lane, now);
      if (jobs.length > 0) busy.set(lane, play(jobs, lane));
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
