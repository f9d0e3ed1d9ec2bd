/** The parts of bits/standard_library.h that are slow to read, and that few programs use. */
import { codeOnly } from "./source-text.ts";

/** Each with names that it declares. A name missing here costs only another try. */
const rareHeaders = {
  any: /\bany\b/,
  charconv: /\b(?:(?:to|from)_chars)\b/,
  chrono: /\bchrono\b/,
  complex: /\b(?:complex|polar|real|imag|norm|arg|conj)\b/,
  forward_list: /\bforward_list\b/,
  fstream: /\b(?:[io]?fstream|filebuf)\b/,
  iomanip: /\b(?:set(?:precision|w|fill|base|iosflags)|quoted)\b/,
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
