/** g++ lets an array whose size is a variable have initial values, and clang does not. */
import { codeOnly } from "./source-text.ts";

const initializedArray = /\b(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*([^{}]*?)[\s}]*\}/g;

/** The statements that give a variable array the values of a flat list, and zeros after them. */
function fill(name: string, sizes: string, values: string): string {
  const zeros = ` __builtin_memset(${name}, 0, sizeof ${name});`;
  if (/^(?:0|false)?$/.test(values)) return zeros;
  const first = name + sizes.replace(/\s*\[[^\]]+\]/g, "[0]");
  const copy = `__builtin_memcpy(${name}, __values, sizeof __values);`;
  return `${zeros} { __typeof__(${first}) __values[] = {${values}}; ${copy} }`;
}

/** Turns `int a[n] = {1};` into a declaration and statements, on the lines with these numbers. */
export function fillVariableArrays(source: string, numbers: readonly number[]): string {
  const lines = source.split("\n").map((line, index) => {
    if (!numbers.includes(index + 1)) return line;
    return line.replace(/[^;]*;/g, (statement) => {
      if (/\}\s*,\s*\{/.test(statement)) return statement;
      let fills = "";
      const declaration = statement.replace(
        initializedArray,
        (_, name: string, sizes: string, values: string) => {
          fills += fill(name, sizes, values);
          return name + sizes;
        },
      );
      return declaration + fills;
    });
  });
  return lines.join("\n");
}

/** A line that only declares one such array of numbers. It captures the sizes. */
const loneDeclaration =
  /^\s*(?:(?:bool|char|short|int|long|ll|double|unsigned)\s+)+\w+((?:\[[^\]]+\])+)\s*=\s*\{[^{}]*\};\s*$/;

const namesIn = (code: string) => code.match(/[A-Za-z_]\w*/g) ?? [];

/** The plain cases: a size that the program reads, by a name that no constant has anywhere. */
export function linesWithVariableArrays(source: string): number[] {
  const code = codeOnly(source);
  const all = (pattern: RegExp) => code.match(pattern) ?? [];
  const reads = all(/\b(?:cin|scanf)\b[^;]*/g).join(";");
  const read = new Set(reads.match(/(?<=>> ?|&)\w+/g));
  const constants = all(/\b(?:const|constexpr|enum|template)\b[^;]*|#\s*define\s+\w+/g);
  const constant = new Set(constants.flatMap(namesIn));
  return code.split("\n").flatMap((line, index) => {
    const sizes = loneDeclaration.exec(line)?.[1] ?? "";
    const varies = namesIn(sizes).some((name) => read.has(name) && !constant.has(name));
    return varies && !sizes.includes("sizeof") ? index + 1 : [];
  });
}
