/** The editor's own catalogue. It is kept apart from the page's, which is part of the first load. */
import en from "./texts/en.txt?raw";
import ko from "./texts/ko.txt?raw";
import zh from "./texts/zh.txt?raw";

function parse(file: string): Map<string, string> {
  const entries = [...file.matchAll(/^([\w.-]+) = (.*)$/gm)];
  return new Map(entries.map(([, key = "", pattern = ""]) => [key, pattern]));
}

const english = parse(en);
const translations = new Map([
  ["zh", parse(zh)],
  ["ko", parse(ko)],
]);

/** "en", "zh" or "ko". */
export function pageLanguage(): string {
  return document.documentElement.lang.slice(0, 2);
}

/** The words for `key` in the page's language. A key that the catalogue lacks stands for itself. */
export function say(key: string, ...args: (string | number)[]): string {
  const pattern = translations.get(pageLanguage())?.get(key) ?? english.get(key);
  if (pattern === undefined) return key;
  return pattern.replace(
    /\{(\d)(?:\|(.*?)\|(.*?))?\}/g,
    (_, index: string, one?: string, many?: string) => {
      const argument = args[Number(index)] ?? "";
      return (argument === 1 ? one : many) ?? argument.toLocaleString("en");
    },
  );
}
