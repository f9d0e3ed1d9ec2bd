// What surrounds the articles: the head, the navigation, the footers and the index's cards.

import type { Article } from "./tutorial-article.ts";
import { escapeHtml } from "./tutorial-markdown.ts";

const words = {
  en: {
    name: "English",
    tutorials: "Tutorials",
    playground: "Playground",
    language: "Language",
    update: "Update to the new release",
    tryIt: "Try it",
    invitation:
      "Play a hidden grid yourself, or run your own solution in the playground and let it look for a grid that breaks it.",
    play: "Play it by hand",
    open: "Open it in the playground",
  },
  zh: {
    name: "中文",
    tutorials: "教程",
    playground: "演练场",
    language: "语言",
    update: "更新到新版本",
    tryIt: "动手试试",
    invitation: "亲手玩一局隐藏的网格，或在演练场里运行你自己的解法，让它寻找能卡掉你的网格。",
    play: "亲手玩一局",
    open: "在演练场中打开",
  },
  ko: {
    name: "한국어",
    tutorials: "튜토리얼",
    playground: "플레이그라운드",
    language: "언어",
    update: "새 버전으로 업데이트",
    tryIt: "직접 해 보기",
    invitation:
      "가려진 격자를 직접 풀어 보거나, 플레이그라운드에서 내 풀이를 실행해 반례를 찾아보세요.",
    play: "직접 풀어 보기",
    open: "플레이그라운드에서 열기",
  },
};

export type Language = keyof typeof words;

export const languages = Object.keys(words) as Language[];

/** An article, and the language that it is in: English, where it has no translation. */
export type Edition = Article & { language: Language };

export const fileName = (name: string, language: Language) =>
  language === "en" ? `${name}.html` : `${name}.${language}.html`;

function playground(language: Language, ...keys: string[]): string {
  const fragment = [...keys, ...(language === "en" ? [] : [`lang=${language}`])].join("&amp;");
  return `../../index.html${fragment && `#${fragment}`}`;
}

function navigation(name: string, language: Language): string {
  const translations = languages.map((each) => {
    const current = each === language ? ' aria-current="page"' : "";
    return `<a href="${fileName(name, each)}" lang="${each}"${current}>${words[each].name}</a>`;
  });
  return `<nav>
      <a class="brand" href="${playground(language)}">gridprobe</a>
      <a href="${fileName("index", language)}">${words[language].tutorials}</a>
      <button id="update" type="button" hidden>${words[language].update}</button>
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

function card(problem: string, language: Language, edition: Edition): string {
  return `<li>
      <a href="${fileName(problem, language)}" lang="${edition.language}">
        <small>${escapeHtml(edition.source)}</small>
        <strong>${escapeHtml(edition.title)}</strong>
        <span>${escapeHtml(edition.lead)}</span>
      </a>
    </li>`;
}

function page(name: string, language: Language, edition: Edition, ending: string): string {
  const { title, lead, html, language: written } = edition;
  return `<!doctype html>
<html lang="${language}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escapeHtml(title)} · gridprobe</title>
    <meta name="description" content="${escapeHtml(lead)}" />
    <link rel="icon" href="./icon.svg" />
    <link rel="stylesheet" href="./tutorial.css" />
    ${name === "index" ? "" : '<script vite-ignore defer src="../../grid-probe.js"></script>'}
    <script type="module" src="./tutorial.ts"></script>
  </head>
  <body>
    ${navigation(name, language)}
    <main>${written === language ? html : `<div lang="${written}">${html}</div>`}${ending}</main>
  </body>
</html>
`;
}

export function tutorialPage(problem: string, language: Language, edition: Edition): string {
  return page(problem, language, edition, footer(problem, language));
}

/** `tutorials` are by problem, in the order of their cards. */
export function indexPage(
  language: Language,
  introduction: Edition,
  tutorials: Map<string, Edition>,
): string {
  const cards = [...tutorials].map(([problem, edition]) => card(problem, language, edition));
  const ending = `<ul class="cards">${cards.join("")}</ul>
    <footer>
      <p class="actions"><a href="${playground(language)}">${words[language].playground}</a></p>
    </footer>`;
  return page("index", language, introduction, ending);
}
