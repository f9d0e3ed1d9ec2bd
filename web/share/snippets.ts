/** A link, written out for each place that it may be pasted into. */

export interface Subject {
  /** The address of the full playground, with the state after its "#". */
  link: string;
  /** What the figure shows, in words, for those who cannot see it. */
  title: string;
  /** The label of a link to the playground. */
  invitation: string;
  /** The name of the picture's file. */
  picture: string;
  hostSetsCaption?: boolean;
}

/** Chat apps refuse or cut a longer link, as `long_link` in src/core/formats/link/link.hpp says. */
export const longLink = 2000;

/** False where the grid is too large for any link: see `omitted_grid` in the same file. */
export const holdsGrid = (link: string): boolean => !link.includes("&grid=omitted");

/** Also hides line breaks from Markdown, and braces from the templates of Hugo, Hexo and Jekyll. */
export function escapeHtml(text: string): string {
  const names: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };
  return text.replace(/[&<>"{}`$\r\n]/g, (sign) => `&${names[sign] ?? `#${sign.charCodeAt(0)}`};`);
}

function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&{}|~$%#]/g, "\\$&");
}

/** `link` with `embed=1`, which goes before the step so that the link ends as it did. */
export function embedded(link: string): string {
  return link.replace("&step=", "&embed=1&step=");
}

function iframe({ link, title }: Subject): string {
  const source = `src="${escapeHtml(embedded(link))}" title="${escapeHtml(title)}"`;
  return `<iframe ${source} width="100%" height="560" loading="lazy" style="border:0"></iframe>`;
}

function gridProbe({ link, invitation, hostSetsCaption }: Subject): string {
  const keys = new URLSearchParams(new URL(link).hash.slice(1));
  // The checksum would refuse a writer's own change to `n` or `seed`. Packed values need it.
  if (!["grid", "edits", "moves", "run"].some((key) => keys.has(key))) keys.delete("check");
  const caption = hostSetsCaption ? keys.get("caption") : null;
  if (caption) keys.delete("caption");
  const attributes = [...keys].map(([key, value]) => ` ${key}="${escapeHtml(value)}"`).join("");
  const fallback = `<a href="${escapeHtml(link)}">${escapeHtml(invitation)}</a>`;
  return [
    `<script defer src="${escapeHtml(new URL("grid-probe.js", link).href)}"></script>`,
    // Markdown leaves what is in a <div> alone.
    "<div>",
    `<grid-probe${attributes}>`,
    ...(link.length > longLink ? [] : [`  ${fallback}`]),
    ...(caption ? [`  <figcaption>${escapeHtml(caption)}</figcaption>`] : []),
    "</grid-probe>",
    "</div>",
  ].join("\n");
}

function markdown({ link, title, picture }: Subject): string {
  const address = link.replaceAll("(", "%28").replaceAll(")", "%29");
  return `[![${escapeMarkdown(title)}](${picture})](${address})`;
}

export const snippets = {
  link: ({ link }: Subject) => link,
  element: gridProbe,
  iframe,
  markdown,
};

export type SnippetKind = keyof typeof snippets;
