import path from "node:path";
import type { Plugin } from "vite";
import { findFiles, root } from "./files.ts";

/** Each holds only what goes inside its page's `<main>`: NAME.html, or NAME.LANGUAGE.html. */
export const tutorialFiles = findFiles(path.join(root, "web/tutorials"), /\.html$/);

const words = {
  en: {
    name: "English",
    tutorials: "Tutorials",
    language: "Language",
    tryIt: "Try it",
    invitation:
      "Play a hidden grid yourself, or run your own solution in the playground and let it look for a grid that breaks it.",
    play: "Play it by hand",
    open: "Open it in the playground",
  },
  zh: {
    name: "中文",
    tutorials: "教程",
    language: "语言",
    tryIt: "动手试试",
    invitation: "亲手玩一局隐藏的网格，或在演练场里运行你自己的解法，让它寻找能卡掉你的网格。",
    play: "亲手玩一局",
    open: "在演练场中打开",
  },
  ko: {
    name: "한국어",
    tutorials: "튜토리얼",
    language: "언어",
    tryIt: "직접 해 보기",
    invitation:
      "가려진 격자를 직접 풀어 보거나, 플레이그라운드에서 내 풀이를 실행해 반례를 찾아보세요.",
    play: "직접 풀어 보기",
    open: "플레이그라운드에서 열기",
  },
};

type Language = keyof typeof words;

const fileName = (name: string, language: Language) =>
  language === "en" ? `${name}.html` : `${name}.${language}.html`;

function playground(language: Language, ...keys: string[]): string {
  const fragment = [...keys, ...(language === "en" ? [] : [`lang=${language}`])].join("&amp;");
  return `../../index.html${fragment && `#${fragment}`}`;
}

function navigation(name: string, language: Language): string {
  const translations = (Object.keys(words) as Language[]).map((each) => {
    const current = each === language ? ' aria-current="page"' : "";
    return `<a href="${fileName(name, each)}" lang="${each}"${current}>${words[each].name}</a>`;
  });
  return `<nav>
      <a class="brand" href="${playground(language)}">gridprobe</a>
      <a href="${fileName("index", language)}">${words[language].tutorials}</a>
      <span role="group" aria-label="${words[language].language}">${translations.join(" ")}</span>
    </nav>`;
}

function footer(problem: string, language: Language): string {
  const { tryIt, invitation, play, open } = words[language];
  return `<footer>
      <h2>${tryIt}</h2>
      <p>${invitation}</p>
      <p class="actions">
        <a href="${playground(language, `p=${problem}`, "play=1")}">${play}</a>
        <a href="${playground(language, `p=${problem}`, "view=truth")}">${open}</a>
      </p>
    </footer>`;
}

function page(name: string, language: Language, content: string): string {
  const textOf = (pattern: RegExp) => {
    const markup = pattern.exec(content)?.[1];
    if (markup === undefined)
      throw new Error(`${fileName(name, language)} needs an <h1> and a <p class="lead">.`);
    return markup
      .replaceAll(/<[^>]*>/g, "")
      .replaceAll(/\s+/g, " ")
      .replaceAll('"', "&quot;")
      .trim();
  };
  const isIndex = name === "index";
  return `<!doctype html>
<html lang="${language}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${textOf(/<h1>(.*?)<\/h1>/s)} · gridprobe</title>
    <meta name="description" content="${textOf(/<p class="lead">(.*?)<\/p>/s)}" />
    <link rel="icon" href="./icon.svg" />
    <link rel="stylesheet" href="./tutorial.css" />
    ${isIndex ? "" : '<script vite-ignore defer src="../../grid-probe.js"></script>'}
    <script type="module" src="./tutorial.ts"></script>
  </head>
  <body>
    ${navigation(name, language)}
    <main>${content}${isIndex ? "" : footer(name, language)}</main>
  </body>
</html>
`;
}

/** Gives each tutorial its head, navigation and footer. */
export function tutorials(): Plugin {
  return {
    name: "gridprobe:tutorials",
    transformIndexHtml: {
      order: "pre",
      handler(content, { filename }) {
        if (!tutorialFiles.includes(filename)) return content;
        const [name = "", language = "en"] = path.basename(filename, ".html").split(".");
        return page(name, language as Language, content);
      },
    },
  };
}
