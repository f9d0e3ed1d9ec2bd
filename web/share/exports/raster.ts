/** Turns the playground's SVG pictures into pixels. */

export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function loadSvg(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = svgUrl(svg);
  await image.decode();
  return image;
}

export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no canvas to draw on.");
  return context;
}

/** At twice the picture's size, so that it is sharp on a dense screen. */
export async function png(svg: string): Promise<Blob> {
  const image = await loadSvg(svg);
  const context = createContext(2 * image.width, 2 * image.height);
  context.drawImage(image, 0, 0, 2 * image.width, 2 * image.height);
  return context.canvas.convertToBlob({ type: "image/png" });
}
