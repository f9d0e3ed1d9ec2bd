/** Passes pointers and the wheel on the board to src/app/commands/pointer.cpp. */
import { placeIn } from "./magnifier.ts";
import type { Shell } from "./shell.ts";

interface Pixel {
  x: number;
  y: number;
}

const pixelsPerLine = 32;

export function connectBoard(shell: Shell): void {
  const { mirror } = shell;
  const on = <Type extends "wheel" | "contextmenu" | `pointer${string}`>(
    type: Type & keyof HTMLElementEventMap,
    handle: (event: HTMLElementEventMap[Type & keyof HTMLElementEventMap], at: Pixel) => void,
  ) => {
    const listener = (event: HTMLElementEventMap[Type & keyof HTMLElementEventMap]) => {
      if (mirror.nodeOf(event.target)?.kind !== "board") return;
      const { x, y } = placeIn(event.target as Element, event as MouseEvent);
      handle(event, { x: Math.round(x), y: Math.round(y) });
    };
    mirror.root.addEventListener(type, listener, { passive: false });
  };

  on("pointerdown", (event, at) => {
    (event.target as Element).setPointerCapture(event.pointerId);
    shell.execute("pointer-down", { id: event.pointerId, at, pans: event.button !== 0 });
  });
  on("pointermove", ({ pointerId: id }, at) => shell.execute("pointer-move", { id, at }));
  on("pointerup", ({ pointerId: id }) => shell.perform("pointer-up", { id, cancelled: false }));
  on("pointercancel", ({ pointerId: id }) => shell.execute("pointer-up", { id, cancelled: true }));
  on("pointerout", () => shell.execute("pointer-leave"));
  on("contextmenu", (event) => {
    if (shell.status.mode !== "inspect") event.preventDefault();
  });
  on("wheel", (event, at) => {
    // In an article, the wheel is the article's. A touchpad's pinch arrives with Ctrl held.
    const pinch = event.ctrlKey || event.metaKey;
    if (shell.status.embed && !pinch) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : pixelsPerLine);
    const gentle = pinch && Math.abs(pixels) < 50;
    shell.execute("wheel", { pixels: Math.round(gentle ? pixels * 4 : pixels), at });
  });
}
