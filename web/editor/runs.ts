/** Runs programs for the page, one task at a time. What comes of a run is kept in the scene. */
import { canRunPrograms } from "../runner/builder.ts";
import type { Capture, Settings } from "../runner/capture.ts";
import { type ReadyProgram, Runner } from "../runner/runner.ts";
import type { Progress, Task } from "../runner/task.ts";
import type { Diagnostic, EditorHost, Program, ScriptOptions, Source, Status } from "./host.ts";
import {
  isSameProgram,
  isTooLong,
  languageNames,
  sourceLimitKilobytes,
  tidySource,
} from "./source-file.ts";
import { say } from "./texts.ts";
import { commandLine, detailInWords, diagnose, inWords, messageOf } from "./wording.ts";
import { checkFiles, settingsOf, Workbench } from "./workbench.ts";

/** What there is to say of the last task, until the scene or the code changes. */
export type News =
  { progress: Progress } | { stopped: true } | { error: unknown } | { remark: string };

export interface Played {
  program: Program;
  ready: ReadyProgram;
  capture: Capture;
  grid: string;
  /** Whether a search found that grid. */
  found: boolean;
  /** What a run with checks has shown. */
  finding?: Diagnostic;
}

/** Each offer of more time multiplies the last. */
export const moreTime = 4;

export class Runs {
  readonly host: EditorHost;
  readonly bench = new Workbench();
  onNews: (news: News | undefined) => void = () => undefined;

  readonly #runner = new Runner();
  #task: AbortController | undefined;
  /** Those of the last program that a script ran, which plays each new grid with them. */
  #scriptSettings = settingsOf(false, {});
  #patience: { program: Source; timeScale: number } | undefined;

  constructor(host: EditorHost) {
    this.host = host;
    this.#runner.onStranded = () => host.toast(say("stranded"));
  }

  stop(): void {
    this.#task?.abort();
  }

  /** A task's result is of no use to a visitor who has turned to another problem or player. */
  follow({ problem, solver }: Status, before: Status): void {
    if (problem !== before.problem || (solver !== before.solver && solver !== "program")) {
      this.stop();
    }
  }

  /** Stops the task under way, and runs `work` in its place. */
  async exclusively(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.stop();
    const task = (this.#task = new AbortController());
    this.onNews(undefined);
    try {
      await work(task.signal);
    } finally {
      if (this.#task === task) this.#task = undefined;
      this.#runner.rest();
    }
  }

  /** Gets the compiler going on the draft, while the visitor reads or types. */
  rehearse(draft: () => Program | undefined): void {
    if (!canRunPrograms) return;
    this.#runner.rehearse(() => {
      const program = draft();
      if (program?.language !== "cpp" || isTooLong(program.source)) return undefined;
      const source = tidySource(program.source);
      return [
        this.host.status().problem,
        { language: "cpp", source, ...this.settingsFor(program) },
      ];
    });
  }

  run(program: Program): Promise<void> {
    return this.#withNews(async (task) => {
      await this.playOnShow(program, await this.prepare(program, task), task);
    });
  }

  /** Plays `program` on a grid that is not yet on show, and turns to it. A failure is only news. */
  showOn(grid: string, program: Program): void {
    this.#withNews(async (task) => {
      this.show({
        ...(await this.#play(program, await this.prepare(program, task), grid, task)),
        found: true,
      });
    }).catch(() => undefined);
  }

  async runForScript(
    program: Program,
    { debug = false, files = {} }: ScriptOptions,
  ): Promise<void> {
    checkFiles(files);
    this.#scriptSettings = settingsOf(debug, { ...files });
    await this.run(program);
  }

  settingsFor({ origin }: Program): Settings {
    return origin === "script"
      ? this.#scriptSettings
      : settingsOf(this.bench.debug, this.bench.files);
  }

  /** Plays for as long as the scene awaits a program that was run here. A failure is only news. */
  async replay(): Promise<void> {
    const awaited = () => {
      const { awaitsRun, valid, origin } = this.host.status();
      return awaitsRun && valid && origin !== "link" ? this.host.program()?.program : undefined;
    };
    // The task under way will end on the grid that is then on show.
    if (this.#task) return;
    await this.#withNews(async (task) => {
      for (let program; (program = awaited());) {
        const grid = this.host.grid();
        const played = await this.#play(program, await this.prepare(program, task), grid, task);
        const still = awaited();
        if (still && isSameProgram(still, program) && this.host.grid() === grid) this.show(played);
      }
    }).catch(() => undefined);
  }

  timeScale(program: Source): number {
    const patience = this.#patience;
    return patience && isSameProgram(patience.program, program) ? patience.timeScale : 1;
  }

  /** For as long as the source stays the same. */
  grantMoreTime(program: Source): void {
    this.#patience = { program, timeScale: this.timeScale(program) * moreTime };
  }

  remark(remark: string): void {
    this.onNews({ remark });
  }

  /** Throws an Error whose message is for the user, or the signal's reason. */
  async prepare(
    program: Program,
    task: Task,
    settings = this.settingsFor(program),
  ): Promise<ReadyProgram> {
    const { language, source } = program;
    const { problem } = this.host.status();
    if (!Object.hasOwn(languageNames, language)) throw new Error(say("error.language", language));
    if (!canRunPrograms) throw new Error(say("note.lite", commandLine(problem, language)));
    if (isTooLong(source)) throw new Error(say("error.too_long", sourceLimitKilobytes));
    try {
      return await this.#runner.prepare(
        problem,
        { language, source: tidySource(source), ...settings },
        task,
      );
    } catch (error) {
      task.signal.throwIfAborted();
      throw new Error(say("error.setup", messageOf(error)), { cause: error });
    }
  }

  /** Plays the page's grid, and again if that has changed in the meantime. */
  async playOnShow(program: Program, ready: ReadyProgram, task: Task): Promise<void> {
    for (let grid; (grid = this.host.grid());) {
      const played = await this.#play(program, ready, grid, task);
      if (this.host.grid() !== grid) continue;
      this.show(played);
      return;
    }
    throw new Error(say("error.no_grid"));
  }

  show({ program, ready, capture, grid, found, finding }: Played): void {
    const { output, stderr: chunks, ending, trace = "", variables = "" } = capture;
    const { cause, detail } = inWords(
      ending,
      commandLine(this.host.status().problem, program.language),
    );
    const diagnostics = [...(finding ? [finding] : []), ...diagnose(program, ready, ending)];
    const run = { output, chunks, cause, detail, traced: { trace, variables } };
    this.host.showRun({ program, grid, found, diagnostics, ...run });
  }

  /** Plays `grid` with debug mode's checks and nothing else changed, and says what they stop at. */
  async check(program: Program, grid: string, task: Task): Promise<Diagnostic | undefined> {
    const settings = this.settingsFor(program);
    if (program.language !== "cpp" || settings.checks) return undefined;
    const checked = await this.prepare(program, task, { ...settings, checks: true });
    const { ending } = await checked.play(grid, { signal: task.signal, shown: true });
    if (!ending.detail.startsWith("detail.check.")) return undefined;
    const message = say("check.found", detailInWords(ending.detail));
    return { severity: "error", line: ending.line ?? 0, message };
  }

  async #play(program: Program, ready: ReadyProgram, grid: string, task: Task): Promise<Played> {
    const { signal, onProgress } = task;
    if (program.language === "python") onProgress({ stage: "start" });
    const onStart = () => onProgress({ stage: "run" });
    const options = { signal, shown: true, timeScale: this.timeScale(program), onStart };
    let capture = await ready.play(grid, options);
    // What earlier runs have left in the interpreter is not this one's fault.
    if (program.language === "python" && capture.ending.cause === "memory-limit") {
      capture = await ready.play(grid, { ...options, fresh: true });
    }
    signal.throwIfAborted();
    return { program, ready, capture, grid, found: false };
  }

  #withNews(work: (task: Task) => Promise<void>): Promise<void> {
    return this.exclusively(async (signal) => {
      const tell = (news?: News) => {
        if (this.#task?.signal === signal) this.onNews(news);
      };
      try {
        tell({ progress: { stage: "run" } });
        await work({ signal, onProgress: (progress) => tell({ progress }) });
        tell();
      } catch (error) {
        tell(signal.aborted ? { stopped: true } : { error });
        throw error;
      }
    });
  }
}
