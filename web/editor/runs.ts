/** Runs a program for the page: one task at a time, with the runner's reports put into words. */
import { canRunPrograms, type Task } from "../runner/builder.ts";
import { findNarrowTypeTraps } from "../runner/cpp/narrow-types.ts";
import type { Diagnostic } from "../runner/diagnostic.ts";
import type { Ending, Recording } from "../runner/recording.ts";
import { type ReadyProgram, Runner } from "../runner/runner.ts";
import type { EditorHost, Judgement, Language, Program } from "./host.ts";
import { sourceLimitKilobytes, tidySource } from "./source-file.ts";
import { say } from "./texts.ts";

/** A run as the editor reports it. */
export interface Outcome extends Judgement {
  diagnostics: Diagnostic[];
  /** Advice that fits the verdict and the language. */
  hint?: string;
  /** What the program wrote to stderr after its last output, if it then failed. */
  lastWords?: string;
}

const invocations = new Map<string, string>([
  ["cpp", "./solution"],
  ["python", "python3 solution.py"],
]);

export const runner = new Runner();

let current = new AbortController();

export function stopTask(): void {
  current.abort();
}

/** Stops the task under way, and returns the signal of the next. */
export function beginTask(): AbortSignal {
  stopTask();
  current = new AbortController();
  return current.signal;
}

export function commandLine(problem: string, language: Language): string {
  return `gridprobe run ${problem} grid.txt -- ${invocations.get(language) ?? ""}`;
}

/** Throws an Error whose message is for the user, or the signal's reason. */
export async function prepare(
  problem: string,
  program: Program,
  task: Task,
): Promise<ReadyProgram> {
  const { language, source } = program;
  if (!invocations.has(language)) throw new Error(say("error.language", language));
  if (!canRunPrograms) throw new Error(say("note.lite", commandLine(problem, language)));
  if (new Blob([source]).size > sourceLimitKilobytes * 1024) {
    throw new Error(say("error.too_long", sourceLimitKilobytes));
  }
  try {
    return await runner.prepare(problem, { language, source: tidySource(source) }, task);
  } catch (error) {
    task.signal.throwIfAborted();
    throw new Error(say("error.setup", messageOf(error)), { cause: error });
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function inWords({ cause, detail, line }: Ending, command: string): Ending {
  if (cause === "memory-limit") return { cause, detail };
  const words = detail.startsWith("detail.") ? say(detail) : detail;
  const placed = line ? say("at_line", String(line), words) : words;
  if (cause !== "browser-limit") return { cause, detail: placed };
  // The page keeps 200 characters of a detail, and the command must be among them.
  return { cause, detail: say("detail.use_command", placed.slice(0, 90), command) };
}

function diagnose(program: Program, ready: ReadyProgram, { detail, line }: Ending): Diagnostic[] {
  const atRunTime: Diagnostic[] =
    ready.built && line ? [{ severity: "error", line, message: detail }] : [];
  const traps = program.language === "cpp" ? findNarrowTypeTraps(program.source) : [];
  const warnings = traps.map(({ kind, line }): Diagnostic => ({
    severity: "warning",
    line,
    message: say(`narrow.${kind}`),
  }));
  return [...atRunTime, ...ready.diagnostics, ...warnings];
}

function hintFor(verdict: string, language: Language, command: string): string | undefined {
  if (verdict === "idle") return say(`hint.idle.${language}`);
  return verdict === "time-limit" ? say("hint.time", command) : undefined;
}

function lastWordsOf({ output, stderr }: Recording): string {
  const last = stderr.filter(({ offset }) => offset === output.length);
  return last
    .map(({ text }) => text)
    .join("")
    .slice(-2000)
    .trim();
}

/** Plays a prepared program on `grid`, and has the page judge and show it. */
export async function playAndShow(
  host: EditorHost,
  run: { program: Program; ready: ReadyProgram; grid: string; atFailure: boolean },
  { signal, onProgress }: Task,
): Promise<Outcome> {
  const { program, ready, grid, atFailure } = run;
  const problem = host.problem();
  if (program.language === "python") onProgress({ stage: "start" });
  const onStart = () => onProgress({ stage: "run" });
  const recording = await ready.play(grid, { signal, live: true, onStart });
  if (host.problem() !== problem) stopTask();
  signal.throwIfAborted();
  const command = commandLine(problem, program.language);
  const ending = inWords(recording.ending, command);
  const switchTo = grid === host.grid() ? {} : { grid };
  const judgement = host.showProgramRun({
    ...program,
    ...recording,
    ...switchTo,
    ending,
    atFailure,
  });
  return {
    ...judgement,
    diagnostics: diagnose(program, ready, recording.ending),
    hint: judgement.advice || hintFor(judgement.verdict, program.language, command),
    lastWords: judgement.verdict === "runtime-error" ? lastWordsOf(recording) : undefined,
  };
}

/** Runs `program` on the page's grid: the one that is there when the compile has finished. */
export async function runOnCurrentGrid(
  host: EditorHost,
  program: Program,
  task: Task,
): Promise<Outcome> {
  const problem = host.problem();
  const ready = await prepare(problem, program, task);
  if (host.problem() !== problem) stopTask();
  task.signal.throwIfAborted();
  const grid = host.grid();
  if (!grid) throw new Error(say("error.no_grid"));
  return playAndShow(host, { program, ready, grid, atFailure: false }, task);
}
