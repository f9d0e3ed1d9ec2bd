import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { createFont } from "fonteditor-core";
import { findFiles, root } from "../../tools/site/files.ts";
import { codePoints, languageTypefaces, subset, typefaces } from "../../tools/site/fonts.ts";
import { iconHeader, parseIcons } from "../../tools/site/icons.ts";

function glyphsOf(typeface, text) {
  const bytes = subset(typeface, codePoints(text));
  return createFont(bytes, { type: "ttf" }).get().glyf.slice(1);
}

test("a subset holds the characters asked for and no others", () => {
  const codes = glyphsOf(languageTypefaces.zh, "网格\n网").flatMap((glyph) => glyph.unicode);
  assert.deepEqual(new Set(codes), new Set(codePoints("网格")));
});

test("every digit is as wide as the others", () => {
  for (const typeface of [typefaces.regular, typefaces.semibold]) {
    const widths = glyphsOf(typeface, "0123456789").map((glyph) => glyph.advanceWidth);
    assert.deepEqual(widths, Array(10).fill(widths[0]));
  }
});

test("a sign that Inter lacks is borrowed, at Inter's scale", () => {
  const glyphs = glyphsOf(typefaces.regular, "H⌈");
  const [letter, sign] = codePoints("H⌈").map((code) => glyphs.find((g) => g.unicode[0] === code));
  assert.ok(sign.yMax >= letter.yMax && sign.yMax < 1.3 * letter.yMax, `${sign.yMax}`);
});

test("a missing glyph is named", () => {
  assert.throws(() => glyphsOf(typefaces.regular, "a网"), /Inter has no glyph for 网 \(U\+7F51\)/);
});

test("a subset does not depend on the time of the build", (t) => {
  const first = subset(typefaces.mono, codePoints("abc"));
  t.mock.timers.enable({ apis: ["Date"], now: Date.now() + 1e9 });
  assert.deepEqual(subset(typefaces.mono, codePoints("abc")), first);
});

test("icons become C++ constants, and an unknown one is named", () => {
  const header = iconHeader(parseIcons("# Transport\r\nskip-back\r\n\r\nskip-back\r\n"));
  assert.equal(header.match(/ skip_back = "\\u[0-9a-f]{4}";/g).length, 1);
  assert.throws(() => parseIcons("skip-sideways"), /no icon named "skip-sideways"/);
});

test("the site's Chinese and Korean fonts have every character of its dialogs", () => {
  for (const language of Object.keys(languageTypefaces)) {
    const [file] = findFiles(path.join(root, "dist"), new RegExp(`/${language}-[\\w-]+\\.ttf$`));
    const { cmap } = createFont(readFileSync(file), { type: "ttf" }).get();
    const text = findFiles(path.join(root, "web"), new RegExp(`/texts/${language}\\.txt$`))
      .map((catalogue) => readFileSync(catalogue, "utf8"))
      .join("");
    const characters = new Set(text.match(/[\p{sc=Han}\p{sc=Hangul}]/gu));
    assert.ok(characters.size > 100);
    assert.deepEqual(
      [...characters].filter((one) => !cmap[one.codePointAt(0)]),
      [],
    );
  }
});
