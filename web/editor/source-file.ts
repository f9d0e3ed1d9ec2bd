/** Source as it arrives from outside: in a file, or from the clipboard. */
import type { Language } from "./host.ts";

/** Four times what Codeforces takes. */
export const sourceLimitKilobytes = 256;

/** What Windows editors save in, for each language of the page, when they do not use UTF-8. */
const legacyEncodings = new Map([
  ["zh", "gb18030"],
  ["ko", "euc-kr"],
]);

/** Undefined if the bytes are not text. */
export function decodeSource(bytes: Uint8Array, pageLanguage: string): string | undefined {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe && second === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder(legacyEncodings.get(pageLanguage) ?? "windows-1252").decode(bytes);
  }
}

/** Undefined unless the name or the text makes it plain. */
export function guessLanguage(source: string, fileName = ""): Language | undefined {
  if (/\.(?:c|cc|cpp|cxx|c\+\+)$/i.test(fileName)) return "cpp";
  if (/\.py3?$/i.test(fileName)) return "python";
  if (/^[ \t]*#\s*include\s*[<"]/m.test(source)) return "cpp";
  if (/^(?:def \w+\(|import \w+|from \w+ import )|\bint\(input\(\)\)/m.test(source))
    return "python";
  return undefined;
}

/** Undoes what blogs and chats do to code: a Markdown fence, and spaces that only look like spaces. */
export function tidySource(source: string): string {
  const text = source.replace(/^\uFEFF/, "");
  const fenced = /^\s*```[\w+]*[ \t]*\r?\n([^]*\n)```\s*$/.exec(text)?.[1];
  return (fenced ?? text).replaceAll("\u00A0", " ");
}
