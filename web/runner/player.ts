/** The page's side of runs against a built-in judge. */
import { Countdown } from "../common/countdown.ts";
import type { Capture, Ending } from "./capture.ts";
import { type Shift, unwindSeconds } from "./lane.ts";
import { type Batch, isReport, type Job } from "./messages.ts";
import { type Recorded, Recorder } from "./recorder.ts";
import type { Sandbox } from "./sandbox.ts";
import { startUpSeconds } from "./task.ts";

export interface Watch {
  timeLimitSeconds: number;
  signal: AbortSignal;
  onStart?: () => void;
}

/** Has `sandbox` do `job`, and waits until it is done, out of time or no longer wanted. */
export async function supervise(
  sandbox: Sandbox,
  job: Job,
  watch: Watch,
): Promise<Shift<Recorded>> {
  const { timeLimitSeconds, signal, onStart } = watch;
  const recorder = new Recorder();
  const countdown = new Countdown();
  const finished = new AbortController();
  let started = false;
  let ending: Ending | undefined;

  const result = await new Promise<Shift<Recorded>>((resolve) => {
    const leave = (worker: "reusable" | "spent" | "busy", reason?: string) => {
      ending ??= { cause: "time-limit", detail: `${timeLimitSeconds} s` };
      const capture = recorder.finish(ending);
      resolve(started ? { worker, result: capture } : { worker: "not-started", reason });
    };
    const giveUp = () => leave("busy");
    signal.addEventListener("abort", giveUp, { signal: finished.signal });
    countdown.start(startUpSeconds, giveUp);
    sandbox.onmessage = (report) => {
      if (!isReport(report)) return;
      if (report.type === "started" && !started) {
        started = true;
        countdown.start(timeLimitSeconds, giveUp);
        onStart?.();
      } else if (report.type === "wrote") {
        recorder.add(report);
      } else if (report.type === "ended" && !ending) {
        ending = report.ending;
        countdown.start(unwindSeconds, giveUp);
      } else if (report.type === "done") {
        leave(report.reusable ? "reusable" : "spent");
      } else if (report.type === "failed") {
        ending ??= { cause: "browser-limit", detail: report.reason };
        leave("spent", report.reason);
      }
    };
    sandbox.post(job);
  });

  sandbox.onmessage = () => undefined;
  countdown.stop();
  finished.abort();
  return result;
}

/** Gives the captures of the first few grids, or none if the worker is slow or in trouble. */
export async function superviseBatch(
  sandbox: Sandbox,
  batch: Batch,
  signal: AbortSignal,
): Promise<Shift<Capture[]>> {
  const patienceSeconds = 2;
  const countdown = new Countdown();
  const finished = new AbortController();
  const shift = await new Promise<Shift<Capture[]>>((resolve) => {
    const giveUp = () => resolve({ worker: "busy", result: [] });
    signal.addEventListener("abort", giveUp, { signal: finished.signal });
    countdown.start(patienceSeconds, giveUp);
    sandbox.onmessage = (report) => {
      if (!isReport(report)) return;
      if (report.type === "failed") resolve({ worker: "spent", result: [] });
      if (report.type !== "played") return;
      const result = report.runs.map(({ output, ending }) => ({ output, ending, stderr: [] }));
      resolve({ worker: report.reusable ? "reusable" : "spent", result });
    };
    sandbox.post(batch);
  });
  sandbox.onmessage = () => undefined;
  countdown.stop();
  finished.abort();
  return shift;
}
