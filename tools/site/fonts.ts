import { readFileSync } from "node:fs";
import { createFont, type FontEditor } from "fonteditor-core";
import { packageFile } from "./files.ts";

export interface Typeface {
  name: string;
  package: string;
  file: string;
  license: string;
  /** Where the font keeps its own tabular 0 to 9, which then replace the proportional ones. */
  tabularZero?: number;
  /** Lends the glyphs that this typeface lacks. */
  fallback?: Typeface;
}

function googleFont(name: string, weight: string): Typeface {
  return {
    name,
    package: `@expo-google-fonts/${name.toLowerCase().replaceAll(" ", "-")}`,
    file: `${weight}/${name.replaceAll(" ", "")}_${weight}.ttf`,
    license: "LICENSE_FONT",
  };
}

/** Has the signs, such as ⌈ and ⌉, that text faces leave out. */
const math = googleFont("Noto Sans Math", "400Regular");

// ImGui applies no OpenType features, so tabular figures have to be the font's default ones.
const inter = { tabularZero: 0xe071, fallback: math };

export const typefaces = {
  regular: { ...googleFont("Inter", "400Regular"), ...inter },
  semibold: { ...googleFont("Inter", "600SemiBold"), ...inter },
  mono: googleFont("JetBrains Mono", "400Regular"),
  icons: { name: "Lucide", package: "lucide-static", file: "font/lucide.ttf", license: "LICENSE" },
} satisfies Record<string, Typeface>;

/** For each translation, the typeface that draws what Inter's subset does not. */
export const languageTypefaces: Record<string, Typeface> = {
  zh: { ...googleFont("Noto Sans SC", "400Regular"), fallback: math },
  ko: { ...googleFont("Noto Sans KR", "400Regular"), fallback: math },
};

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** The characters that drawing the text takes. */
export function codePoints(text: string): number[] {
  return [...new Set(text.match(/\P{C}/gu))].map((character) => character.codePointAt(0) ?? 0);
}

function describe(code: number): string {
  return `${String.fromCodePoint(code)} (U+${code.toString(16).toUpperCase().padStart(4, "0")})`;
}

function sourceOf(code: number, { tabularZero }: Typeface): number {
  const digit = code - 0x30;
  return tabularZero !== undefined && digit >= 0 && digit <= 9 ? tabularZero + digit : code;
}

function readGlyphs(typeface: Typeface, characters: number[]): FontEditor.Font {
  const wanted = new Map(characters.map((code) => [sourceOf(code, typeface), code]));
  const font = createFont(readFileSync(packageFile(typeface.package, typeface.file)), {
    type: "ttf",
    subset: [...wanted.keys()],
    compound2simple: true,
  });
  for (const glyph of font.get().glyf.slice(1)) {
    glyph.unicode = glyph.unicode.flatMap((source) => wanted.get(source) ?? []);
  }
  return font;
}

function missingFrom(font: FontEditor.Font, characters: number[]): number[] {
  const present = new Set(font.get().glyf.flatMap((glyph) => glyph.unicode));
  return characters.filter((code) => !present.has(code));
}

/**
 * Rounds outlines to about 500 steps an em, a tenth of a pixel in our largest text on a dense screen.
 * Most steps between points then fit in a byte.
 */
function coarsen(font: FontEditor.Font): void {
  const { hhea, glyf, "OS/2": os2 } = font.get();
  // The library's types misspell this field.
  const head = font.get().head as unknown as { unitsPerEm: number };
  const divisor = Math.round(head.unitsPerEm / 500);
  const divide = <Name extends string>(table: Record<Name, number>, ...names: Name[]) => {
    for (const name of names) table[name] = Math.round(table[name] / divisor);
  };
  divide(head, "unitsPerEm");
  divide(hhea, "ascent", "descent", "lineGap");
  divide(
    os2,
    "sTypoAscender",
    "sTypoDescender",
    "sTypoLineGap",
    "usWinAscent",
    "usWinDescent",
    "sxHeight",
    "sCapHeight",
  );
  for (const glyph of glyf) {
    divide(glyph, "advanceWidth", "leftSideBearing", "xMin", "xMax", "yMin", "yMax");
    // A space has no contours, whatever the library's types say.
    for (const point of (glyph.contours as typeof glyph.contours | undefined)?.flat() ?? [])
      divide(point, "x", "y");
  }
}

/** An unhinted TrueType font of just these characters. Throws if one cannot be drawn. */
export function subset(typeface: Typeface, characters: number[]): Buffer {
  const font = readGlyphs(typeface, characters);
  let missing = missingFrom(font, characters);
  if (missing.length > 0 && typeface.fallback) {
    font.merge(readGlyphs(typeface.fallback, missing), { scale: 1 });
    missing = missingFrom(font, missing);
  }
  if (missing.length > 0) {
    throw new Error(`${typeface.name} has no glyph for ${missing.map(describe).join(", ")}.`);
  }

  coarsen(font);
  // Fixed dates make the bytes, and so the file's hashed name, depend on the glyphs alone.
  Object.assign(font.get().head, { created: 1, modified: 1 });
  return font.write({ type: "ttf", toBuffer: true });
}
