/** From a submission's text to a WASI program. */
import type { Diagnostic } from "../diagnostic.ts";
import type { Ending, Settings } from "../capture.ts";
import { topFolders } from "../files.ts";
import { readLog } from "./clang-log.ts";
import { compileCommand, linkCommand, paths } from "./commands.ts";
import { toStandard } from "./dialect.ts";
import type { Llvm, ToolResult } from "./llvm.ts";
import { macrosForOnly, rareHeadersIn } from "./rare-headers.ts";
import { type Attempt, blame, mend } from "./remedies.ts";
import { catchesExceptions, includesWholeLibrary, specializesOrder } from "./source-text.ts";

export interface Options extends Settings {
  megabytes: number;
  /** The judge's own, or empty. */
  macro: string;
  checkpoints: boolean;
  hasty: boolean;
  zeroed: boolean;
}

export type Compilation =
  | { diagnostics: Diagnostic[]; binary: Uint8Array<ArrayBuffer> }
  | { diagnostics: Diagnostic[]; ending: Ending };

const mostAttempts = 5;

/** What is declared before the program: all the library, the parts that it names, or nothing. */
type Prelude = "whole" | "named" | "none";

const hasOwnOrder = (source: string, { files }: Options) =>
  [source, ...Object.values(files)].some(specializesOrder);

/** The header has sets and maps whose order is settled. */
const canUseHeader = (llvm: Llvm, ownOrder: boolean) =>
  llvm.has(paths.precompiledLibrary) && !ownOrder;

function translate(llvm: Llvm, attempt: Attempt, options: Options, prelude: Prelude) {
  const { source, absent } = attempt;
  const ownOrder = hasOwnOrder(source, options);
  const precompiled = prelude === "whole" && canUseHeader(llvm, ownOrder);
  const named = prelude === "named" ? rareHeadersIn(source) : undefined;
  const headers = [
    ...(ownOrder ? ["gridprobe/own_order.h"] : []),
    ...(prelude === "none" || precompiled ? [] : ["bits/standard_library.h"]),
    ...(named ?? []),
    ...attempt.headers,
  ];
  const { files, local, macro, checks, checkpoints, hasty, zeroed } = options;
  const texts: [path: string, text: string][] = [
    [paths.source, source],
    ...Object.entries(files).map(([path, text]): [string, string] => [
      `${paths.files}/${path}`,
      text,
    ]),
    ...absent.map((path): [string, string] => [
      `${paths.absent}/${path}`,
      "#include <gridprobe/absent.h>\n",
    ]),
  ];
  const command = compileCommand(paths.source, {
    ...{ precompiled, checkpoints, checks, hasty, zeroed, headers, lines: true },
    catches: texts.some(([path, text]) => !path.endsWith(".py") && catchesExceptions(text)),
    macros: [
      ...(local ? ["LOCAL", "DEBUG"] : ["ONLINE_JUDGE", macro].filter(Boolean)),
      ...(named ? macrosForOnly(named) : []),
    ],
    folders: [
      paths.files,
      ...topFolders(files).map((top) => `${paths.files}/${top}`),
      paths.absent,
    ],
  });
  const encoder = new TextEncoder();
  return llvm.run(command, new Map(texts.map(([path, text]) => [path, encoder.encode(text)])));
}

const errorsIn = (log: string) => readLog(log).filter(({ severity }) => severity === "error");

interface Outcome {
  attempt: Attempt;
  result: ToolResult;
}

/** Translates, and again for as long as the errors suggest a remedy. */
async function persist(llvm: Llvm, first: Attempt, options: Options, prelude: Prelude) {
  for (let attempt = first, count = 1; ; count++) {
    const result = await translate(llvm, attempt, options, prelude);
    const isLast = result.output !== undefined || count === mostAttempts;
    const next = isLast ? undefined : mend(attempt, errorsIn(result.log), options.files);
    if (!next) return { attempt, result };
    attempt = next;
  }
}

async function compileObject(llvm: Llvm, source: string, options: Options): Promise<Outcome> {
  const first: Attempt = { source: toStandard(source), headers: [], absent: [] };
  const askedForAll = includesWholeLibrary(source);
  // Without the precompiled header, reading the whole library takes seconds.
  const quick = canUseHeader(llvm, hasOwnOrder(source, options))
    ? undefined
    : await persist(llvm, first, options, askedForAll ? "named" : "none");
  if (quick?.result.output) return quick;
  const whole = await persist(llvm, quick?.attempt ?? first, options, "whole");
  if (whole.result.output || askedForAll) return whole;
  // A program that asked for less may have used one of the library's names, as in `int rank;`.
  return whole.attempt === quick?.attempt ? quick : persist(llvm, whole.attempt, options, "none");
}

function failure(attempt: Attempt, ...results: ToolResult[]): Compilation {
  const log = results.map((result) => result.log).join("\n");
  const diagnostics = readLog(log);
  const [error = { severity: "error", line: 0, message: "" }] = errorsIn(log);
  const { ending, advice } = blame(error, attempt, log);
  if (advice) diagnostics.unshift({ severity: "warning", line: error.line, message: advice });
  return { diagnostics, ending };
}

export async function compile(llvm: Llvm, source: string, options: Options): Promise<Compilation> {
  const { attempt, result } = await compileObject(llvm, source, options);
  if (!result.output) return failure(attempt, result);
  const link = linkCommand(options.megabytes, options.local);
  const linked = await llvm.run(link, new Map(), { [paths.object]: result.output });
  if (!linked.output) return failure(attempt, result, linked);
  return { diagnostics: readLog(result.log), binary: linked.output.bytes() };
}
