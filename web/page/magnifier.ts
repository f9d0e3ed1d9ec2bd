/** For a projector the page is laid out as for a small screen, and then magnified to fill it. */

const smallScreen = { long: 880, short: 495 };

let factor = 1;

export const magnification = (): number => factor;

/** Returns whether anything has changed. */
export function magnify(presenting: boolean): boolean {
  const { style, classList } = document.documentElement;
  if (!presenting && !classList.contains("presenting")) return false;
  const long = Math.max(innerWidth, innerHeight) / smallScreen.long;
  const short = Math.min(innerWidth, innerHeight) / smallScreen.short;
  const before = factor;
  factor = presenting ? Math.max(1, Math.min(long, short)) : 1;
  classList.toggle("presenting", presenting);
  style.setProperty("--magnification", String(factor));
  return factor !== before;
}

/** Where a pointer is within `target`, in the pixels of the layout. */
export function placeIn(
  target: Element,
  { clientX, clientY }: MouseEvent,
): { x: number; y: number } {
  const { left, top } = target.getBoundingClientRect();
  return { x: (clientX - left) / factor, y: (clientY - top) / factor };
}
