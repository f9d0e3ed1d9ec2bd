/** The seam between the page and the editor. Types only, so the page may import it for free. */
import type { Commands, Readouts, StudioCalls } from "#wasm/calls.d.ts";
import type { Task } from "../runner/task.ts";

export type Status = Readouts["status"]["gives"];
/** The program behind the run on show, and what there is to say of it besides the verdict. */
export type ProgramReport = NonNullable<Readouts["program"]["gives"]>;
export type Program = ProgramReport["program"];
export type StepReport = Readouts["step"]["gives"];
export type Traced = Readouts["traced"]["gives"];
export type Source = Omit<Program, "origin">;
export type Language = Program["language"];
type Promised = StudioCalls["digest"]["takes"]["programs"][number]["promise"];
export type Diagnostic = ProgramReport["diagnostics"][number];

/** What a script chooses in place of the editor's switch and files. */
export interface ScriptOptions {
  debug?: boolean;
  files?: Readonly<Record<string, string>>;
}

export interface TableCell {
  verdict: string;
  queries: number;
  score: string | null;
  message: string;
  /** The test's text. */
  test: string;
  /** Shows the run. */
  replay(): void;
}

/** What a table needs of a problem, built in or brought. Programs and tests go by their names. */
export interface Arena {
  programs(): { name: string; promise: Promised }[];
  tests(): string[];
  /** It changes whenever a result may no longer hold. */
  edition(): string;
  /** Solutions and tests, by their files' names. Rejects with an Error for the user. */
  add(files: ReadonlyMap<string, Uint8Array>): Promise<void>;
  /** Adds the least test that the program fails, or some test if it finds none. */
  search(program: string, task: Task): Promise<void>;
  play(program: string, test: string, lane: number, task: Task): Promise<TableCell>;
}

/** What the page offers the editor. The editor keeps no copy of what it reads here. */
export interface EditorHost {
  status(): Status;
  /** Canonical text of the current grid or grids; empty when there is no valid one. */
  grid(): string;
  /** The same for a file of the current problem's. Throws an Error for the user. */
  testFile(bytes: Uint8Array): string;
  program(): ProgramReport | null;
  step(): StepReport;
  /** The index is the line. */
  queriesByLine(): readonly number[];
  /** Those of the run on show, for `Variables`. */
  variables(): string;
  skip(steps: number): void;
  /** Goes to the next query that `line` asks, if it asks any. */
  seekLine(line: number): void;
  /** Judges the recorded output again with the page's own referee, and shows the run. */
  showRun(run: Commands["program-run"]["takes"]): void;
  showSolverFailure(found: Commands["solver-failure"]["takes"]): void;
  setRunning(running: boolean): void;
  /** Looks `key` up in the page's catalogue, in the current language. */
  text(key: string, ...args: string[]): string;
  /** For what must be said while the editor's panel is hidden. */
  toast(message: string): void;
  reload(): void;
  /** Hides the editor's panel. */
  close(): void;
}

/** What the editor offers the page. */
export interface Editor {
  /** Call with each new scene. */
  follow(status: Status, before: Status): void;
  /** Call when the step or the game changes. */
  followStep(): void;
  /** Python's at the step on show, by name. */
  variables(): Record<string, string>;
  focus(): void;
  /** Shows the source of the run on show. It is not run, and it does not replace the draft. */
  showSourceOfRun(): void;
  /** Makes `source` the draft, as a paste over it would. */
  take(source: string): void;
  /** Shows a C++ source of ours, and leaves the draft alone. */
  showExample(source: string): void;
  /** Runs `program` on the current grid. Rejects if it cannot be run, or another run replaces it. */
  run(program: Program, options: ScriptOptions): Promise<void>;
  /** Runs the program that the scene awaits. */
  replay(): Promise<void>;
  stop(): void;
  /** For a table on the current problem. */
  arena(): Arena;
  /** Tests the player, and resolves when the search's dialog closes. */
  findFailingGrid(): Promise<void>;
  /** The same, once the visitor has said how large a grid must be. */
  findLargerFailingGrid(): Promise<void>;
}
