import { readFileSync } from "node:fs";
import { createFont } from "fonteditor-core";
import { packageFile } from "./files.ts";

export interface Typeface {
  name: string;
  package: string;
  file: string;
  license: string;
  /** Where the font keeps its own tabular 0 to 9, which then replace the proportional ones. */
  tabularZero?: number;
}

function googleFont(name: string, weight: string): Typeface {
  return {
    name,
    package: `@expo-google-fonts/${name.toLowerCase().replaceAll(" ", "-")}`,
    file: `${weight}/${name.replaceAll(" ", "")}_${weight}.ttf`,
    license: "LICENSE_FONT",
  };
}

// ImGui applies no OpenType features, so tabular figures have to be the font's default ones.
const interTabularZero = 0xe071;

export const typefaces = {
  regular: { ...googleFont("Inter", "400Regular"), tabularZero: interTabularZero },
  semibold: { ...googleFont("Inter", "600SemiBold"), tabularZero: interTabularZero },
  mono: googleFont("JetBrains Mono", "400Regular"),
  icons: { name: "Lucide", package: "lucide-static", file: "font/lucide.ttf", license: "LICENSE" },
} satisfies Record<string, Typeface>;

/** For each translation, the typeface that draws what Inter's subset does not. */
export const languageTypefaces: Record<string, Typeface> = {
  zh: googleFont("Noto Sans SC", "400Regular"),
  ko: googleFont("Noto Sans KR", "400Regular"),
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

/** An unhinted TrueType font of just these characters. Throws if the typeface lacks one. */
export function subset(typeface: Typeface, characters: number[]): Buffer {
  const wanted = new Map(characters.map((code) => [sourceOf(code, typeface), code]));
  const font = createFont(readFileSync(packageFile(typeface.package, typeface.file)), {
    type: "ttf",
    subset: [...wanted.keys()],
    compound2simple: true,
  });

  const missing = new Set(characters);
  for (const glyph of font.get().glyf.slice(1)) {
    glyph.unicode = glyph.unicode.flatMap((source) => wanted.get(source) ?? []);
    for (const code of glyph.unicode) missing.delete(code);
  }
  if (missing.size > 0) {
    throw new Error(`${typeface.name} has no glyph for ${[...missing].map(describe).join(", ")}.`);
  }

  // Fixed dates make the bytes, and so the file's hashed name, depend on the glyphs alone.
  Object.assign(font.get().head, { created: 1, modified: 1 });
  return font.write({ type: "ttf", toBuffer: true });
}
