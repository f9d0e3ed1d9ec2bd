/** Boots Pyodide from bytes, with no network, and runs submissions in it. */
import { parseTar } from "nanotar";
import type * as Pyodide from "pyodide";

import { inflate } from "../bytes.ts";
import { isStackOverflow, tooDeep } from "../js-stack.ts";
import type { Cause, Ending } from "../capture.ts";
import { topFolders } from "../files.ts";
import type { Job, Script } from "../messages.ts";
import type { Streams, World } from "../streams.ts";
import type { Snapshot } from "../trace.ts";
import harness from "./harness.py?raw";
import inspection from "./inspection.py?raw";
import worldSource from "./world.py?raw";

type Report = (cause: Cause, detail: string, line: number) => Ending;

/** The class of that name in inspection.py. */
interface Inspector {
  here(last: boolean): string;
  at_crash(frames: unknown): string;
  destroy(): void;
}

type RunArguments = [
  source: string,
  report: Report,
  onCrash: (frames: unknown) => void,
  world: unknown,
];

/** The globals of the three files. */
interface Harness {
  run: ((...run: RunArguments) => Ending) & {
    callPromising(...run: RunArguments): Promise<Ending>;
  };
  furnish(json: string): void;
  rename(fileName: string): void;
  Inspector(fileName: string, source: string): Inspector;
  World(words: string[], seed?: number, wait?: Streams["wait"]): { destroy(): void };
}

/** What we use of Emscripten's. */
interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
  analyzePath(path: string): { exists: boolean };
  readFile(path: string): Uint8Array;
  unlink(path: string): void;
}

type Run = [
  script: Script,
  job: Pick<Job, "traced" | "memoryLimitMegabytes">,
  streams: Streams,
  world?: World,
];

type Options = NonNullable<Parameters<typeof Pyodide.loadPyodide>[0]>;

/** Pyodide wants an address. Nothing is requested from it: `fetch` answers from the archive. */
const home = "https://pyodide.invalid/";

async function boot(archive: Blob): Promise<Pyodide.PyodideAPI> {
  const files = parseTar(await inflate(archive));
  const file = (name: string, type = "") =>
    new Blob([files.find((entry) => entry.name === name)?.data?.slice() ?? ""], { type });
  const load = (name: string): Promise<unknown> =>
    import(/* @vite-ignore */ URL.createObjectURL(file(name, "text/javascript")));

  const realFetch = globalThis.fetch;
  globalThis.fetch = (input) => {
    const name = new Request(input).url.slice(home.length);
    return Promise.resolve(new Response(file(name, "application/wasm")));
  };
  const { loadPyodide } = (await load("pyodide.mjs")) as typeof Pyodide;
  const glue = (await load("pyodide.asm.mjs")) as {
    default: NonNullable<Options["createPyodideModule"]>;
  };
  const pyodide = await loadPyodide({
    indexURL: home,
    packageBaseUrl: home,
    lockFileContents: await file("pyodide-lock.json").text(),
    createPyodideModule: glue.default,
    jsglobals: {},
  });
  globalThis.fetch = realFetch;
  return pyodide;
}

/** Pyodide has no memory limit of its own. A refused growth reaches Python as MemoryError. */
function limitMemory(pyodide: Pyodide.PyodideAPI, limitBytes: () => number): void {
  const { _module: c } = pyodide as unknown as { _module: { HEAPU8: Uint8Array } };
  const pageBytes = 65536;
  const { prototype } = WebAssembly.Memory;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called with a receiver
  const grow = prototype.grow;
  prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    const isOurs = this.buffer === c.HEAPU8.buffer;
    if (isOurs && this.buffer.byteLength + pages * pageBytes > limitBytes()) throw new RangeError();
    return grow.call(this, pages);
  };
}

/**
 * On a fatal error, such as an overflow of the browser's stack, Pyodide prints a traceback to stdout.
 * The judge would take that for the program's output, and no public option turns it off.
 */
function silenceFatalErrors(pyodide: Pyodide.PyodideAPI): void {
  const { _api } = pyodide as unknown as { _api: { fatal_error: (error: unknown) => never } };
  _api.fatal_error = (error) => {
    throw error;
  };
}

/**
 * Calls `onPulse` ten times a second while Python runs or sleeps, but not while it is inside one
 * built-in. Python reads its interrupt buffer every few bytecodes, and sleeps by reading the clock.
 */
function watchPulse(pyodide: Pyodide.PyodideAPI, onPulse: () => void): void {
  const clock = performance.now.bind(performance);
  let due = 0;
  performance.now = () => {
    const now = clock();
    if (now >= due) {
      due = now + 100;
      onPulse();
    }
    return now;
  };
  const noSignal = { get: () => (performance.now(), 0), set: () => undefined };
  pyodide.setInterruptBuffer(Object.defineProperty({}, 0, noSignal) as Int32Array);
}

/** Python lets go of its lock to read or write, and a call back from there must take it, as in C. */
function withLock<Result>(pyodide: Pyodide.PyodideAPI, call: () => Result): Result {
  const { _module: c } = pyodide as unknown as {
    _module: { _PyGILState_Ensure(): number; _PyGILState_Release(state: number): void };
  };
  const state = c._PyGILState_Ensure();
  try {
    return call();
  } finally {
    c._PyGILState_Release(state);
  }
}

/** Python may have no stack or memory left to describe itself with. */
function snapshotOf(describe: () => string): Snapshot {
  try {
    const [stack = "", ...changes] = describe().split("\n");
    return { stack, changes: changes.join("\n") };
  } catch {
    return { stack: "", changes: "" };
  }
}

export class Interpreter {
  readonly #pyodide: Pyodide.PyodideAPI;
  readonly #harness: Harness;
  #furnished = "";
  #limitBytes = Infinity;
  #streams: Streams | undefined;

  static async start(archive: Blob, onPulse?: () => void): Promise<Interpreter> {
    const pyodide = await boot(archive);
    if (onPulse) watchPulse(pyodide, onPulse);
    return new Interpreter(pyodide);
  }

  private constructor(pyodide: Pyodide.PyodideAPI) {
    this.#pyodide = pyodide;
    // Before the harness opens its spare descriptors, which keep the handlers they start with.
    this.#connect(pyodide);
    pyodide.runPython(inspection, { filename: "inspection.py" });
    pyodide.runPython(worldSource, { filename: "world.py" });
    const exports = "types.SimpleNamespace(**globals())";
    this.#harness = pyodide.runPython(`${harness}\n${exports}`, {
      filename: "harness.py",
    }) as Harness;
    silenceFatalErrors(pyodide);
    limitMemory(pyodide, () => this.#limitBytes);
  }

  /** Ends `streams`, and returns how. Throws if the interpreter is of no further use. */
  execute(...run: Run): Ending {
    const { words, finish, fail } = this.#begin(...run);
    try {
      return finish(this.#harness.run(...words));
    } catch (error) {
      return fail(error);
    }
  }

  /** The same, for streams that may have to wait. */
  executeWaiting(...run: Run): Promise<Ending> {
    const { words, finish, fail } = this.#begin(...run);
    return this.#harness.run.callPromising(...words).then(finish, fail);
  }

  #begin(...[{ source, modules, local }, job, streams, world]: Run) {
    const python = this.#harness;
    const { FS } = this.#pyodide as { FS: FileSystem };
    const [fileName = "solution.py"] = world?.words ?? [];
    this.#limitBytes = Infinity;
    const furniture = JSON.stringify([modules, topFolders(modules), local]);
    if (furniture !== this.#furnished) python.furnish((this.#furnished = furniture));
    python.rename(fileName);
    for (const [path, bytes] of world?.files ?? []) {
      FS.mkdirTree(path.replace(/[^/]*$/, ""));
      FS.writeFile(path, bytes);
    }
    const setting = world && python.World(world.words, world.seed, streams.wait);
    const inspector = job.traced ? python.Inspector(fileName, source) : undefined;
    if (inspector)
      streams.inspect = (last) =>
        snapshotOf(() => withLock(this.#pyodide, () => inspector.here(last)));
    this.#limitBytes = job.memoryLimitMegabytes * 2 ** 20;
    this.#streams = streams;

    const words: RunArguments = [
      source,
      (cause, detail, line) => streams.end({ cause, detail, line }),
      (frames) => streams.sightEnding(() => snapshotOf(() => inspector?.at_crash(frames) ?? "")),
      setting,
    ];
    const finish = (ending: Ending) => {
      inspector?.destroy();
      setting?.destroy();
      for (const path of world?.files.keys() ?? []) {
        if (!FS.analyzePath(path).exists) continue;
        world?.files.set(path, FS.readFile(path));
        FS.unlink(path);
      }
      return ending;
    };
    const fail = (error: unknown): never => {
      const crashed = { cause: "browser-limit", detail: String(error) } as const;
      streams.end(isStackOverflow(error) ? tooDeep : crashed);
      throw error;
    };
    return { words, finish, fail };
  }

  #connect(pyodide: Pyodide.PyodideAPI): void {
    pyodide.setStdin({
      isatty: false,
      read: (buffer) => {
        const bytes = this.#streams?.read(buffer.length) ?? [];
        buffer.set(bytes);
        return bytes.length;
      },
    });
    pyodide.setStdout({
      isatty: false,
      write: (bytes: Uint8Array) => {
        this.#streams?.write(bytes.slice());
        return bytes.length;
      },
    });
    pyodide.setStderr({
      isatty: false,
      write: (bytes: Uint8Array) => {
        this.#streams?.writeStderr(bytes.slice());
        return bytes.length;
      },
    });
  }
}
