/** From a submission's text to a WASI program. */
import type { Diagnostic } from "../diagnostic.ts";
import type { Ending, Settings } from "../capture.ts";
import { topFolders } from "../files.ts";
import { readLog } from "./clang-log.ts";
import { compileCommand, linkCommand, paths } from "./commands.ts";
import { toStandard } from "./dialect.ts";
import type { Llvm, ToolResult } from "./llvm.ts";
import { type Attempt, blame, mend } from "./remedies.ts";
import { catchesExceptions, includesWholeLibrary } from "./source-text.ts";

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

/** The `whole` library is declared before the program, or else only what that includes. */
function translate(llvm: Llvm, attempt: Attempt, options: Options, library: "whole" | "included") {
  const { source, absent } = attempt;
  const precompiled = library === "whole" && llvm.has(paths.precompiledLibrary);
  const asText = library === "whole" && !precompiled;
  const headers = [...(asText ? ["bits/standard_library.h"] : []), ...attempt.headers];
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
    macros: local ? ["LOCAL", "DEBUG"] : ["ONLINE_JUDGE", macro].filter(Boolean),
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

async function compileObject(llvm: Llvm, source: string, options: Options) {
  let attempt: Attempt = { source: toStandard(source), headers: [], absent: [] };
  const askedForAll = includesWholeLibrary(source);
  // Until the precompiled header has come, reading the whole library takes seconds.
  if (!askedForAll && !llvm.has(paths.precompiledLibrary)) {
    const result = await translate(llvm, attempt, options, "included");
    if (result.output) return { attempt, result };
  }
  let result = await translate(llvm, attempt, options, "whole");
  for (let count = 1; !result.output && count < mostAttempts; count++) {
    const next = mend(attempt, errorsIn(result.log), options.files);
    if (!next) break;
    result = await translate(llvm, (attempt = next), options, "whole");
  }
  // A program that asked for less may have used one of the library's names, as in `int rank;`.
  if (!result.output && !askedForAll) result = await translate(llvm, attempt, options, "included");
  return { attempt, result };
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
  const inputs = new Map([[paths.object, result.output]]);
  const linked = await llvm.run(linkCommand(options.megabytes, options.local), inputs);
  if (!linked.output) return failure(attempt, result, linked);
  return { diagnostics: readLog(result.log), binary: linked.output.slice() };
}
