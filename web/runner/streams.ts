import type { Ending } from "./capture.ts";
import type { Snapshot } from "./trace.ts";

/** A running program's three streams, and where it says how it has ended. */
export interface Streams {
  /** Set by whoever runs the program, if it is traced. `last` says that the program is stopping. */
  inspect: ((last: boolean) => Snapshot) | undefined;
  /** Where the other side is a program too. It gives a promise if a read would have to wait. */
  wait?: () => Promise<void> | undefined;

  /** Up to `size` bytes of stdin; none at its end. */
  read(size: number): Uint8Array;
  /** It may keep `bytes`, as may `writeStderr`. */
  write(bytes: Uint8Array): void;
  writeStderr(bytes: Uint8Array): void;
  closeOutput?(): void;

  /** Records where the program is stopping: by default, where it is now. */
  sightEnding(inspect?: Streams["inspect"]): void;
  /** The first ending stands: what follows it is a consequence. Returns that first ending. */
  end(ending: Ending): Ending;
  /** Ends the run from inside the program. */
  stop(ending: Ending): never;
}

/** Thrown through the program to unwind it, once nothing it does can matter. */
export class RunOver extends Error {
  /** Pyodide turns an error with this field into Python's BrokenPipeError. */
  readonly code = "EPIPE";
}

/** What a program of a brought problem has besides its streams. */
export interface World {
  /** Its file's name, and then its arguments. */
  words: string[];
  /** By absolute path. The run leaves what it has written to them here. */
  files: Map<string, Uint8Array>;
  /** With one, a second run draws the same random numbers. It is a time, in milliseconds. */
  seed?: number;
}
