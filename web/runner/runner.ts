/** The way in: builds a program once, then plays it on any number of grids. */
import { Builder } from "./builder.ts";
import type { Diagnostic } from "./diagnostic.ts";
import { bytesToDownload } from "./download.ts";
import { HeadStart } from "./head-start.ts";
import { Lane } from "./lane.ts";
import { pulses } from "./messages.ts";
import { supervise, superviseBatch } from "./player.ts";
import type { Ending, Program, Capture, Settings } from "./capture.ts";
import type { Recorded } from "./recorder.ts";
import { playerScript, siteFiles } from "./site-files.ts";
import { quietly, type Task } from "./task.ts";
import { traceOf } from "./trace.ts";

export interface PlayOptions {
  signal: AbortSignal;
  /** Trace the run, and keep its transcript even if it has to be killed. Each query costs more. */
  shown: boolean;
  /** Runs in different lanes, numbered from 0, go on at the same time. */
  lane?: number;
  /** Start a new worker, so that no earlier run can have a bearing on this one. */
  fresh?: boolean;
  /** How many times the usual time the program gets. */
  timeScale?: number;
  /** Called when the set-up is over, and the program itself begins. */
  onStart?: () => void;
}

export interface ReadyProgram {
  diagnostics: Diagnostic[];
  /** False if every play will report the compiler's error. */
  built: boolean;
  /** As in `Settings`. */
  local: boolean;
  /** Rejects if the fault is ours, such as a worker that does not start. */
  play(grid: string, options: PlayOptions): Promise<Capture>;
  /** For quick runs in a lane that has just had one. It may leave any of the later grids unplayed. */
  playSome(grids: string[], lane: number, signal: AbortSignal): Promise<Capture[]>;
  /** How many lanes a search should use. */
  lanes: number;
}

/** One core is left to the page. Each lane may hold an interpreter, so there are few. */
export function laneCount(): number {
  return Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), 4);
}

/** One more than the cores, since a lane waits while its last batch is judged. */
function compiledLaneCount(): number {
  return Math.min(navigator.hardwareConcurrency + 1, 8);
}

/** wasm runs at about half of native speed, and a phone is slower than a judge. */
export function browserTimeLimit(contestMilliseconds: number): number {
  return Math.ceil((3 * contestMilliseconds) / 1000) + 2;
}

export class Runner {
  /**
   * Called up to two seconds after a run is over, by Stop or otherwise, if the browser cannot end
   * the program: it keeps a core until its built-in returns, or the tab is closed. See webkit.ts.
   */
  onStranded: () => void = () => undefined;

  /** It keeps a program, and the same with checks. */
  readonly #builder = new Builder(2);
  readonly #lanes: Lane[] = [];
  readonly #headStart = new HeadStart();

  /**
   * Builds a C++ program that is likely to be run soon, if that takes no large download. The compiler
   * takes a while to load, so `likely` is asked again after that.
   */
  rehearse(likely: () => [problem: string, program: Program & Settings] | undefined): void {
    if (!likely()) return;
    this.#headStart.begin(async (signal) => {
      if ((await bytesToDownload("cpp")) > 0) return;
      await this.#builder.loadCompiler(quietly(signal));
      const order = likely();
      if (order) await this.#prepareNow(...order, quietly(signal));
      await this.#lane(0).standBy(signal);
    });
  }

  async prepare(problem: string, program: Program & Settings, task: Task): Promise<ReadyProgram> {
    await this.#headStart.join(task);
    return this.#prepareNow(problem, program, task);
  }

  #lane(index: number): Lane {
    return (this.#lanes[index] ??= new Lane(playerScript, () => this.onStranded()));
  }

  async #prepareNow(
    problem: string,
    program: Program & Settings,
    task: Task,
  ): Promise<ReadyProgram> {
    const { engine, engineBinary } = await siteFiles(task);
    await playerScript.text(task);
    const budget = engine.budget(problem);
    const { milliseconds, megabytes } = budget;
    const build = await this.#builder.build(program, budget, task);
    const withLimit = (ending: Ending): Ending =>
      ending.cause === "memory-limit" ? { ...ending, detail: `${megabytes} MB` } : ending;

    const common = { engine: engineBinary, problem, memoryLimitMegabytes: megabytes };

    const play = async (grid: string, options: PlayOptions): Promise<Capture> => {
      const { signal, shown, lane = 0, fresh = false, timeScale = 1, onStart } = options;
      if ("ending" in build) {
        return { output: new Uint8Array(), stderr: [], ending: withLimit(build.ending) };
      }
      const { executable } = build;
      const job = { ...common, executable, grid, traced: shown };
      const timeLimitSeconds = browserTimeLimit(milliseconds) * timeScale;
      const { seen, ...capture } = await this.#lane(lane).run<Recorded>({
        ...{ signal, fresh, pulses: pulses(executable) },
        supervise: (watch) => supervise(watch, job, timeLimitSeconds, onStart),
      });
      const ending = withLimit(capture.ending);
      if (!shown) return { ...capture, ending };
      const { lastLine, ...traced } = await traceOf(seen, (stacks) =>
        build.resolve(stacks, signal),
      );
      if (lastLine > 0 && ending.cause !== "exited") ending.line = lastLine;
      return { ...capture, ...traced, ending };
    };
    const batchJob = "ending" in build ? undefined : { ...common, executable: build.executable };
    const playSome: ReadyProgram["playSome"] = async (grids, lane, signal) => {
      if (!batchJob) return [];
      return this.#lane(lane).run<Capture[]>({
        ...{ signal, fresh: false, pulses: pulses(batchJob.executable) },
        supervise: (watch) => superviseBatch(watch, { job: batchJob, grids }),
      });
    };
    return {
      diagnostics: build.diagnostics,
      built: "executable" in build,
      local: program.local,
      play,
      playSome,
      lanes: program.language === "cpp" ? compiledLaneCount() : laneCount(),
    };
  }

  /** Call between tasks. Frees the workers of every lane but the first, and fetches ahead. */
  rest(): void {
    this.#builder.stockUp();
    for (const lane of this.#lanes.slice(1)) lane.retire();
  }
}
