/** The playground's wasm module, behind typed calls. src/platform/bridge.cpp is the other side. */
import create, { type PlaygroundModule } from "#wasm/playground.js";
import wasmUrl from "#wasm/playground.wasm?url";
import type { Commands, Readouts } from "#wasm/calls.d.ts";
import { callWithWords, invoke, replyAt } from "../common/wire.ts";
import type { Change } from "./nodes.ts";

/** The build declares these from src/app/commands/ and src/app/calls/readouts.cpp. */
type Calls = Commands & Readouts;
export type Takes<Name extends keyof Calls> = Calls[Name]["takes"] extends undefined
  ? []
  : null extends Calls[Name]["takes"]
    ? [argument?: Calls[Name]["takes"]]
    : [argument: Calls[Name]["takes"]];
export type Gives<Name extends keyof Calls> = Calls[Name]["gives"];

/** A command's name, and its argument if it takes one. */
export type Command = { [Name in keyof Commands]: [Name, ...Takes<Name>] }[keyof Commands];
/** `needs` names a problem whose files must be embedded before the command can work. */
export type Reply<Value> = { value: Value } | { error: string; needs?: string };
export type Status = Gives<"status">;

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
  nodes: Change[];
  /** The height that an embed would like at its present width. */
  preferredHeight: number;
}

export function errorOf(reply: Reply<unknown>): string | null {
  return "error" in reply ? reply.error : null;
}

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

  /** Runs a command. A failure says why, in the page's language. */
  execute<Name extends keyof Commands>(name: Name, ...rest: Takes<Name>): Reply<Gives<Name>> {
    return this.#invoke(name, rest[0]);
  }

  read<Name extends keyof Readouts>(name: Name, ...rest: Takes<Name>): Gives<Name> {
    const reply = this.#invoke(name, rest[0]);
    if ("error" in reply) throw new Error(reply.error);
    return reply.value;
  }

  /** Hands over files of the source tree, by path. Texts take effect at the next `translate`. */
  embed(files: Record<string, string | Uint8Array>): void {
    for (const pathAndFile of Object.entries(files))
      callWithWords(this.#module, this.#module._gp_embed, pathAndFile);
  }

  setFont(name: string, file: Uint8Array): void {
    callWithWords(this.#module, this.#module._gp_set_font, [name, file]);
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
    const pointer = this.#module._gp_draw(width, height, ratio, dark, touch);
    return pointer === 0 ? null : (replyAt(this.#module, pointer) as Drawn);
  }

  releaseGraphics(): void {
    this.#module._gp_release_graphics();
  }

  get memoryBytes(): number {
    return this.#module.HEAPU8.length;
  }

  #invoke<Name extends keyof Calls>(name: Name, argument: unknown): Reply<Gives<Name>> {
    return invoke(this.#module, name, argument) as Reply<Gives<Name>>;
  }
}
