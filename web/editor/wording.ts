/** Puts the runner's reports into words. */
import { findNarrowTypeTraps } from "../runner/cpp/narrow-types.ts";
import { codeOnly, lineAt } from "../runner/cpp/source-text.ts";
import type { Ending } from "../runner/capture.ts";
import type { ReadyProgram } from "../runner/runner.ts";
import type { Diagnostic, Language, Source } from "./host.ts";
import { say } from "./texts.ts";

const invocations: Record<Language | "other", string> = {
  cpp: "./solution",
  python: "python3 solution.py",
  other: "COMMAND",
};

export function commandLine(problem: string, language: Language | "other"): string {
  return `gridprobe run ${problem} grid.txt -- ${invocations[language]}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A key of the catalogue becomes its sentence. Any other text stays as it is. */
export function detailInWords(detail: string): string {
  const [key = "", ...args] = detail.split("\t");
  return key.startsWith("detail.") ? say(key, ...args) : detail;
}

export function inWords({ cause, detail, line }: Ending, command: string): Ending {
  if (cause === "memory-limit" || cause === "idle") return { cause, detail };
  const words = detailInWords(detail);
  const placed = line ? say("at_line", String(line), words) : words;
  if (cause !== "browser-limit") return { cause, detail: placed };
  // The page keeps 200 characters of a detail, and the command must be among them.
  return { cause, detail: say("detail.use_command", placed.slice(0, 90), command) };
}

export function diagnose(program: Source, ready: ReadyProgram, ending: Ending): Diagnostic[] {
  const { cause, detail, line } = ending;
  const fault =
    cause === "idle" ? "detail.idle" : cause === "memory-limit" ? "detail.memory" : detail;
  const atRunTime: Diagnostic[] =
    ready.built && line ? [{ severity: "error", line, message: fault }] : [];
  const warnings = program.language === "cpp" ? warningsOn(program.source, ready.local) : [];
  return [...atRunTime, ...ready.diagnostics, ...warnings].map((each) => ({
    ...each,
    message: detailInWords(each.message),
  }));
}

function warningsOn(source: string, local: boolean): Diagnostic[] {
  const warning = (line: number, key: string) =>
    ({ severity: "warning", line, message: say(key) }) as const;
  const reopenings = local
    ? [...codeOnly(source).matchAll(/\bfreopen\s*\([^;]*\bstd(?:in|out|err)\b/g)]
    : [];
  return [
    ...[...new Set(reopenings.map(({ index }) => lineAt(source, index)))].map((line) =>
      warning(line, "debug.freopen"),
    ),
    ...findNarrowTypeTraps(source).map(({ kind, line }) => warning(line, `narrow.${kind}`)),
  ];
}

/** Advice that fits the verdict and the language. */
export function hintFor(verdict: string, problem: string, language: Language): string {
  if (verdict === "idle") return say(`hint.idle.${language}`);
  return verdict === "time-limit" ? say("hint.time", commandLine(problem, language)) : "";
}
