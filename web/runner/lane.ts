/** The page's handle on one sandboxed worker: it queues runs, and replaces a worker that is stuck. */
import { Countdown } from "../common/countdown.ts";
import { Sandbox } from "./sandbox.ts";
import { startUpError } from "./task.ts";
import type { WorkerScript } from "./worker-script.ts";

/** How long a program may take to unwind after its run has been decided. */
export const unwindSeconds = 1;

/** A program with no pulse for this long is inside one built-in. */
const pulseSeconds = 2;

/** How a worker left its job. */
export type Shift<Result> =
  | { worker: "reusable" | "spent" | "busy"; result: Result }
  | { worker: "not-started"; reason?: string };

/** What a supervisor works with. It calls `leave` when the job is done, or out of time. */
export interface Watch<Result> {
  sandbox: Sandbox;
  countdown: Countdown;
  leave: (shift: Shift<Result>) => void;
}

export interface Duty<Result> {
  signal: AbortSignal;
  /** Start a new worker, so that no earlier run can have a bearing on this one. */
  fresh: boolean;
  /** The worker reports its pulse. See webkit.ts. */
  pulses: boolean;
  /** Gives the worker its job, and returns what gives up on it. The lane stops the countdown. */
  supervise(watch: Watch<Result>): () => void;
}

async function attend<Result>(sandbox: Sandbox, duty: Duty<Result>): Promise<Shift<Result>> {
  const countdown = new Countdown();
  const finished = new AbortController();
  const shift = await new Promise<Shift<Result>>((leave) => {
    const giveUp = duty.supervise({ sandbox, countdown, leave });
    duty.signal.addEventListener("abort", giveUp, { signal: finished.signal });
  });
  sandbox.onmessage = () => undefined;
  countdown.stop();
  finished.abort();
  return shift;
}

/** Ends a busy worker at its next pulse. If none comes, ending it will not free its core. */
function destroyAtPulse(sandbox: Sandbox, onStranded: () => void): void {
  const countdown = new Countdown();
  sandbox.onmessage = () => {
    countdown.stop();
    sandbox.destroy();
  };
  countdown.start(pulseSeconds, () => {
    sandbox.destroy();
    onStranded();
  });
}

export class Lane {
  readonly #script: WorkerScript;
  readonly #onStranded: () => void;
  #sandbox: Sandbox | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(script: WorkerScript, onStranded: () => void) {
    this.#script = script;
    this.#onStranded = onStranded;
  }

  /** Does `duty` after those asked for earlier. Rejects if the program never got to start. */
  run<Result>(duty: Duty<Result>): Promise<Result> {
    const result = this.#queue.then(() => this.#runNow(duty));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Starts the worker, if there is none. */
  async standBy(signal: AbortSignal): Promise<Sandbox> {
    if (this.#sandbox) return this.#sandbox;
    const sandbox = new Sandbox(await this.#script.text({ signal }));
    // Until it has a job, a worker speaks only to say that it has failed.
    sandbox.onmessage = () => this.#discard();
    return (this.#sandbox = sandbox);
  }

  /** Frees the worker, once it has done the runs asked for. The next run starts another. */
  retire(): void {
    this.#queue = this.#queue.then(() => this.#discard());
  }

  #discard(): void {
    this.#sandbox?.destroy();
    this.#sandbox = undefined;
  }

  async #runNow<Result>(duty: Duty<Result>): Promise<Result> {
    const { signal } = duty;
    signal.throwIfAborted();
    if (duty.fresh) this.#discard();
    const sandbox = await this.standBy(signal);
    signal.throwIfAborted();
    const shift = await attend(sandbox, duty);
    if (shift.worker === "busy" && duty.pulses) {
      destroyAtPulse(sandbox, this.#onStranded);
      this.#sandbox = undefined;
    }
    if (shift.worker !== "reusable") this.#discard();
    signal.throwIfAborted();
    if ("result" in shift) return shift.result;
    this.#script.distrust();
    throw startUpError(shift.reason);
  }
}
