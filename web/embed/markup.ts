/** Reads what the author of a page wrote on an element, in it and around it. */
import { keysOf, overridden } from "./overrides.ts";

const linkKeys = (
  "v check p n m games family seed k edits grid rows solver vs moves code play game step steps " +
  "view caption mark zoom autoplay deduce answer notes directives trace run query from " +
  "draw frame strip source edit budget hints hinted"
).split(" ");

/** Without the caption, or a link or picture that stands in where scripts do not run. Markdown may add tags. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (/^(A|FIGCAPTION|NOSCRIPT|#comment)$/.test(node.nodeName)) return "";
  const text = [...node.childNodes].map(textOf).join("");
  const breaks = node.nodeName === "P" || (node.nodeName === "BR" && !startsLine(node.nextSibling));
  return breaks ? `${text}\n` : text;
}

function startsLine(node: Node | null): boolean {
  return node?.textContent?.startsWith("\n") ?? false;
}

/** The `link` attribute, less any address. In keys written by hand, a "#" may be a cell. */
function linkOf(element: HTMLElement): string {
  return (element.getAttribute("link") ?? "").replace(/^[^#=?]*(\?[^#]*)?#/, "");
}

/** What the author said of this one figure: by an attribute, or else in its link. */
function stated(element: HTMLElement, key: "theme" | "lang"): string | null {
  return element.getAttribute(key) ?? keysOf(linkOf(element)).get(key);
}

/** The keys of the link that `element` stands for. */
export function fragmentOf(element: HTMLElement): string {
  const keys = new URLSearchParams();
  for (const key of linkKeys) {
    const value = element.getAttribute(key);
    if (value !== null) keys.set(key, value);
  }
  const grid = textOf(element).trim();
  if (grid) keys.set("rows", grid);
  const tag = stated(element, "lang") ?? element.closest("[lang]")?.getAttribute("lang");
  const language = /^[a-z]{2}\b/i.exec(tag ?? "");
  if (language) keys.set("lang", language[0]);
  keys.set("embed", "1");
  return overridden(linkOf(element), keys);
}

/**
 * Sites switch themes in many ways, but every dark one has light text. The border of `probe` is
 * the colour of the text around it, in sRGB whatever notation the site uses.
 */
export function themeOf(element: HTMLElement, probe: HTMLElement): "light" | "dark" {
  const theme = stated(element, "theme");
  if (theme === "light" || theme === "dark") return theme;
  const colour = getComputedStyle(probe).borderTopColor;
  const [red = 0, green = 0, blue = 0] = colour.match(/[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  const white = colour.startsWith("rgb") ? 255 : 1;
  return (0.3 * red + 0.6 * green + 0.1 * blue) / white > 0.55 ? "dark" : "light";
}
