/** The page's side of runs against a built-in judge. Each function is a `Duty`'s `supervise`. */
import type { Capture, Ending } from "./capture.ts";
import { unwindSeconds, type Watch } from "./lane.ts";
import { type Batch, isReport, type Job } from "./messages.ts";
import { type Recorded, Recorder } from "./recorder.ts";
import type { Sandbox } from "./sandbox.ts";
import { startUpSeconds } from "./task.ts";

export function supervise(
  { sandbox, countdown, leave }: Watch<Recorded>,
  job: Job,
  timeLimitSeconds: number,
  onStart?: () => void,
): () => void {
  const recorder = new Recorder();
  let started = false;
  let ending: Ending | undefined;

  const finish = (worker: "reusable" | "spent" | "busy", reason?: string) => {
    ending ??= { cause: "time-limit", detail: `${timeLimitSeconds} s` };
    leave(
      started ? { worker, result: recorder.finish(ending) } : { worker: "not-started", reason },
    );
  };
  const giveUp = () => finish("busy");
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
      finish(report.reusable ? "reusable" : "spent");
    } else if (report.type === "failed") {
      ending ??= { cause: "browser-limit", detail: report.reason };
      finish("spent", report.reason);
    }
  };
  sandbox.post(job);
  return giveUp;
}

const lastBatchJobs = new WeakMap<Sandbox, Batch["job"]>();

/** Gives the captures of the first few grids, or none if the worker is slow or in trouble. */
export function superviseBatch(
  { sandbox, countdown, leave }: Watch<Capture[]>,
  { job, grids }: Required<Batch>,
): () => void {
  const patienceSeconds = 2;
  const giveUp = () => leave({ worker: "busy", result: [] });
  countdown.start(patienceSeconds, giveUp);
  sandbox.onmessage = (report) => {
    if (!isReport(report)) return;
    if (report.type === "failed") leave({ worker: "spent", result: [] });
    if (report.type !== "played") return;
    const result = report.runs.map(({ output, ending }) => ({ output, ending, stderr: [] }));
    leave({ worker: report.reusable ? "reusable" : "spent", result });
  };
  sandbox.post(lastBatchJobs.get(sandbox) === job ? { grids } : { job, grids });
  lastBatchJobs.set(sandbox, job);
  return giveUp;
}
