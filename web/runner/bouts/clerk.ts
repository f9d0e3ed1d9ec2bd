/** Keeps the record of a bout inside the worker, and passes it on to the page. */
import { Lookout, type Snapshot } from "../trace.ts";
import { Log, type Stream } from "./log.ts";
import type { BoutJob, BoutReport, Fate, Side, Sides } from "./messages.ts";

/** Once events are no longer reported one by one. */
const batchMilliseconds = 50;
/** Above what a transcript keeps. Past it only the end is kept, which may hold a verdict. */
const stderrLimitBytes = 8 * 2 ** 20;
const stderrTailWrites = 64;

const isBlank = (bytes: Uint8Array) => bytes.every((byte) => byte <= 32);

export class Clerk {
  readonly fates: Partial<Sides<Fate>> = {};
  /** The solution's turns, counted as `Transcript` counts them. */
  queries = 0;

  readonly #job: BoutJob;
  readonly #post: (report: BoutReport) => void;
  readonly #log = new Log();
  readonly #lookouts = { judge: new Lookout(), solution: new Lookout() };
  readonly #sites = { judge: 0, solution: 0 };
  readonly #written = { judge: 0, solution: 0 };
  readonly #stderrBytes = { judge: 0, solution: 0 };
  readonly #tails: Sides<Uint8Array[]> = { judge: [], solution: [] };
  readonly #milliseconds = { judge: 0, solution: 0 };
  #running: Side = "judge";
  #lastSpeaker: Side | undefined;
  #events = 0;
  #now = performance.now();
  #reportedAt = this.#now;

  constructor(job: BoutJob, post: (report: BoutReport) => void) {
    this.#job = job;
    this.#post = post;
  }

  /** Time is `side`'s from now on. */
  turnTo(side: Side): void {
    this.#tick();
    this.#running = side;
    this.#noteEvent();
  }

  /** The time that `side` has used. */
  seconds(side: Side): number {
    return this.#milliseconds[side] / 1000;
  }

  isFlooding(side: Side): boolean {
    return this.#written[side] > this.#job.outputLimitBytes;
  }

  /** `onMessage` is called before the report goes out, unless the bytes are only white space. */
  hear(side: Side, bytes: Uint8Array, onMessage?: () => void): void {
    this.#written[side] += bytes.length;
    if (!isBlank(bytes)) {
      if (side === "solution" && this.#lastSpeaker !== side) this.queries++;
      this.#lastSpeaker = side;
      onMessage?.();
    }
    this.#record(side, "stdout", bytes);
  }

  overhear(side: Side, bytes: Uint8Array): void {
    if ((this.#stderrBytes[side] += bytes.length) <= stderrLimitBytes) {
      this.#record(side, "stderr", bytes);
      return;
    }
    if (this.#tails[side].push(bytes) > stderrTailWrites) this.#tails[side].shift();
    this.#tick();
  }

  /** Takes a snapshot for the sites of `side` up to `end`, unless they have one. */
  sight(side: Side, end: number, inspect: (last: boolean) => Snapshot, last: boolean): void {
    if (end <= this.#sites[side]) return;
    this.#sites[side] = end;
    this.#lookouts[side].add(end, inspect(last), last);
  }

  /** The first fate of a side stands. */
  seal(side: Side, fate: Fate): void {
    if (this.fates[side]) return;
    this.fates[side] = fate;
    for (const bytes of this.#tails[side].splice(0)) this.#log.add(side, "stderr", bytes);
    this.#report();
  }

  #record(side: Side, stream: Stream, bytes: Uint8Array): void {
    this.#log.add(side, stream, bytes);
    this.#tick();
    this.#noteEvent();
  }

  #tick(): void {
    const now = performance.now();
    this.#milliseconds[this.#running] += now - this.#now;
    this.#now = now;
  }

  #noteEvent(): void {
    const isLive = ++this.#events <= this.#job.liveEvents;
    if (isLive || this.#now - this.#reportedAt > batchMilliseconds) this.#report();
  }

  #report(): void {
    this.#reportedAt = this.#now;
    const { judge, solution } = this.#lookouts;
    this.#post({
      type: "progress",
      ...{ log: this.#log.take(), running: this.#running, events: this.#events },
      ...{ seen: { judge: judge.take(), solution: solution.take() }, fates: this.fates },
    });
  }
}
