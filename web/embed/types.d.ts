/** The `<grid-probe>` element, and the messages of an embedded page. See docs/embedding.md. */

/** What a figure shows. */
export interface State {
  problem: string;
  n: number;
  m: number;
  /** A solver's name, or "program", "hand" or "log". */
  solver: string;
  game: number;
  games: number;
  /** How many queries have been made so far. */
  step: number;
  /** The ends of the figure's range of steps. */
  firstStep: number;
  lastStep: number;
  /** In the whole game. */
  queries: number;
  limit: number;
  playing: boolean;
  view: "player" | "truth" | "plain" | "idea";
  /** Of the whole run. Null while there is none, as in an unfinished game by hand. */
  verdict: string | null;
  message: string;
  /** The protocol lines of the current step, such as "? 2 1 8 8" and "YES". Null at step 0. */
  query: string | null;
  reply: string | null;
  /** The keys of a link to this state: what follows the "#". */
  fragment: string;
}

/** A picture of the current step. */
export interface Still {
  svg: string;
  /** The figure as it looks, controls and all, as a data URL. */
  snapshot?: string;
  description: string;
}

export type Command =
  | { command: "seek"; step: number }
  | { command: "play" | "pause" | "state" | "still" }
  | { command: "load"; link: string }
  | { command: "theme"; theme: "light" | "dark" | "system" };

/** From a host to an embedded page. The reply repeats `id`. */
export type HostMessage = { gridprobe: 1; id?: number | string } & Command;

export type Report =
  | { event: "ready" | "step" | "play" | "pause" | "change"; state: State }
  | { event: "resize"; height: number }
  | { event: "reply"; id?: number | string; state: State; still?: Still }
  | { event: "error"; id?: number | string; message: string };

/** From an embedded page to its host. */
export type FigureMessage = { gridprobe: 1 } & Report;

/** None of these bubbles. */
export interface GridProbeEventMap {
  /** The figure has loaded: once at first, and again after its attributes or text change. */
  ready: CustomEvent<State>;
  step: CustomEvent<State>;
  play: CustomEvent<State>;
  pause: CustomEvent<State>;
  /** The figure cannot be shown. */
  error: CustomEvent<{ message: string }>;
}

/** Each method loads the figure if it must, and rejects with the reason if it cannot. */
export interface GridProbeMethods {
  /** Pauses at a step, or at the nearest one in the figure's range. */
  seek(step: number): Promise<State>;
  play(): Promise<State>;
  pause(): Promise<State>;
  state(): Promise<State>;
}

type Listening = <Type extends keyof GridProbeEventMap>(
  type: Type,
  listener: (event: GridProbeEventMap[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void;

export type GridProbeElement = GridProbeMethods &
  Record<"addEventListener" | "removeEventListener", Listening> &
  HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    "grid-probe": GridProbeElement;
  }
}
