/** Names that libc++'s <iostream> declares in passing, and that g++ leaves to the program. */
import { codeOnly, includesWholeLibrary } from "./source-text.ts";

const clash =
  /^(?:redefinition of|reference to) '([jy][01n]|bitset|deque|list|map|queue|set|stack)' (?:as|is) /;

/** Whether the source has a header with which g++ would declare `name` too. */
function asksFor(source: string, name: string): boolean {
  const headers = /^[jy]/.test(name) ? "cmath|math.h|complex|random|valarray" : name;
  return (
    includesWholeLibrary(source) || new RegExp(`include\\s*[<"](?:${headers})[>"]`).test(source)
  );
}

/** Renames each of the program's own names that one of these errors says is taken. */
export function renameLeakedNames(source: string, errors: readonly { message: string }[]): string {
  const names = errors.flatMap(({ message }) => clash.exec(message)?.[1] ?? []);
  const leaked = new Set(names.filter((name) => !asksFor(source, name)));
  const code = codeOnly(source);
  return source.replace(/\w+/g, (word, at: number) =>
    leaked.has(word) && code.startsWith(word, at) ? `${word}__` : word,
  );
}
