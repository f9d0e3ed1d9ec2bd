// Writes what the site derives from its sources: font subsets, texts, problems and the icon header.

import { readFileSync } from "node:fs";
import path from "node:path";
import { findFiles, root, staging, writeIfChanged } from "./files.ts";
import { codePoints, languageTypefaces, range, subset, typefaces } from "./fonts.ts";
import { ladderOf } from "./hints.ts";
import { iconHeader, parseIcons } from "./icons.ts";
import { cards, filesOf, indexModule, registeredProblems, titles } from "./problems.ts";

function concatenate(pattern: RegExp, folder = "src"): string {
  return findFiles(path.join(root, folder), pattern)
    .map((file) => `${readFileSync(file, "utf8").trimEnd()}\n`)
    .join("");
}

function texts(language: string): string {
  return concatenate(new RegExp(`(?<!/src/brought)/texts/${language}\\.txt$`));
}

function sharedTexts(language: string): string {
  return concatenate(new RegExp(`(?<!/src/problems/\\w+|/src/brought)/texts/${language}\\.txt$`));
}

function write(file: string, contents: string | Buffer): void {
  writeIfChanged(path.join(staging, file), contents);
}

const ascii = range(0x20, 0x7e);
const latin = [...new Set([...ascii, ...codePoints(texts("en"))])];
const accents = range(0xc0, 0xff);
for (const weight of ["regular", "semibold"] as const) {
  write(`generated/fonts/${weight}.ttf`, subset(typefaces[weight], latin));
  write(`generated/fonts/${weight}-accents.ttf`, subset(typefaces[weight], accents));
}
write("generated/fonts/mono.ttf", subset(typefaces.mono, ascii));

const icons = parseIcons(concatenate(/\/ui\/icons\.txt$/));
write("include/ui/icons.hpp", iconHeader(icons));
const iconCodes = icons.map(({ code }) => code);
if (iconCodes.length > 0) write("generated/fonts/icons.ttf", subset(typefaces.icons, iconCodes));

const problems = registeredProblems();
for (const problem of problems) {
  write(`generated/problems/${problem.id}.json`, JSON.stringify(filesOf(problem)));
  write(`generated/hints/${problem.id}.json`, JSON.stringify(ladderOf(problem)));
}
write("generated/problems/index.ts", indexModule(problems));
write("generated/cards.json", JSON.stringify(cards(problems)));
write("generated/texts/en.txt", titles(problems, "en"));

for (const [language, typeface] of Object.entries(languageTypefaces)) {
  // The dialogs use this font too, and would otherwise change face in the middle of a word.
  const catalogue = new RegExp(`/texts/${language}\\.txt$`);
  const everyText = concatenate(catalogue) + concatenate(catalogue, "web");
  if (everyText === "") continue;
  const characters = codePoints(everyText).filter((code) => !latin.includes(code));
  write(`generated/texts/${language}.txt`, sharedTexts(language) + titles(problems, language));
  write(`generated/fonts/${language}.ttf`, subset(typeface, characters));
}
