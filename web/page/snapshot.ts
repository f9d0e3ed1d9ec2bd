/** The screen as a picture: the canvas, with the words that the browser sets over it. */
import { element } from "../common/dom.ts";
import type { Shell } from "./shell.ts";

function writeWords(context: CanvasRenderingContext2D, holder: HTMLElement): void {
  const range = new Range();
  const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode());) {
    // A line may break after a space, a dash, or any character of Chinese or Korean.
    for (const { 0: word, index } of (text.textContent ?? "").matchAll(/[!-,.-~]+-?|\S/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const { left, top } = range.getBoundingClientRect();
      context.fillText(word, left, top + context.measureText(word).fontBoundingBoxAscent);
    }
  }
}

function write(context: CanvasRenderingContext2D, holder: HTMLElement): void {
  const { fontWeight, fontSize, fontFamily, color, paddingLeft, overflow } =
    getComputedStyle(holder);
  const { x, y, width, height } = holder.getBoundingClientRect();
  context.save();
  for (const frame of [
    overflow === "visible" ? null : holder,
    holder.closest("[data-kind=scroller]"),
  ]) {
    if (!frame) continue;
    const box = frame.getBoundingClientRect();
    context.beginPath();
    context.rect(box.x, box.y, box.width, box.height);
    context.clip();
  }
  context.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  context.fillStyle = color;
  if (holder instanceof HTMLSelectElement) {
    context.textBaseline = "middle";
    context.fillText(
      holder.selectedOptions[0]?.label ?? "",
      x + parseFloat(paddingLeft),
      y + height / 2,
      width,
    );
  } else {
    writeWords(context, holder);
  }
  context.restore();
}

/** A data URL, unless there is nothing on screen. */
export function snapshot(
  { painter, mirror }: Shell,
  canvas: HTMLCanvasElement,
): string | undefined {
  if (!painter.canDraw) return undefined;
  painter.draw(); // WebGL keeps its pixels only until this task ends.
  const copy = element("canvas", { width: canvas.width, height: canvas.height });
  const context = copy.getContext("2d");
  if (!context) return undefined;
  context.drawImage(canvas, 0, 0);
  context.scale(devicePixelRatio, devicePixelRatio);
  for (const holder of mirror.root.querySelectorAll<HTMLElement>(".prose, select"))
    write(context, holder);
  return copy.toDataURL();
}
