/** What g++ or a judge would have accepted: found by clang's errors, and mended or explained. */
import type { Ending, Files } from "../capture.ts";
import type { Diagnostic } from "../diagnostic.ts";
import { spellUnsignedAliases } from "./dialect.ts";
import { renameLeakedNames } from "./leaked-names.ts";
import { fillVariableArrays } from "./variable-arrays.ts";

/** One try at compiling a submission. */
export interface Attempt {
  source: string;
  /** Included before it. */
  headers: readonly string[];
  /** The headers of a judge's libraries, which an empty one stands in for. */
  absent: readonly string[];
}

/** Rarely needed, or in the way of programs that do not need them. */
const headersOnDemand: Record<string, RegExp> = {
  regex: /'(?:w?regex\w*|[sc]match|sregex_\w+)'/,
  source_location: /source_location'/,
  expected: /'(?:un)?expected'/,
  flat_map: /'flat_(?:multi)?map'/,
  flat_set: /'flat_(?:multi)?set'/,
  mdspan: /'mdspan'/,
  memory_resource: /'pmr'|'monotonic_buffer_resource'/,
  typeindex: /'type_index'/,
  filesystem: /'filesystem'/,
  codecvt: /'codecvt_utf\w+'/,
  coroutine: /'(?:coroutine_handle|suspend_always|suspend_never)'/,
  thread: /'this_thread'/,
  mutex: /'(?:(?:recursive_)?mutex|lock_guard|(?:unique|scoped)_lock|call_once|once_flag)'/,
  cfenv: /'fe[gs]etround'/,
  "unistd.h": /identifier '(?:read|write|isatty|usleep)'/,
  "gridprobe/unsigned_names.h": /(?:type name|identifier) 'u(?:int|long|short)'/,
  "gridprobe/own_print.h": /call to 'print(?:ln)?' is ambiguous/,
  "gridprobe/mixed_longs.h": /no matching function for call to '(?:min|max)'/,
  "gridprobe/lax_comparison.h": /invalid operands to binary expression \('const /,
};

const initializedVariableArray = /variable-sized object may not be initialized/;

const judgesLibraries = new Map([
  ["atcoder", "AtCoder Library"],
  ["boost", "Boost"],
  ["Eigen", "Eigen"],
  ["gmp.h", "GMP"],
  ["gmpxx.h", "GMP"],
]);

const libraryOf = (header: string) => judgesLibraries.get(header.replace(/\/.*/, ""));
const fileName = (path: string) => path.replace(/.*[/\\]/, "");

function missingHeader(errors: readonly Diagnostic[]): string | undefined {
  // A path that leads above the root gets the second form.
  const missing = /^'(.*)' file not found|^cannot open file '\.\/(.*)'/;
  return errors.map(({ message }) => missing.exec(message)?.slice(1).join("")).find(Boolean);
}

/** Another attempt that may do better, if there is one. */
export function mend(
  attempt: Attempt,
  errors: readonly Diagnostic[],
  files: Files,
): Attempt | undefined {
  const missing = missingHeader(errors);
  if (missing !== undefined) {
    if (libraryOf(missing) && !attempt.absent.includes(missing)) {
      // clang stops at the first, and each try takes a while.
      const included = attempt.source.matchAll(/^\s*#\s*include\s*[<"](.+?)[>"]/gm);
      const others = Array.from(included, ([, header = ""]) => header).filter(libraryOf);
      return { ...attempt, absent: [...attempt.absent, missing, ...others] };
    }
    // "../../lib/debug.h" is where it lies on its author's disk.
    const own = Object.keys(files).find((path) => fileName(path) === fileName(missing));
    const source = attempt.source.replaceAll(missing, () => own ?? missing);
    return source === attempt.source ? undefined : { ...attempt, source };
  }
  const wanted = Object.entries(headersOnDemand)
    .filter(([, sign]) => errors.some(({ message }) => sign.test(message)))
    .map(([header]) => header);
  const headers = [...new Set([...attempt.headers, ...wanted])];
  const arrays = errors.filter(({ message }) => initializedVariableArray.test(message));
  const lines = arrays.map(({ line }) => line);
  const renamed = renameLeakedNames(attempt.source, errors);
  const source = spellUnsignedAliases(fillVariableArrays(renamed, lines));
  const isNew = source !== attempt.source || headers.length > attempt.headers.length;
  return isNew ? { ...attempt, source, headers } : undefined;
}

/** Headers that a contest judge has, and names from them: their absence is not the user's fault. */
const missingHere =
  /^'(?:(?:ext|bits|sys|tr1|tr2)\/.*|windows\.h|conio\.h)' file not found|identifier '_mm|type name '(?:__m\d|jmp_buf)|symbol: (?:fork|setjmp|system)\b/;
const needsThreads =
  /^(?:use of undeclared identifier|unknown type name|no (?:member|type|template) named) '(?:j?thread|async|future|promise|condition_variable|shared_mutex|execution)'/;
const unknownName =
  /^(?:use of undeclared|no (?:member|type|template) named|unknown type name|incomplete|implicit instantiation of undefined|variable has incomplete|expected namespace name|field has incomplete)/;
/** The tools hold every zero of a static array. A phone may refuse them even a legal one. */
const outOfMemory = /^(?:LLVM ERROR: out|wasm-ld: error: .*: Out) of memory$/m;
const privateName = /'(__\w+|_[A-Z]\w*)'/;

/** Signs in clang's log that g++ may differ, by the key of the sentence that says how. */
const differences: Record<string, RegExp> = {
  "detail.mend.long": /error.*'(?:unsigned )?long'|conflicting types.*'(?:unsigned )?long'/,
  "detail.mend.array": initializedVariableArray,
  "detail.mend.const": /would lose const qualifier|method is not marked const/,
};

/** Whose fault the first error is, and perhaps a sentence on how to mend its line. */
export function blame(
  error: Diagnostic,
  attempt: Attempt,
  log: string,
): { ending: Ending; advice?: string } {
  const { line, message } = error;
  const ours = (detail: string, advice?: string) =>
    ({ ending: { cause: "browser-limit", detail, line }, advice }) as const;
  if (/^maximum memory too small|^array is too large/.test(message)) {
    return { ending: { cause: "memory-limit", detail: "" }, advice: "detail.mend.static" };
  }
  if (outOfMemory.test(log)) return ours("detail.compiler_memory");
  if (missingHere.test(message) || needsThreads.test(message)) return ours(message);
  const name = unknownName.test(message) ? privateName.exec(message)?.[1] : undefined;
  if (name) return ours(`detail.gcc_name\t${name}`, `detail.mend.gcc_name\t${name}`);
  const library = attempt.absent.map(libraryOf).find(Boolean);
  if (library && unknownName.test(message)) {
    return ours(`detail.library\t${library}`, `detail.mend.library\t${library}`);
  }
  const advice = missingHeader([error])
    ? "detail.mend.file"
    : Object.entries(differences).find(([, sign]) => sign.test(log))?.[0];
  return { ending: { cause: "compile-error", detail: message, line }, advice };
}
