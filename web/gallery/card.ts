/** One problem in the gallery. */
import { element } from "../common/dom.ts";
import type { Shell } from "../page/shell.ts";
import type { Exhibit } from "./exhibits.ts";

/** The board is laid out for this many pixels, and then scaled to its place. */
const coverWidth = 240;

function cover({ core }: Shell, problem: string): HTMLElement {
  const dark = document.documentElement.dataset.theme === "dark";
  const svg = core.read("cover", { problem, dark, width: coverWidth });
  return element("img", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
}

function difficulty(shell: Shell, rating: number): HTMLElement {
  const key = rating > 0 ? "page.gallery.rating" : "page.gallery.unrated";
  const className = rating > 0 ? "rating" : "";
  const title = shell.text(`${key}.about`, rating);
  return element("span", { className, title }, shell.text(key, rating));
}

/** A button that is named by the title, and described by all else that it says. */
export function card(shell: Shell, { problem, rating, words }: Exhibit): HTMLButtonElement {
  const part = (className: string, ...content: (Node | string)[]) =>
    element("span", { className, id: `card-${className}-${problem}` }, ...content);
  const isCurrent = problem === shell.status.problem && !shell.away;

  const picture = part("picture", cover(shell, problem));
  if (isCurrent) picture.append(part("badge", shell.text("page.gallery.current")));
  const details = [
    part("source", words.source && `${words.source} · `, difficulty(shell, rating)),
    part("summary", words.summary),
    part("technique", words.technique),
  ];

  const made = element(
    "button",
    { type: "button", className: "card", ariaLabel: words.title },
    picture,
    part("words", part("title", words.title), ...details),
  );
  if (isCurrent) made.ariaCurrent = "true";
  made.setAttribute("aria-describedby", details.map(({ id }) => id).join(" "));
  return made;
}
