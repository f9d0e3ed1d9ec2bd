/** The run on show, and how it is shown: the studio's one state beside the problem's files. */
import type { Brain, Gives, Replay, Showing } from "../brain.ts";

export const emptyReplay: Replay = {
  ...{ title: "", testName: "", test: "", player: "", transcript: "", queries: 0 },
  ...{ verdict: null, message: "", score: null, files: [], solutionLines: null, judgeLines: null },
};

export interface Scene extends Showing {
  /** It came with a link or a saved run. */
  recorded: boolean;
  /** The solution's, as in `Capture`. */
  variables: string;
  /** What has been typed, while the visitor plays. */
  hand: readonly string[] | null;
}

/** What a link says of a figure, besides its run. */
export interface Figure {
  embed: boolean;
  caption: string;
  first: number;
  last: number;
}

export const wholeRun: Figure = { embed: false, caption: "", first: 0, last: Infinity };

export class Session {
  scene: Scene = {
    ...{ replay: emptyReplay, reading: { shape: "none", from: 1 }, step: 0, showsTest: true },
    ...{ recorded: false, variables: "", hand: null },
  };
  figure = wholeRun;
  overview: Gives<"view"> = { lastStep: 0, rows: 0, cols: 0, drawsTest: false };
  stepsPerSecond = 2;
  readonly brain: Brain;

  readonly #listeners = new Set<(before: Scene) => void>();
  #timer: number | undefined;
  #packed: { replay: Replay; text: string | null } | undefined;

  constructor(brain: Brain) {
    this.brain = brain;
    this.overview = brain.ask("view", this.scene);
  }

  get firstStep(): number {
    return Math.min(this.figure.first, this.lastStep);
  }

  get lastStep(): number {
    return Math.min(this.figure.last, this.overview.lastStep);
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  listen(listener: (before: Scene) => void, until?: AbortSignal): void {
    this.#listeners.add(listener);
    until?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** The step is brought into range. */
  change(changes: Partial<Scene>): void {
    const before = this.scene;
    const scene = { ...before, ...changes };
    if (scene.replay !== before.replay) this.#stopPlaying();
    if (scene.replay !== before.replay || scene.reading !== before.reading) {
      this.overview = this.brain.ask("view", {
        ...scene,
        step: 0,
        replay: { ...scene.replay, files: [] },
      });
    }
    this.scene = {
      ...scene,
      step: Math.max(this.firstStep, Math.min(Math.trunc(scene.step), this.lastStep)),
    };
    for (const listener of this.#listeners) listener(before);
  }

  seek(step: number): void {
    this.#stopPlaying();
    this.change({ step });
  }

  /** It keeps its speed however slow the steps are to draw. */
  setPlaying(playing: boolean): void {
    this.#stopPlaying();
    if (!playing || this.firstStep === this.lastStep) {
      this.change({});
      return;
    }
    const from = this.scene.step < this.lastStep ? this.scene.step : this.firstStep;
    const start = performance.now();
    const tick = () => {
      const step = from + Math.round(((performance.now() - start) * this.stepsPerSecond) / 1000);
      if (step >= this.lastStep) this.#stopPlaying();
      this.change({ step });
    };
    this.#timer = window.setInterval(tick, Math.max(1000 / this.stepsPerSecond, 30));
    tick();
  }

  /** The keys of a link, with `extra` before the step. Null if no link can hold the run. */
  fragment(extra = new URLSearchParams(), replay = this.scene.replay): string | null {
    if (this.#packed?.replay !== replay)
      this.#packed = { replay, text: this.brain.ask("pack", replay) };
    const { reading, showsTest, step } = this.scene;
    const keys = extra.size > 0 ? `&${extra.toString()}` : "";
    return (
      this.#packed.text &&
      this.#packed.text + keys + this.brain.ask("view-keys", { reading, showsTest, step })
    );
  }

  #stopPlaying(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
