// What Markdown's inline marks mean in a tutorial, in English, Chinese and Korean.

import MarkdownIt, { type Token } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";

const markdown = new MarkdownIt().use(cjkFriendly);

export const { escapeHtml } = markdown.utils;

/** The words of inline tokens, without their marks. */
export function plainText(tokens: Token[]): string {
  return tokens.map(({ content }) => content).join("");
}

/** Two characters that Chinese sets with no space between. Korean spaces its words. */
const unspaced = /[、-〿！-･]|\p{sc=Han}[\p{sc=Han}“”]|[“”]\p{sc=Han}/u;

function joinLines(tokens: Token[]): void {
  for (const [i, token] of tokens.entries()) {
    if (token.children) joinLines(token.children);
    if (token.type !== "softbreak") continue;
    const around = plainText(tokens.slice(0, i)).slice(-1) + plainText(tokens.slice(i)).charAt(0);
    token.type = "text";
    token.content = unspaced.test(around) ? "" : " ";
  }
}

const variable = /^[\p{sc=Latin}\p{sc=Greek}]$/u;

/** An emphasised letter is a variable, and code in bold is a reply of the judge. */
function markTerms(tokens: Token[]): void {
  const marks = tokens.filter(({ type, content }) => type !== "text" || content !== "");
  for (const [i, open] of marks.entries()) {
    const [inner, close] = [marks[i + 1], marks[i + 2]];
    if (!inner || !close) return;
    if (open.type === "em_open" && close.type === "em_close" && variable.test(inner.content)) {
      open.tag = close.tag = "var";
    }
    if (open.type === "strong_open" && close.type === "strong_close" && inner.tag === "code") {
      open.tag = close.tag = "samp";
      inner.type = "text";
    }
  }
}

markdown.core.ruler.push("tutorial", ({ tokens }) => {
  joinLines(tokens);
  for (const { children } of tokens) {
    markTerms(children ?? []);
    for (const image of children ?? []) markTerms(image.children ?? []);
  }
});

// A cell such as (1, 2) stays on one line.
markdown.renderer.rules.text = (tokens, i) =>
  escapeHtml(tokens[i]?.content ?? "").replaceAll(/(\(\d+,) (\d+\))/g, "$1&nbsp;$2");

export const parse = (source: string) => markdown.parse(source, {});

export const render = (tokens: Token[]) => markdown.renderer.render(tokens, markdown.options, {});
