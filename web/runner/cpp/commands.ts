/**
 * The command lines. WASI cannot start processes, so there is no compiler driver: the front end and
 * the linker are called directly. The build makes the precompiled header with the same options.
 */

export const paths = {
  source: "solution.cpp",
  object: "solution.o",
  /** Our stand-ins for GCC's own headers. They come first on the include path. */
  include: "support/include",
  library: "support/include/gridprobe/precompiled.h",
  precompiledLibrary: "support/standard_library.pch",
  /** The user's own. */
  files: "files",
  /** Empty headers, in place of a judge's libraries. */
  absent: "absent",
} as const;

/** What is linked into every program, by the names of its sources in tools/runtimes/pack-cpp.ts. */
export const runtimeUnits = [
  ...["runtime", "checks", "exceptions", "instances"],
  ...["cxa_exception", "cxa_personality", "cxa_aux_runtime", "Unwind-wasm"],
];

export const objectOf = (unit: string) => `support/${unit}.o`;

const includeFolders = [
  paths.include,
  "usr/include/wasm32-wasip1/c++/v1",
  "usr/include/c++/v1",
  "usr/include",
  "usr/include/wasm32-wasip1",
];

const macros = [
  "__int64=long long",
  "_WASI_EMULATED_PROCESS_CLOCKS",
  "_WASI_EMULATED_SIGNAL",
  "_WASI_EMULATED_GETPID",
  // libstdc++ still has what later standards removed.
  "_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
  "_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
  "_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
  "_LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS",
  "_LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS",
  // wasm has no guard pages, so a wild index would corrupt memory where it crashes natively.
  "_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/** What g++ accepts in silence. */
const quietWarnings = [
  "c++11-narrowing",
  "register",
  "reserved-user-defined-literal",
  "vla-cxx-extension",
  "deprecated-declarations",
  "unknown-pragmas",
  "unknown-attributes",
  "ignored-attributes",
  "keyword-macro",
  "dangling-else",
  "logical-op-parentheses",
  "shift-op-parentheses",
  "unused-result",
  "error=parentheses",
];

export const bareFrontEnd = [
  ...["clang++", "-cc1", "-triple", "wasm32-unknown-wasip1", "-resource-dir", "/usr"],
  ...["-fgnuc-version=4.2.1", "-O2", "-mconstructor-aliases", "-mrelocation-model", "static"],
  // As the driver of a release build would say. This clang is built with assertions.
  ...["-disable-free", "-disable-llvm-verifier", "-discard-value-names", "-fno-temp-file"],
  ...["-ferror-limit", "20", "-fno-caret-diagnostics", "-fno-pch-timestamp"],
  ...includeFolders.flatMap((folder) => ["-internal-isystem", `/${folder}`]),
];

const frontEnd = [
  ...bareFrontEnd,
  ...["-std=gnu++23", "-fcxx-exceptions", "-fexceptions"],
  ...macros.map((macro) => `-D${macro}`),
  ...quietWarnings.map((warning) => `-Wno-${warning}`),
];

export const unwinding = [
  ...["exception-handling", "multivalue", "reference-types"].flatMap((feature) => [
    "-target-feature",
    `+${feature}`,
  ]),
  ...["-exception-model=wasm", "-mllvm", "-wasm-enable-eh"],
];

/** A throw passes through such code, which is quicker to compile, and runs no destructors. */
const noUnwinding = ["-fignore-exceptions"];

const lineTable = [
  ...["-debug-info-kind=line-tables-only", "-dwarf-version=4", "-gno-column-info"],
  // Otherwise a function that has had nothing inlined into it has no name.
  "-fdebug-info-for-profiling",
  // Two calls that were merged into one would have no line.
  ...["-mllvm", "-simplifycfg-sink-common=false", "-mllvm", "-simplifycfg-hoist-common=false"],
];

/** Their handlers are in support/checks.cpp. */
const checks = "array-bounds,signed-integer-overflow,shift-exponent,integer-divide-by-zero,return";

export const precompileCommand = [
  ...frontEnd,
  ...noUnwinding,
  ...["-emit-pch", "-fpch-instantiate-templates", "-x", "c++-header", `/${paths.library}`],
];

export interface CompileOptions {
  precompiled: boolean;
  /** Call the runtime in every basic block, so that no loop stays inside wasm. See ../webkit.ts. */
  checkpoints?: boolean;
  hasty?: boolean;
  zeroed?: boolean;
  lines?: boolean;
  catches?: boolean;
  checks?: boolean;
  macros?: readonly string[];
  /** Included before the source. */
  headers?: readonly string[];
  /** Searched after the standard library. */
  folders?: readonly string[];
}

export function compileCommand(source: string, options: CompileOptions): string[] {
  const header = ["-include-pch", `/${paths.precompiledLibrary}`, "-fno-validate-pch"];
  // Pruning would leave a loop of one block without a call.
  const coverage = ["type=2", "trace-pc", "no-prune"].map((each) => `-fsanitize-coverage-${each}`);
  // LLVM would take such a call in a handler for dead code, and drop the handler.
  if (options.catches) coverage.push("-mllvm", "-disable-cleanups");
  const { macros = [], headers = [], folders = [] } = options;
  return [
    ...frontEnd,
    ...(options.precompiled ? header : []),
    ...(options.checkpoints ? coverage : []),
    ...(options.hasty ? ["-O0"] : []),
    ...(options.zeroed ? ["-ftrivial-auto-var-init=zero"] : []),
    ...(options.lines ? lineTable : []),
    ...(options.catches ? unwinding : noUnwinding),
    ...(options.checks ? [`-fsanitize=${checks}`] : []),
    ...macros.map((macro) => `-D${macro}`),
    ...headers.flatMap((name) => ["-include", name]),
    ...folders.flatMap((folder) => ["-idirafter", `/${folder}`]),
    ...["-emit-obj", "-x", "c++", source],
  ];
}

const mebibyte = 1 << 20;
export const stackBytes = 64 * mebibyte;

/** A `local` program's `freopen` leaves the standard streams alone. */
export function linkCommand(memoryLimitMegabytes: number, local: boolean): string[] {
  const libraries = ["c++", "c++abi", "c-printscan-long-double", "c"];
  const wrapped = [
    "sbrk",
    "__abort_message",
    "__cxa_throw",
    "_ZNSt3__28ios_base15sync_with_stdioEb",
  ];
  return [
    ...["wasm-ld", "-m", "wasm32", "-L/usr/lib/wasm32-wasip1"],
    ...["/usr/lib/wasm32-wasip1/crt1-command.o", paths.object],
    ...runtimeUnits.map((unit) => `/${objectOf(unit)}`),
    ...libraries.map((name) => `-l${name}`),
    ...["process-clocks", "signal", "getpid"].map((name) => `-lwasi-emulated-${name}`),
    "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
    ...[...wrapped, ...(local ? ["freopen"] : [])].map((symbol) => `--wrap=${symbol}`),
    // With the stack first, overflowing it traps instead of overwriting the globals.
    ...["--stack-first", "-z", `stack-size=${stackBytes}`],
    `--max-memory=${stackBytes + memoryLimitMegabytes * mebibyte}`,
  ];
}
