/** The page's side of bouts: it times them, and finds out who was at fault where one gets stuck. */
import { concatenate } from "../bytes.ts";
import { Lane, unwindSeconds, type Watch } from "../lane.ts";
import { pulses } from "../messages.ts";
import { startUpSeconds } from "../task.ts";
import type { Sightings } from "../trace.ts";
import { WorkerScript } from "../worker-script.ts";
import boutUrl from "./bout.worker.ts?worker&url";
import { writesIn } from "./log.ts";
import {
  type BoutJob,
  type Fate,
  isBoutReport,
  pending,
  type Side,
  type Sides,
  sides,
} from "./messages.ts";

/** A message to the page costs more than a round trip does, so a long run reports in batches. */
const usualLiveEvents = 2000;
/** Above what an honest worker can report. */
const logLimitBytes = 400 * 2 ** 20;
const mostSightings = 10_000;

export type Card = Omit<BoutJob, "liveEvents">;

export interface Outcome {
  log: Uint8Array;
  fates: Sides<Fate>;
  seen: Sides<Sightings>;
  /** The judge's. */
  files: Map<string, Uint8Array>;
}

interface Watched extends Outcome {
  events: number;
  /** The side that was running when the worker had to be killed. */
  stuck?: Side;
}

function supervise({ sandbox, countdown, leave }: Watch<Watched>, job: BoutJob): () => void {
  const parts: Uint8Array[] = [];
  const seen: Sides<Sightings> = {
    judge: { stacks: [], sightings: [] },
    solution: { stacks: [], sightings: [] },
  };
  let latest: { running: Side; events: number; fates: Partial<Sides<Fate>> } | undefined;
  let bytes = 0;
  const secondsOf = (side: Side) =>
    (side === "solution" && "seconds" in job.solution ? job.solution : job.judge).seconds;

  const finish = (
    worker: "reusable" | "spent" | "busy",
    files = new Map<string, Uint8Array>(),
    reason?: string,
  ) => {
    if (!latest) {
      leave({ worker: "not-started", reason });
      return;
    }
    const { running, events } = latest;
    const stuck = worker === "busy" ? running : undefined;
    const fates = { judge: pending, solution: pending };
    if (stuck) fates[stuck] = { cause: "time-limit", detail: `${secondsOf(stuck)} s` };
    if (reason !== undefined) fates[running] = { cause: "browser-limit", detail: reason };
    for (const side of sides) fates[side] = latest.fates[side] ?? fates[side];
    leave({ worker, result: { log: concatenate(parts), fates, seen, files, events, stuck } });
  };
  const giveUp = () => finish("busy");
  countdown.start(startUpSeconds, giveUp);
  sandbox.onmessage = (report) => {
    if (!isBoutReport(report)) return;
    if (report.type === "done") finish(report.reusable ? "reusable" : "spent", report.files);
    if (report.type === "failed") finish("spent", undefined, report.reason);
    if (report.type !== "progress" || (bytes += report.log.length + 1) > logLimitBytes) return;
    latest = report;
    parts.push(report.log);
    for (const side of sides.filter((each) => seen[each].sightings.length < mostSightings)) {
      seen[side].stacks = seen[side].stacks.concat(report.seen[side].stacks);
      for (const sighting of report.seen[side].sightings) seen[side].sightings.push(sighting);
    }
    // The worker adds up each side's time. This is for one that never comes back to it.
    countdown.start(
      report.fates[report.running] ? 2 * unwindSeconds : secondsOf(report.running),
      giveUp,
    );
  };
  sandbox.post(job);
  return giveUp;
}

export class Ring {
  readonly #lanes: Lane[] = [];
  readonly #onStranded: () => void;

  /** `onStranded` is as in `Runner`. */
  constructor(onStranded: () => void) {
    this.#onStranded = onStranded;
  }

  /** Bouts in different lanes go on at the same time. Rejects if the fault is ours. */
  async stage(card: Card, lane: number, signal: AbortSignal): Promise<Outcome> {
    let outcome = await this.#watch({ ...card, liveEvents: usualLiveEvents }, lane, signal);
    // A batch may have been lost, and with it who was running.
    if (outcome.stuck && outcome.events >= usualLiveEvents) {
      outcome = await this.#watch(
        { ...card, liveEvents: 4 * outcome.events + 100_000 },
        lane,
        signal,
      );
    }
    if (outcome.stuck !== "solution" || outcome.fates.judge.cause !== "pending") return outcome;

    // The judge has not seen the solution's last words, and an objection to them would come first.
    const { log, fates } = outcome;
    const script = { pieces: writesIn(log, "solution", "stdout"), closed: false };
    const second = await this.#watch({ ...card, solution: script, liveEvents: 0 }, lane, signal);
    const said = (each: Uint8Array) => concatenate(writesIn(each, "judge", "stdout"));
    const again = said(second.log);
    const agrees = said(log).every((byte, index) => byte === again[index]);
    if (!agrees || second.fates.judge.cause === "pending") return outcome;
    const seen = { judge: second.seen.judge, solution: outcome.seen.solution };
    return { ...second, seen, fates: { judge: second.fates.judge, solution: fates.solution } };
  }

  /** Frees the workers of every lane but the first. */
  narrow(): void {
    for (const lane of this.#lanes.slice(1)) lane.retire();
  }

  #watch(job: BoutJob, index: number, signal: AbortSignal): Promise<Watched> {
    const lane = (this.#lanes[index] ??= new Lane(WorkerScript.at(boutUrl), this.#onStranded));
    const programs = [job.judge, job.solution].flatMap((each) =>
      "executable" in each ? each.executable : [],
    );
    return lane.run<Watched>({
      signal,
      fresh: false,
      pulses: programs.some(pulses),
      supervise: (watch) => supervise(watch, job),
    });
  }
}
