declare module "#wasm/playground.js" {
  type WiredModule = import("../common/wire.ts").WiredModule;
  type WordFunction = import("../common/wire.ts").WordFunction;

  /** The exports of src/platform/bridge.cpp, and what they need of Emscripten's runtime. */
  export interface PlaygroundModule extends WiredModule {
    _gp_start(seed: number): number;
    _gp_embed: WordFunction;
    _gp_set_font: WordFunction;
    _gp_set_mouse(present: boolean, x: number, y: number, down: boolean): void;
    _gp_release_graphics(): void;
    _gp_tick(now: number): number;
    _gp_draw(width: number, height: number, ratio: number, dark: boolean, touch: boolean): number;
  }

  export default function create(options: {
    canvas: HTMLCanvasElement;
    host: unknown;
    locateFile: () => string;
  }): Promise<PlaygroundModule>;
}

declare module "#wasm/studio.js" {
  export default function create(options: {
    wasmBinary: ArrayBuffer;
    locateFile: () => string;
  }): Promise<import("../common/wire.ts").WiredModule>;
}
