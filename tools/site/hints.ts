// Reads a problem's hints.yaml: its ladder of hints on the idea.

import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import type { Rung } from "../../web/ideas/ladder.ts";
import type { Problem } from "./problems.ts";
import { languages } from "./tutorial-frame.ts";
import { parse as parseMarkdown, render } from "./tutorial-markdown.ts";

type Written = Partial<Record<(typeof languages)[number], string>> & {
  figure?: Record<string, string>;
};

/** Empty for a problem that has none. English stands in for a missing translation. */
export function ladderOf({ id, folder }: Problem): Rung[] {
  const file = path.join(folder, "hints.yaml");
  if (!existsSync(file)) return [];
  // In this schema every value is text, so a row such as 0010 keeps its zeros.
  const written = parse(readFileSync(file, "utf8"), { schema: "failsafe" }) as Written[];
  return written.map(({ figure, en, ...translations }, index) => {
    if (en === undefined) throw new Error(`${file}: hint ${index + 1} needs its text under "en".`);
    const texts: Written = { en, ...translations };
    // YAML folds lines with spaces, and Markdown knows where Chinese wants none.
    const html = (text: string) =>
      render(parseMarkdown(text.replace(/(?<=[^\0-~]) (?=[^\0-~])/g, "\n")));
    return {
      html: Object.fromEntries(
        languages.map((language) => [language, html(texts[language] ?? en)]),
      ),
      figure: figure ? { p: id, ...figure } : null,
    };
  });
}
