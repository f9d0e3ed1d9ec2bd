/** Just enough of C++'s lexical rules to tell code from comments and literals. */

const commentOrLiteral = new RegExp(
  [
    String.raw`//(?:\\\r?\n|[^\n])*`,
    String.raw`/\*[^]*?(?:\*/|$)`,
    String.raw`R"(\w{0,16})\([^]*?\)\1"`,
    String.raw`"(?:\\[^]|[^"\\\n])*"`,
    // The lookbehind passes over digit separators, as in 1'000'000.
    String.raw`(?<![\da-fA-F])'(?:\\.[^'\n]*|[^'\\\n])'`,
  ].join("|"),
  "g",
);

/** The source with comments and literals turned to spaces. Every offset and line is kept. */
export function codeOnly(source: string): string {
  return source.replace(commentOrLiteral, (text) => text.replace(/[^\n]/g, " "));
}

export function mapStringLiterals(source: string, change: (literal: string) => string): string {
  return source.replace(commentOrLiteral, (text) => (text.startsWith('"') ? change(text) : text));
}

/** The 1-based line that holds `offset`. */
export function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split("\n").length;
}

export function catchesExceptions(source: string): boolean {
  return /\bcatch\b/.test(codeOnly(source));
}

export function includesWholeLibrary(source: string): boolean {
  return /#\s*include\s*[<"]bits\/stdc\+\+\.h/.test(source);
}

export function specializesOrder(source: string): boolean {
  return /\b(?:struct|class)\s+(?:std\s*::\s*)?(?:less|greater)\s*</.test(codeOnly(source));
}
