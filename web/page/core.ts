/** The playground's wasm module, behind typed calls. src/platform/bridge.cpp is the other side. */
import create, { type PlaygroundModule, type WordFunction } from "#wasm/playground.js";
import wasmUrl from "#wasm/playground.wasm?url";
import type { Node } from "./nodes.ts";

export type Word = string | number | Uint8Array;

/** The "status" readout of src/app/status.cpp. */
export interface Status {
  problem: string;
  /** The address of the original statement. */
  url: string;
  n: number;
  /** A solver's name, or "program", "hand" or "log". */
  solver: string;
  game: number;
  games: number;
  step: number;
  firstStep: number;
  lastStep: number;
  queries: number;
  limit: number;
  playing: boolean;
  speed: number;
  view: "player" | "truth";
  mode: string;
  /** Whether the arrow keys move a cursor on the board. */
  steering: boolean;
  zoomed: boolean;
  /** Whether there is a grid, and it keeps the statement's promises. */
  valid: boolean;
  inHand: boolean;
  recorded: boolean;
  sourceIncluded: boolean;
  embed: boolean;
  theme: "system" | "light" | "dark";
  language: string;
  /** Rises with each new grid, but not with a step or an edit. */
  gridsShown: number;
  verdict: string | null;
  message: string;
  /** On the wording of a program's output, or empty. */
  advice: string;
  figure: { caption: string; steps: [number, number] | null; highlights: number; region: boolean };
}

/** What the interface asks of the page while it draws. See src/ui/page.hpp. */
export interface Host {
  proseHeight(text: string, style: string, width: number): number;
  scroll(id: string): number;
  colour(variable: string): number;
}

export interface Screen {
  /** In device pixels. */
  width: number;
  height: number;
  ratio: number;
  dark: boolean;
  touch: boolean;
}

export interface Drawn {
  nodes: Node[];
  /** The height that an embed would like at its present width. */
  preferredHeight: number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Core {
  readonly #module: PlaygroundModule;
  /** False where the browser has no WebGL2. All but `draw` works even then. */
  readonly canDraw: boolean;

  static async start(canvas: HTMLCanvasElement, host: Host): Promise<Core> {
    return new Core(await create({ canvas, host, locateFile: () => wasmUrl }));
  }

  private constructor(module: PlaygroundModule) {
    this.#module = module;
    this.canDraw = module._gp_start(Math.random() * 2 ** 32) !== 0;
  }

  /** Runs a command of src/app/commands/. Returns why it failed, or null. */
  execute(command: string, ...args: Word[]): string | null {
    return this.#reply(this.#call(this.#module._gp_execute, [command, ...args]));
  }

  /** Gets a readout of src/app/readouts.cpp. */
  read(readout: string, ...args: Word[]): string {
    const text = this.#reply(this.#call(this.#module._gp_read, [readout, ...args]));
    if (text === null) throw new Error(`There is no readout named ${readout}.`);
    return text;
  }

  status(): Status {
    return JSON.parse(this.read("status")) as Status;
  }

  setFont(name: string, file: Uint8Array): void {
    this.#call(this.#module._gp_set_font, [name, file]);
  }

  setMouse(at: { x: number; y: number } | null, down: boolean): void {
    this.#module._gp_set_mouse(at !== null, at?.x ?? 0, at?.y ?? 0, down);
  }

  /** Plays on to `now`. Returns the time until the next step, or null. Both are in milliseconds. */
  tick(now: number): number | null {
    const seconds = this.#module._gp_tick(now / 1000);
    return seconds < 0 ? null : seconds * 1000;
  }

  draw({ width, height, ratio, dark, touch }: Screen): Drawn | null {
    const json = this.#reply(this.#module._gp_draw(width, height, ratio, dark, touch));
    return json === null ? null : (JSON.parse(json) as Drawn);
  }

  releaseGraphics(): void {
    this.#module._gp_release_graphics();
  }

  get memoryBytes(): number {
    return this.#module.HEAPU8.length;
  }

  #call(wasmFunction: WordFunction, words: Word[]): number {
    const parts = words.map((word) =>
      word instanceof Uint8Array ? word : encoder.encode(String(word)),
    );
    const lengths = new Uint8Array(Uint32Array.from(parts, (part) => part.length).buffer);
    const size = parts.reduce((sum, part) => sum + part.length, lengths.length);
    const start = this.#module._malloc(size);
    let at = start;
    for (const part of [lengths, ...parts]) {
      this.#module.HEAPU8.set(part, at);
      at += part.length;
    }
    try {
      return wasmFunction(start + lengths.length, start, parts.length);
    } finally {
      this.#module._free(start);
    }
  }

  #reply(pointer: number): string | null {
    if (pointer === 0) return null;
    const size = this.#module._gp_reply_size();
    return decoder.decode(this.#module.HEAPU8.subarray(pointer, pointer + size));
  }
}
