/** What is kept of a program's run: enough for any referee to judge it again. */

export type Language = "cpp" | "python";

export interface Program {
  language: Language;
  source: string;
}

/**
 * How a program stopped. "exit" stands for a clean exit, and for a program that was stopped because
 * the judge had already rejected it. The others are verdict names; an earlier fault outranks them.
 */
export type EndingKind =
  | "exit"
  | "idle"
  | "time-limit"
  | "memory-limit"
  | "runtime-error"
  | "compile-error"
  | "browser-limit";

export interface Ending {
  kind: EndingKind;
  /** One line of plain, untrusted text, such as "ZeroDivisionError: division by zero". May be empty. */
  detail: string;
}

export interface StderrChunk {
  /** How many bytes of stdout the judge had received when this was written. */
  offset: number;
  text: string;
}

export interface Recording {
  /** The program's stdout, as far as the judge read it. */
  output: Uint8Array;
  stderr: StderrChunk[];
  ending: Ending;
}
