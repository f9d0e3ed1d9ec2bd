export type Progress =
  | { stage: "download"; doneBytes: number; totalBytes: number }
  /** "fetch" is the download of small files, whose sizes are not known. */
  | { stage: "fetch" | "compile" | "start" | "run"; file?: string };

export interface Task {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

/** One whose progress need not be shown. */
export type SmallTask = Pick<Task, "signal"> & Partial<Task>;

/** Work whose progress nobody is shown. */
export function quietly(signal = new AbortController().signal): Task {
  return { signal, onProgress: () => undefined };
}

/** Far more than a slow phone takes to load the compiler or the interpreter from memory. */
export const startUpSeconds = 120;

export function startUpError(why = `no answer in ${startUpSeconds} s`): Error {
  return new Error(`a worker did not start: ${why}`);
}
