/** Finds code that is right where `long` and `size_t` have 64 bits and wrong in wasm, silently. */
import { codeOnly, lineAt } from "./source-text.ts";

export interface NarrowTypeTrap {
  kind: "long" | "find" | "size";
  line: number;
}

const mostOfAKind = 10;

const plainLong =
  /(?<!\blong\s+(?:(?:int|unsigned|signed)\s+)*)\blong\b(?!(?:\s+(?:int|unsigned|signed))*\s+(?:long|double)\b)/g;

/** A pattern for the names of 64-bit integers, with the source's own typedefs and macros. */
function wideType(code: string): string {
  const builtIn = String.raw`(?:long\s+long(?:\s+int)?|u?int64_t|__int64)`;
  const signed = String.raw`(?:(?:un)?signed\s+)?(?:std::)?${builtIn}`;
  const aliases = new RegExp(
    String.raw`\btypedef\s+${signed}\s+(\w+)|\busing\s+(\w+)\s*=\s*${signed}|#\s*define\s+(\w+)\s+${signed}`,
    "g",
  );
  const names = [...code.matchAll(aliases)].map((match) => match.slice(1).join(""));
  return `(?:${[builtIn, ...names].join("|")})`;
}

/** A pattern for the left side of a store into a 64-bit variable, declared there or before. */
function wideStore(code: string): string {
  const declarations = new RegExp(String.raw`\b${wideType(code)}\s+([^;(){}]+)`, "g");
  const names = [...code.matchAll(declarations)].flatMap(
    ([, list = ""]) => list.match(/(?<=^|,\s*)[A-Za-z_]\w*/g) ?? [],
  );
  return String.raw`\b(?:${[...new Set(names), "(?!)"].join("|")})\s*=\s*`;
}

export function findNarrowTypeTraps(source: string): NarrowTypeTrap[] {
  const code = codeOnly(source);
  const store = wideStore(code);
  const object = String.raw`\w+(?:\[[^\]]*\]|\.\w+|->\w+)*?(?:\.|->)`;
  const patterns = {
    long: plainLong,
    find: new RegExp(String.raw`${store}${object}(?:r?find|find_(?:first|last)\w+)\s*\(`, "g"),
    size: new RegExp(String.raw`${store}${object}(?:size|length)\s*\(\s*\)\s*-`, "g"),
  };
  const kinds = ["long", "find", "size"] as const;
  return kinds.flatMap((kind) => {
    const lines = [...code.matchAll(patterns[kind])]
      .slice(0, mostOfAKind)
      .map(({ index }) => lineAt(code, index));
    return [...new Set(lines)].map((line) => ({ kind, line }));
  });
}
