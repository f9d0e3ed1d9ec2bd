/** The seam between the page and the studio. Types only, so the page may import it for free. */
import type { Arena, Language, ScriptOptions } from "../editor/host.ts";
import type { State, Still } from "../embed/types.d.ts";

/** What `gridprobe.state()` has for a brought problem, where it differs from a figure's. */
export interface Particulars {
  grid: string;
  stack: readonly { function: string; line: number }[];
  variables: Record<string, string>;
  note: string;
  phase: string;
  marks: number;
  score: number | null;
  /** The verdict came with a link or a saved run, and was not judged here. */
  recorded: boolean;
}

/** A drop or a choice of files. The entries are taken at once, since a drop does not keep them. */
export type Offer = readonly (File | FileSystemEntry)[];

/** Whatever rejects does so with an Error whose message is for the user, and changes nothing. */
export interface Studio {
  /** A link or a saved run. `kept` is what the browser has beside the address, on a visit. */
  openReplay(text: string | Uint8Array, visit?: { kept: unknown }): Promise<void>;
  /** A package's texts, by path. */
  openProblem(files: Readonly<Record<string, string>>): Promise<void>;
  /** Resolves to false if the files are no problem, but might be solutions. */
  take(offer: Offer): Promise<boolean>;
  /** Offers the starters, and the problems that the browser keeps. */
  choose(): Promise<void>;
  tabulate(arena: Arena, offer?: Offer): Promise<void>;
  /** The playground comes back. */
  leave(): void;

  // These require a problem or a replay on show.
  state(): State;
  particulars(): Particulars;
  still(): Still;
  /** The height that an embed would like. */
  height(): number;
  seek(step: number): void;
  setPlaying(playing: boolean): void;
  runSource(language: Language, source: string, options: ScriptOptions): Promise<void>;
}
