/** Rewrites what contest compilers accept and clang does not. Every line keeps its number. */
import type { Diagnostic } from "../diagnostic.ts";
import { codeOnly, mapStringLiterals } from "./source-text.ts";

/** Windows' %I64d, and `main()` with no return type. */
export function toStandard(source: string): string {
  const text = mapStringLiterals(source, (literal) =>
    literal.replace(/(%[-+ #*\d.]*)I64(?=[diuoxX])/g, "$1ll"),
  );
  const code = codeOnly(text).replace(/^[ \t]*#.*/gm, (line) => ";".repeat(line.length));
  const bareMain = /(?:^|[;}])\s*(?=main\s*\([^()]*\)\s*\{)/.exec(code);
  if (!bareMain) return text;
  const at = bareMain.index + bareMain[0].length;
  // Not `int`, which is often a macro for `long long`.
  return `${text.slice(0, at)}signed ${text.slice(at)}`;
}

const zeroedArray = /\b(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s}]*\}/g;

/** Turns `int a[n] = {0};` into a declaration and a memset, on the lines that clang refused. */
export function zeroVariableArrays(source: string, errors: readonly Diagnostic[]): string {
  const refused = errors.filter(({ message }) => message.startsWith("variable-sized object may"));
  const lines = source.split("\n").map((line, index) => {
    if (!refused.some((error) => error.line === index + 1)) return line;
    return line.replace(/[^;]*;/g, (statement) => {
      let fills = "";
      const declaration = statement.replace(zeroedArray, (_, name: string, sizes: string) => {
        fills += ` __builtin_memset(${name}, 0, sizeof ${name});`;
        return name + sizes;
      });
      return declaration + fills;
    });
  });
  return lines.join("\n");
}
