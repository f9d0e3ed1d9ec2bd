// The tutorials' sources: what their Markdown becomes, and what stops the build.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { parse, render } from "../../tools/site/tutorial-markdown.ts";
import { tutorialPages } from "../../tools/site/tutorials.ts";
import { scratchFolder } from "../support/scratch.mjs";

const opening = "# Maze\n\nGet out.\n\n## Idea\n\n";
const maze = {
  "figures.yaml": "walk:\n  rows: 0010\n  step: 2\n",
  "en.md": `${opening}See [query 2](#walk:2).\n\n![A "wall" at\n(1, 3) & more](#walk)\n`,
};

/** The pages by file name, for problems given in the registry's order with their tutorials' files. */
function pagesOf(t, problems) {
  const folder = scratchFolder(t);
  const lines = Object.keys(problems).map((name) => `  X(${name}) \\\n`);
  writeFileSync(path.join(folder, "registry.cpp"), lines.join(""));
  for (const [name, files] of Object.entries(problems)) {
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(path.join(folder, name, "tutorial"), { recursive: true });
      writeFileSync(path.join(folder, name, "tutorial", file), text);
    }
  }
  return Object.fromEntries(
    [...tutorialPages(folder)].map(([file, html]) => [path.basename(file), html]),
  );
}

const holds = (html, part) => assert.ok(html.includes(part), `${part} is not in:\n${html}`);

function assertRendered(cases) {
  for (const [source, html] of cases) assert.equal(render(parse(source)), `<p>${html}</p>\n`);
}

test("marks tell variables, queries and replies from stress", () => {
  assertRendered([
    ["*n*, *α*, *even*, *高*", "<var>n</var>, <var>α</var>, <em>even</em>, <em>高</em>"],
    ["__*n*² − 2*k* moves__", "<strong><var>n</var>² − 2<var>k</var> moves</strong>"],
    ["`? 1` gets **`<`**", "<code>? 1</code> gets <samp>&lt;</samp>"],
    ["**ask `? 1`**", "<strong>ask <code>? 1</code></strong>"],
    ["at (1, 12), <b>", "at (1,&nbsp;12), &lt;b&gt;"],
  ]);
});

test("emphasis closes beside Chinese and Korean", () => {
  assertRendered([
    ["是**“最低”。**所以", "是<strong>“最低”。</strong>所以"],
    ["답은 **`3`**이므로 *n*개", "답은 <samp>3</samp>이므로 <var>n</var>개"],
  ]);
});

test("a line break is a space, except within Chinese", () => {
  assertRendered([
    ["one\n“two”\n“three”", "one “two” “three”"],
    ["질의\n횟수", "질의 횟수"],
    ["询问\n次数\n“这里”\n是", "询问次数“这里”是"],
    ["一条\n**最低**\n的", "一条<strong>最低</strong>的"],
    ["所以，\n*n*\n（奇数）", "所以，<var>n</var>（奇数）"],
    ["最多\n20\n次", "最多 20 次"],
  ]);
});

test("a figure has the same keys in every language, and that language's caption", (t) => {
  const zh = "# 迷宫\n\n走出去。\n\n## 思路\n\n![一堵\n墙](#walk)\n\n见[图](#walk)。";
  const pages = pagesOf(t, { big_maze: { ...maze, "zh.md": zh } });
  const figure = '</div>\n<grid-probe id="walk" p="big-maze" rows="0010" step="2"><figcaption>';
  holds(
    pages["big-maze.html"],
    `${figure}A &quot;wall&quot; at (1,&nbsp;3) &amp; more</figcaption>`,
  );
  holds(pages["big-maze.html"], '<a href="#walk" data-step="2">query 2</a>');
  holds(pages["big-maze.zh.html"], `${figure}一堵墙</figcaption>`);
  holds(pages["big-maze.zh.html"], '<a href="#walk">图</a>');
});

test("a missing translation is English, in a page of the language asked for", (t) => {
  const pages = pagesOf(t, { maze });
  holds(pages["maze.ko.html"], '<html lang="ko">');
  holds(pages["maze.ko.html"], '<div lang="en"><header>\n<h1>Maze</h1>');
  holds(pages["maze.ko.html"], "#p=maze&amp;play=1&amp;lang=ko");
  holds(pages["index.ko.html"], '<a href="maze.ko.html" lang="en">');
});

test("the index has a card for each tutorial, in the registry's order", (t) => {
  const ants = { "en.md": "# Ants\n\nCount *n*.\n\n> From [Cup 1](https://example.org), retold." };
  const index = pagesOf(t, { maze, bare: {}, ants })["index.html"];
  const cards = [...index.matchAll(/<li>.*?<\/li>/gs)].map(([card]) =>
    card.replaceAll(/(<.*?>|\s)+/g, " ").trim(),
  );
  assert.deepEqual(cards, ["Maze Get out.", "Cup 1 Ants Count n."]);
});

test("a mistake stops the build, and names its place", (t) => {
  const figure = "![A](#walk)\n\n";
  const mistakes = [
    ["zh.md", `${opening}![A](#run)`, ":7: the figure #run is not defined"],
    ["en.md", `${opening}${figure}[query 1](#run:1)`, ":9: the link #run:1 leads to no figure"],
    ["en.md", `${opening}${figure}[query 1](#walk:x)`, ":9: the link #walk:x leads to no figure"],
    ["ko.md", `${opening}[query 1](#walk:1)`, ": the figure #walk of figures.yaml is never placed"],
    ["en.md", `${opening}${figure}## More\n\n${figure}`, ":11: the figure #walk is placed twice"],
    ["en.md", `${opening}See ${figure}`, ":7: a figure needs a paragraph to itself"],
    ["en.md", `# Maze\n\nGet out.\n\n${figure}`, ":5: a figure belongs in a section"],
    ["en.md", "# Maze\n\n## Idea", ": a tutorial begins with"],
    ["en.md", `${opening}***n* + 2*k* moves**`, ":7: a ** has no partner"],
    ["en.md", "", ": a tutorial begins with"],
    ["figures.yaml", "- walk", ": it needs an id for each figure"],
    ["figures.yaml", "walk:\n  rows: [01, 10]", ": the figure walk needs lines"],
    ["figures.yaml", "walk:\n  n: 1\n  n: 2", ": Map keys must be unique at line 3"],
  ];
  for (const [file, text, message] of mistakes) {
    assert.throws(
      () => pagesOf(t, { maze: { ...maze, [file]: text } }),
      (error) => error.message.includes(`${path.join("maze/tutorial", file)}${message}`),
    );
  }
  const crowded = {
    "figures.yaml": "walk: { n: 2 }\nrun: { n: 3 }",
    "en.md": `${opening}${figure}![B](#run)`,
  };
  assert.throws(() => pagesOf(t, { crowded }), /en\.md:9: a section has room for one figure/);
});
