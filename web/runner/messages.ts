/** What the page and the sandboxed worker say to each other. */
import { type Capture, causes, type Ending, type Files, type StderrChunk } from "./capture.ts";
import type { Sightings } from "./trace.ts";

/** A program that is ready to run. */
export type Executable =
  | { language: "cpp"; id: number; binary: Blob }
  /** With `pulse`, the interpreter calls JavaScript as it runs, and reports so. See webkit.ts. */
  | ({ language: "python"; interpreter: Blob; pulse: boolean } & Script);

export const pulses = (executable: Executable) =>
  executable.language === "python" && executable.pulse;

export interface Script {
  source: string;
  modules: Files;
  local: boolean;
}

/** One run. Large parts are Blobs, which are posted by reference. */
export interface Job {
  engine: Blob;
  executable: Executable;
  problem: string;
  grid: string;
  memoryLimitMegabytes: number;
  /** Report each write at once, so that it survives a worker that is killed, and where it was made. */
  traced: boolean;
}

/** Quick runs, whose messages would cost more than they do. One "played" reports the first few. */
export interface Batch {
  /** Absent if it is that of the last batch. To post a Blob costs more than many runs do. */
  job?: Omit<Job, "grid" | "traced">;
  grids: string[];
}

/** In this order: "started", any number of "wrote", "ended", "done". The others come at any time. */
export type Report =
  | { type: "started" }
  | ({ type: "wrote"; output: Uint8Array; stderr: StderrChunk[] } & Sightings)
  | { type: "ended"; ending: Ending }
  | { type: "done"; reusable: boolean }
  | { type: "played"; runs: Pick<Capture, "output" | "ending">[]; reusable: boolean }
  | { type: "pulse" }
  | { type: "failed"; reason: string };

export type Unchecked = Partial<Record<string, unknown>> | null | undefined;

function isChunk(value: unknown): boolean {
  const chunk = value as Unchecked;
  return Number.isSafeInteger(chunk?.offset) && typeof chunk?.text === "string";
}

function isSighting(value: unknown): boolean {
  const sighting = value as Unchecked;
  const numbers = [sighting?.end, sighting?.stack];
  return numbers.every(Number.isSafeInteger) && typeof sighting?.changes === "string";
}

function isRun(value: unknown): boolean {
  const run = value as Unchecked;
  return run?.output instanceof Uint8Array && isEnding(run.ending);
}

const isListOf = (value: unknown, isItem: (item: unknown) => boolean) =>
  Array.isArray(value) && value.every(isItem);

export function isEnding(value: unknown): boolean {
  const ending = value as Unchecked;
  return (
    causes.some((cause) => cause === ending?.cause) &&
    typeof ending?.detail === "string" &&
    Number.isSafeInteger(ending.line ?? 0)
  );
}

export function isSightings(value: unknown): boolean {
  const seen = value as Unchecked;
  return (
    isListOf(seen?.stacks, (stack) => typeof stack === "string") &&
    isListOf(seen?.sightings, isSighting)
  );
}

/** Python code can post whatever it likes from the worker, so nothing is taken on trust. */
export function isReport(value: unknown): value is Report {
  const report = value as Unchecked;
  switch (report?.type) {
    case "started":
    case "done":
    case "pulse":
      return true;
    case "wrote":
      return (
        report.output instanceof Uint8Array &&
        isListOf(report.stderr, isChunk) &&
        isSightings(report)
      );
    case "ended":
      return isEnding(report.ending);
    case "played":
      return isListOf(report.runs, isRun);
    case "failed":
      return typeof report.reason === "string";
    default:
      return false;
  }
}
