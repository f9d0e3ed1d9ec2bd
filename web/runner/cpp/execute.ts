/**
 * Runs a compiled program. It gets the three standard streams, clocks, random bytes and the files of
 * its `World`: no more.
 */
import {
  Fd,
  type File,
  PreopenDirectory,
  WASI,
  wasi,
  WASIProcExit,
} from "@bjorn3/browser_wasi_shim";

import type { Ending } from "../capture.ts";
import { jspi } from "../jspi.ts";
import type { Streams, World } from "../streams.ts";
import type { Snapshot } from "../trace.ts";
import { abortEnding, crash, exceptionEnding, outOfMemory, trapEnding } from "./endings.ts";
import { directoryOf } from "./file-system.ts";
import { MemoryImage } from "./memory-image.ts";

class Pipe extends Fd {
  /** Not a terminal, or the C library would flush each line. */
  override fd_fdstat_get(): ReturnType<Fd["fd_fdstat_get"]> {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }
}

function inputPipe(read: (size: number) => Uint8Array): Fd {
  return Object.assign(new Pipe(), { fd_read: (size: number) => ({ ret: 0, data: read(size) }) });
}

function outputPipe(write: (bytes: Uint8Array) => void, close?: () => void): Fd {
  return Object.assign(new Pipe(), {
    fd_write(bytes: Uint8Array) {
      // The C library follows each flush of its buffer with an empty write.
      if (bytes.length > 0) write(bytes);
      return { ret: 0, nwritten: bytes.length };
    },
    fd_close: () => (close?.(), 0),
  });
}

/** Address 0 is valid in wasm. It is the far end of the stack, so a write there was through null. */
function wroteThroughNull(memory: WebAssembly.Memory): boolean {
  return new Uint32Array(memory.buffer, 0, 16).some((word) => word !== 0);
}

const snapshotOf = (error: unknown): Snapshot => ({
  stack: (error instanceof Error ? error.stack : undefined) ?? "",
  changes: "",
});

/** Enough for the library's frames, and a dozen of the program's. */
Object.assign(Error, { stackTraceLimit: 28 });

class Execution {
  readonly entry: () => unknown;
  readonly memory: WebAssembly.Memory;

  #streams: Streams;
  readonly #world: World | undefined;
  readonly #system: WASI;
  readonly #files = new Map<string, File>();
  #lastThrow: { type: number; place: Error | undefined } | undefined;
  /** While it is suspended, its frames are on no stack. */
  #waitingAt: Error | undefined;

  constructor(module: WebAssembly.Module, traced: boolean, streams: Streams, world?: World) {
    this.#streams = streams;
    this.#world = world;
    if (traced) streams.inspect = () => snapshotOf(this.#waitingAt ?? new Error());
    this.#system = new WASI(world?.words ?? ["solution"], [], this.#descriptors(), {
      debug: false,
    });
    const system = { ...this.#system.wasiImport, ...this.#waitingRead(), ...this.#repeatable() };
    const imports = { wasi_snapshot_preview1: system, host: this.#host() };
    const instance = new WebAssembly.Instance(module, imports);
    this.#system.initialize(instance as Parameters<WASI["initialize"]>[0]);
    this.memory = instance.exports.memory as WebAssembly.Memory;
    this.entry = instance.exports._start as () => unknown;
  }

  /** For another run of a program whose `entry` has returned. */
  connect(streams: Streams): void {
    this.#streams = streams;
    this.#system.fds = this.#descriptors();
  }

  /** Takes what `entry` has thrown. It returns only where `main` returns 0. */
  ending(error: unknown = new WASIProcExit(0)): Ending {
    for (const [path, { data }] of this.#files) this.#world?.files.set(path, data);
    if (error instanceof WASIProcExit) {
      if (this.#world) this.#streams.sightEnding(() => snapshotOf(error));
      if (wroteThroughNull(this.memory)) return crash("detail.null_pointer");
      return error.code === 0 ? { cause: "exited", detail: "" } : crash(`exit code ${error.code}`);
    }
    // What a program throws is no Error of JavaScript's.
    const uncaught = error instanceof Error ? undefined : this.#lastThrow;
    this.#streams.sightEnding(() => snapshotOf(uncaught?.place ?? error));
    return uncaught ? exceptionEnding(this.#textAt(uncaught.type)) : trapEnding(error);
  }

  #textAt(address: number): string {
    const bytes = new Uint8Array(this.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  #descriptors(): Fd[] {
    const streams = this.#streams;
    const write = (bytes: Uint8Array) => {
      if (wroteThroughNull(this.memory)) streams.stop(crash("detail.null_pointer"));
      streams.write(bytes);
    };
    const pipes = [
      inputPipe((size) => streams.read(size)),
      outputPipe(write, () => streams.closeOutput?.()),
      outputPipe((bytes) => streams.writeStderr(bytes)),
    ];
    if (!this.#world) return pipes;
    const root = directoryOf(this.#world.files, (path, file) => this.#files.set(path, file));
    return [...pipes, new PreopenDirectory("/", root.contents)];
  }

  /** Declared in support/include/gridprobe/host.h. */
  #host() {
    return {
      // Optimised JavaScript does not look for WebKit's order to end. A call into the browser does.
      checkpoint: () => structuredClone(0),
      out_of_memory: () => this.#streams.stop(outOfMemory),
      throwing: (type: number) =>
        (this.#lastThrow = { type, place: this.#streams.inspect && new Error() }),
      aborted: (why: number) => this.#streams.stop(abortEnding(this.#textAt(why))),
    };
  }

  #waitingRead(): WebAssembly.ModuleImports {
    const { wait } = this.#streams;
    if (!wait || !jspi) return {};
    const read = this.#system.wasiImport.fd_read as (...words: number[]) => number;
    const resume = (words: number[]) => {
      const status = read(...words);
      this.#waitingAt = undefined;
      return status;
    };
    const readWhenReady = (...words: number[]) => {
      const ready = words[0] === 0 ? wait() : undefined;
      if (!ready) return read(...words);
      this.#waitingAt = this.#streams.inspect && new Error();
      return ready.then(() => resume(words));
    };
    return { fd_read: new jspi.Suspending(readWhenReady) };
  }

  /** Clocks that start at the seed and move on at each look, and random bytes that follow from it. */
  #repeatable(): WebAssembly.ModuleImports {
    const seed = this.#world?.seed;
    if (seed === undefined) return {};
    let nanoseconds = BigInt(seed) * 1_000_000n;
    let state = seed;
    return {
      clock_time_get: (_clock: number, _precision: bigint, address: number) => {
        new DataView(this.memory.buffer).setBigUint64(address, (nanoseconds += 10_000n), true);
        return 0;
      },
      random_get: (address: number, length: number) => {
        const next = () => (state = Math.imul(state, 1664525) + 1013904223) >>> 24;
        new Uint8Array(this.memory.buffer).set(Array.from({ length }, next), address);
        return 0;
      },
    };
  }
}

type Run = ConstructorParameters<typeof Execution>;

/** Where the browser has JSPI, a call through it may wait, and gets a larger stack. */
export async function executeCpp(...run: Run): Promise<Ending> {
  const execution = new Execution(...run);
  try {
    await (jspi?.promising(execution.entry) ?? execution.entry)();
    return execution.ending();
  } catch (error) {
    return execution.ending(error);
  }
}

/** Runs one program again and again, untraced, in one instance for as long as that can be rewound. */
export class Repeater {
  readonly #module: WebAssembly.Module;
  #spare: { execution: Execution; start: () => unknown; image: MemoryImage } | undefined;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  /** Whether the next run will be in an instance that has run before. */
  get isUsed(): boolean {
    return this.#spare !== undefined;
  }

  async run(streams: Streams): Promise<Ending> {
    const instance = this.#spare ?? this.#instantiate(streams);
    const { execution, start, image } = instance;
    this.#spare = undefined;
    execution.connect(streams);
    try {
      await start();
    } catch (error) {
      return execution.ending(error);
    }
    const ending = execution.ending();
    if (ending.cause === "exited" && image.restore()) this.#spare = instance;
    return ending;
  }

  #instantiate(streams: Streams) {
    const execution = new Execution(this.#module, false, streams);
    const start = jspi?.promising(execution.entry) ?? execution.entry;
    return { execution, start, image: new MemoryImage(execution.memory) };
  }
}

/** For a program that never has to wait, which may then run inside another's read. */
export function executeCppNow(...run: Run): Ending {
  const execution = new Execution(...run);
  try {
    execution.entry();
    return execution.ending();
  } catch (error) {
    return execution.ending(error);
  }
}
