/** Rewrites what contest compilers accept and clang does not. Every line keeps its number. */
import { codeOnly, mapStringLiterals } from "./source-text.ts";
import { fillVariableArrays, linesWithVariableArrays } from "./variable-arrays.ts";

/** What can be mended before clang has complained, which saves a second compile. */
export function toStandard(source: string): string {
  // Windows' %I64d, and the `#line` of a bundler.
  const text = mapStringLiterals(source, (literal) =>
    literal.replace(/(%[-+ #*\d.]*)I64(?=[diuoxX])/g, "$1ll"),
  ).replace(/^[ \t]*#[ \t]*line[ \t]+\d.*/gm, "");
  return typeMain(fillVariableArrays(text, linesWithVariableArrays(text)));
}

function typeMain(text: string): string {
  const code = codeOnly(text).replace(/^[ \t]*#.*/gm, (line) => ";".repeat(line.length));
  const bareMain = /(?:^|[;}])\s*(?=main\s*\([^()]*\)\s*\{)/.exec(code);
  if (!bareMain) return text;
  const at = bareMain.index + bareMain[0].length;
  // Not `int`, which is often a macro for `long long`.
  return `${text.slice(0, at)}signed ${text.slice(at)}`;
}

/** g++ lets `unsigned` stand before the name of a typedef. */
export function spellUnsignedAliases(source: string): string {
  const aliases = codeOnly(source).matchAll(/\busing\s+(\w+)\s*=|\btypedef\b[^;]*?(\w+)\s*;/g);
  const names = new Set(Array.from(aliases, (match) => match.slice(1).join("")));
  // In `typedef unsigned ui;`, the name is the one being declared.
  return source.replace(
    /(\btypedef\s+unsigned\s+\w+\s*;)|\bunsigned[ \t]+(\w+)/g,
    (text, declaration?: string, name?: string) =>
      !declaration && names.has(name ?? "") ? `__make_unsigned(${name})` : text,
  );
}
