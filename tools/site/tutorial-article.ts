// Lays out one Markdown file as a header and sections, each with its figure beside it.

import type { Token } from "markdown-it";
import { escapeHtml, parse, plainText, render } from "./tutorial-markdown.ts";

/** The attributes of each `<grid-probe>`, by its id. */
export type Figures = Map<string, Record<string, string>>;

/** All but `html` are plain text. */
export interface Article {
  title: string;
  lead: string;
  /** Where the problem comes from: the words of the first link in a quoted note. */
  source: string;
  html: string;
}

/** A heading, paragraph, list or quotation, from its opening token to its closing one. */
type Block = [Token, ...Token[]];

const inlinesOf = (block: Token[]) => block.flatMap(({ children }) => children ?? []);
const targetOf = (token: Token) => String(token.attrGet("href") ?? token.attrGet("src") ?? "");
const isNote = ([{ tag }]: Block) => tag === "blockquote";

/** Cuts a list before its first item, and before each that `begins` a part. */
function split<Item>(items: Item[], begins: (item: Item) => boolean): [Item, ...Item[]][] {
  const parts: [Item, ...Item[]][] = [];
  for (const item of items) {
    const last = parts.at(-1);
    if (last && !begins(item)) last.push(item);
    else parts.push([item]);
  }
  return parts;
}

/** A quotation is a note in small print. */
function prose(block: Block): string {
  if (!isNote(block)) return render(block);
  for (const token of block) if (token.type === "paragraph_open") token.attrSet("class", "aside");
  return render(block.slice(1, -1));
}

function firstLinkText(blocks: Block[]): string {
  const links = split(inlinesOf(blocks.flat()), ({ tag }) => tag === "a");
  return plainText(links.find(([{ type }]) => type === "link_open") ?? []);
}

class Layout {
  readonly #file: string;
  readonly #figures: Figures;
  readonly #placed = new Set<string>();

  constructor(file: string, figures: Figures) {
    this.#file = file;
    this.#figures = figures;
  }

  article(text: string): Article {
    const blocks = split(parse(text), ({ level, nesting }) => level === 0 && nesting >= 0);
    for (const block of blocks) {
      this.#checkBold(block);
      this.#linkSteps(block);
    }

    const [header = [], ...sections] = split(blocks, ([{ tag }]) => tag === "h2");
    const [title, lead] = header;
    if (title?.[0].tag !== "h1" || lead?.[0].tag !== "p")
      this.#fail('a tutorial begins with a "# Title" and a paragraph that sums it up.');
    lead[0].attrSet("class", "lead");
    const early = header.find((block) => this.#figure(block));
    if (early) this.#fail('a figure belongs in a section, under a "## Heading".', early);

    const body = sections.map((section) => this.#section(section)).join("");
    for (const id of this.#figures.keys()) {
      if (!this.#placed.has(id)) this.#fail(`the figure #${id} of figures.yaml is never placed.`);
    }
    return {
      title: plainText(inlinesOf(title)),
      lead: plainText(inlinesOf(lead)),
      source: firstLinkText(header.filter(isNote)),
      html: `<header>\n${header.map(prose).join("")}</header>\n${body}`,
    };
  }

  #section(blocks: Block[]): string {
    let text = "";
    let figure = "";
    for (const block of blocks) {
      const placed = this.#figure(block);
      if (placed && figure) this.#fail("a section has room for one figure.", block);
      if (placed) figure = placed;
      else text += prose(block);
    }
    return `<section>\n<div>\n${text}</div>\n${figure}</section>\n`;
  }

  /** The element that `![caption](#id)` stands for, if the block is one. */
  #figure(block: Block): string | undefined {
    const inlines = inlinesOf(block);
    const image = inlines.find(({ type }) => type === "image");
    if (!image) return undefined;
    if (inlines.length > 1 || block[0].tag !== "p")
      this.#fail("a figure needs a paragraph to itself.", block);

    const target = targetOf(image);
    const id = /^#(.*)/.exec(target)?.[1] ?? "";
    const keys = this.#figures.get(id);
    if (!keys) this.#fail(`the figure ${target} is not defined in figures.yaml.`, block);
    if (this.#placed.has(id)) this.#fail(`the figure ${target} is placed twice.`, block);
    this.#placed.add(id);

    const attributes = Object.entries({ id, ...keys });
    const written = attributes.map(([name, value]) => `${name}="${escapeHtml(value)}"`);
    const caption = `<figcaption>${render(image.children ?? [])}</figcaption>`;
    return `<grid-probe ${written.join(" ")}>${caption}</grid-probe>\n`;
  }

  /** `[words](#id:12)` takes a figure to query 12, and `[words](#id)` only scrolls to it. */
  #linkSteps(block: Block): void {
    for (const link of inlinesOf(block)) {
      const target = targetOf(link);
      if (link.type !== "link_open" || !target.startsWith("#")) continue;
      const [, id = "", step] = /^#(.*?)(?::(\d+))?$/.exec(target) ?? [];
      if (!this.#figures.has(id))
        this.#fail(`the link ${target} leads to no figure. A step link is #FIGURE:NUMBER.`, block);
      link.attrSet("href", `#${id}`);
      if (step) link.attrSet("data-step", step);
    }
  }

  /** Markdown pairs the stars of `***n* + 2*k* moves**` wrongly, and leaves two in the text. */
  #checkBold(block: Block): void {
    if (inlinesOf(block).some(({ type, content }) => type === "text" && content.includes("**")))
      this.#fail("a ** has no partner. Around variables, try __bold__.", block);
  }

  #fail(message: string, block?: Block): never {
    const lines = block?.[0].map;
    throw new Error(`${this.#file}${lines ? `:${lines[0] + 1}` : ""}: ${message}`);
  }
}

/** Throws, naming `file`, unless the text places each figure once and links to no other. */
export function article(file: string, text: string, figures: Figures): Article {
  return new Layout(file, figures).article(text);
}
