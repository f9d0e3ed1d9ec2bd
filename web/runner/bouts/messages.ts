/** What the page and the worker for brought problems say to each other. */
import type { Ending } from "../capture.ts";
import { type Executable, isEnding, isSightings, type Unchecked } from "../messages.ts";
import type { Sightings } from "../trace.ts";

export const sides = ["judge", "solution"] as const;
export type Side = (typeof sides)[number];
export type Sides<Each> = Record<Side, Each>;

export interface Contender {
  executable: Executable;
  /** Its file's name, and then its arguments. */
  words: string[];
  files: Map<string, Uint8Array>;
  seconds: number;
  megabytes: number;
}

/** Input that is known beforehand: typed lines, or a test for a validator. */
export interface Script {
  pieces: Uint8Array[];
  /** The input ends after them. Otherwise a judge that wants more is stopped. */
  closed: boolean;
}

/** The judge's place is also that of a generator, a validator or a checker. */
export interface BoutJob {
  judge: Contender;
  solution: Contender | Script;
  /** The exit codes of a judge that has no objection. */
  approvals: readonly number[];
  outputLimitBytes: number;
  /** As in `World`. It is used wherever the judge may be run again. */
  seed: number;
  traced: boolean;
  /** So many events are reported at once, and survive a worker that has to be killed. */
  liveEvents: number;
}

/** "pending" is a program that was stopped because the other side had decided the run. */
export type Fate = Ending | { cause: "pending" | "output-flood"; detail: string; line?: never };

export const pending: Fate = { cause: "pending", detail: "" };
export const browserLimit = (key: string): Fate => ({
  cause: "browser-limit",
  detail: `detail.${key}`,
});

export type BoutReport =
  | {
      type: "progress";
      /** The next part of a `Log`. */
      log: Uint8Array;
      running: Side;
      events: number;
      seen: Sides<Sightings>;
      fates: Partial<Sides<Fate>>;
    }
  | { type: "done"; files: Map<string, Uint8Array>; reusable: boolean }
  | { type: "pulse" }
  | { type: "failed"; reason: string };

function isFate(value: unknown): boolean {
  const fate = value as Unchecked;
  const isOurs = fate?.cause === "pending" || fate?.cause === "output-flood";
  return fate === undefined || isEnding(isOurs ? { ...fate, cause: "exited" } : fate);
}

/** Python code can post whatever it likes from the worker, so nothing is taken on trust. */
export function isBoutReport(value: unknown): value is BoutReport {
  const report = value as Unchecked;
  const forBoth = (pair: unknown, holds: (each: unknown) => boolean) =>
    pair instanceof Object && sides.every((side) => holds((pair as Unchecked)?.[side]));
  switch (report?.type) {
    case "progress":
      return (
        report.log instanceof Uint8Array &&
        sides.some((side) => side === report.running) &&
        Number.isSafeInteger(report.events) &&
        forBoth(report.seen, isSightings) &&
        forBoth(report.fates, isFate)
      );
    case "done":
      return (
        report.files instanceof Map &&
        [...report.files.values()].every((file) => file instanceof Uint8Array)
      );
    case "failed":
      return typeof report.reason === "string";
    default:
      return report?.type === "pulse";
  }
}
