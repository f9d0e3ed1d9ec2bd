/** The parts of bits/standard_library.h that are slow to read, and that few programs use. */
import { codeOnly } from "./source-text.ts";

/** Each with names that it declares. A name missing here costs only another try. */
const rareHeaders = {
  any: /\bany\b/,
  charconv: /\b(?:(?:to|from)_chars)\b/,
  chrono: /\bchrono\b/,
  complex: /\b(?:complex|polar|real|imag|norm|arg|conj)\b/,
  format: /\bv?format(?:_\w+|ter|table)?\b/,
  forward_list: /\bforward_list\b/,
  fstream: /\b(?:[io]?fstream|filebuf)\b/,
  iomanip: /\b(?:set(?:precision|w|fill|base|iosflags)|quoted)\b/,
  print: /\bprint(?:ln)?\b/,
  random: /\b(?:random_device|mt19937\w*|minstd_rand0?|\w+_(?:engine|distribution)|seed_seq)\b/,
  ranges: /\b(?:ranges|views)\b/,
  sstream: /\b[io]?stringstream\b/,
  valarray: /\b(?:valarray|slice)\b/,
  variant: /\b(?:variant|visit|monostate)\b/,
};

export function rareHeadersIn(text: string): string[] {
  const code = codeOnly(text);
  return Object.entries(rareHeaders).flatMap(([header, names]) => (names.test(code) ? header : []));
}

/** The include guards of the parts by which <ostream>, <vector> and <chrono> bring in <format>. */
const formatGuards = [
  ...["_LIBCPP___OSTREAM_PRINT_H", "_LIBCPP___VECTOR_VECTOR_BOOL_FORMATTER_H"],
  ...["FORMATTER", "OSTREAM", "PARSER_STD_FORMAT_SPEC"].map((part) => `_LIBCPP___CHRONO_${part}_H`),
];

/** The macros that keep out every rare header but those `wanted`. */
export function macrosForOnly(wanted: readonly string[]): string[] {
  const formats = wanted.includes("format") || wanted.includes("print");
  return ["GRIDPROBE_COMMON_HEADERS_ONLY", ...(formats ? [] : formatGuards)];
}
