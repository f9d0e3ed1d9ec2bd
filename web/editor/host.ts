/** The seam between the page and the editor. Types only, so the page may import it for free. */
import type { Language, Program, Recording } from "../runner/recording.ts";

export type { Language, Program };

export interface ProgramRun extends Program, Recording {
  /** Canonical text of the grid to switch to. Absent: the run is on the current grid. */
  grid?: string;
  /** Open at the step where the run went wrong. */
  atFailure?: boolean;
}

export interface Judgement {
  /** A verdict's name, such as "wrong-answer". */
  verdict: string;
  /** Its explanation, in the page's language. */
  message: string;
  /** What the program's own words suggest, or empty. */
  advice: string;
}

/** Who plays in a search for a failing grid. */
export type Player = { solver: string } | Program;

/** What the page offers the editor. */
export interface EditorHost {
  /** The current problem's id. */
  problem(): string;
  /** Canonical text of the current grid or grids; empty when there is no valid one. */
  grid(): string;
  /** Judges the recorded output again with the page's own referee, and shows the run. */
  showProgramRun(run: ProgramRun): Judgement;
  /** Shows a built-in solver on `grid`, at the step where it went wrong. */
  showSolverRun(grid: string, solver: string): void;
  /** Looks `key` up in the page's catalogue, in the current language. */
  text(key: string, ...args: string[]): string;
  /** Hides the editor's panel. */
  close(): void;
}

/** What the editor offers the page. */
export interface Editor {
  /** Switches to that problem's draft. */
  setProblem(id: string): void;
  /** Shows source that came in a link. It is not run, and it does not replace the draft. */
  offerSource(language: Language, source: string): void;
  focus(): void;
}
