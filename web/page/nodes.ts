/** The element for each kind of node that the interface publishes. See src/ui/mirror.hpp. */

import { element } from "../common/dom.ts";

export interface Node {
  kind: keyof typeof kinds;
  id: string;
  box: [x: number, y: number, width: number, height: number];
  name?: string;
  command?: string;
  argument?: string;
  value?: string;
  detail?: string;
  style?: string;
  disabled?: boolean;
  on?: boolean;
  min?: number;
  max?: number;
  options?: [value: string, label: string][];
  children?: Change[];
  /** The height of a scroller's content. */
  content?: number;
  /** Where the frame drew the content, and whether the element must scroll there. */
  scroll?: number;
  reveals?: boolean;
}

/** A node, or only the key of one that is as it was in the last frame, children and all. */
export type Change = Node | string;

export const keyOf = (change: Change) =>
  typeof change === "string" ? change : `${change.kind} ${change.id}`;

type Attributes = Record<string, string | number | boolean | undefined>;

interface Kind {
  tag: keyof HTMLElementTagNameMap;
  attributes?: (node: Node) => Attributes;
  /** The name is the element's text, rather than its label. */
  showsName?: true;
}

const control = (node: Node): Attributes => ({
  title: node.detail,
  // Not `disabled`, which would drop the focus when Next reaches the last step.
  "aria-disabled": node.disabled,
});

const textField = (node: Node): Attributes => ({
  placeholder: node.detail,
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: false,
});

export const kinds = {
  banner: { tag: "header" },
  main: { tag: "main" },
  group: { tag: "div", attributes: () => ({ role: "group" }) },
  alert: { tag: "div", attributes: () => ({ role: "alert" }) },
  tablist: { tag: "div", attributes: () => ({ role: "tablist" }) },
  scroller: { tag: "section", attributes: () => ({ tabindex: 0 }) },
  title: { tag: "h1", showsName: true },
  heading: { tag: "h2", showsName: true },
  label: { tag: "div", showsName: true, attributes: (node) => ({ "aria-current": node.on }) },
  prose: { tag: "p", showsName: true },
  button: { tag: "button", attributes: (node) => ({ ...control(node), "aria-pressed": node.on }) },
  tab: { tag: "button", attributes: (node) => ({ role: "tab", "aria-selected": node.on }) },
  row: {
    tag: "button",
    // One stop for the Tab key; the arrow keys do the rest.
    attributes: (node) => ({ "aria-current": node.on && "step", tabindex: node.on ? 0 : -1 }),
  },
  link: {
    tag: "a",
    attributes: (node) => ({ ...control(node), target: "_blank", rel: "noopener" }),
  },
  select: { tag: "select" },
  field: { tag: "input", attributes: (node) => ({ ...textField(node), inputmode: "numeric" }) },
  words: { tag: "input", attributes: textField },
  prompt: { tag: "input", attributes: (node) => ({ ...textField(node), enterkeyhint: "send" }) },
  number: {
    tag: "input",
    attributes: (node) => ({
      ...textField(node),
      type: "number",
      inputmode: "numeric",
      min: node.min,
      max: node.max,
      step: node.argument,
    }),
  },
  slider: {
    tag: "input",
    attributes: (node) => ({
      type: "range",
      min: node.min,
      max: node.max,
      "aria-valuetext": node.detail,
    }),
  },
  meter: {
    tag: "div",
    attributes: (node) => ({
      role: "meter",
      "aria-valuemin": node.min,
      "aria-valuemax": node.max,
      "aria-valuenow": node.value,
      "aria-valuetext": node.detail,
    }),
  },
  board: {
    tag: "div",
    attributes: (node) => ({ role: "application", tabindex: 0, "aria-description": node.detail }),
  },
} satisfies Record<string, Kind>;

function attributesOf(node: Node): Attributes {
  const kind: Kind = kinds[node.kind];
  const [x, y, width, height] = node.box;
  // A label on the board has the size and the colour that the canvas would give it.
  const inline = node.kind === "prose" ? (node.value ?? "") : "";
  return {
    style: `left:${x}px;top:${y}px;width:${width}px;height:${height}px;${inline}`,
    class: node.kind === "prose" ? `prose ${node.style ?? ""}` : node.style,
    "aria-label": kind.showsName ? undefined : node.name,
    ...kind.attributes?.(node),
  };
}

/** Sets an element's text, in which a cell such as "(4, 5)" stays on one line. */
export function setWords(target: HTMLElement, words: string): void {
  const pieces = words.split(/(\(\d{1,4}, \d{1,4}\))/);
  // From step to step a sentence keeps its shape, and new nodes would have to be styled.
  if (pieces.length === target.childNodes.length) {
    target.childNodes.forEach((child, i) => (child.textContent = pieces[i] ?? ""));
    return;
  }
  target.replaceChildren(
    ...pieces.map((piece, i) =>
      i % 2 === 0 ? piece : element("span", { className: "cell" }, piece),
    ),
  );
}

function dress(target: HTMLElement, node: Node, before: Node | undefined): void {
  const kind: Kind = kinds[node.kind];
  const old = before ? attributesOf(before) : {};
  for (const [name, value] of Object.entries(attributesOf(node))) {
    if (value === old[name]) continue;
    if (value === undefined) target.removeAttribute(name);
    else target.setAttribute(name, String(value));
  }
  if (kind.showsName && node.name !== before?.name) setWords(target, node.name ?? "");
  if (node.options && String(node.options) !== String(before?.options)) {
    target.replaceChildren(...node.options.map(([value, label]) => new Option(label, value)));
  }
}

/** Brings `target`, which showed `before`, up to date with `node`, but for its children. */
export function update(target: HTMLElement, node: Node, before: Node | undefined): void {
  if (node !== before) dress(target, node, before);
  // What the visitor typed stays until the value itself changes, even if it was refused.
  const typed = target instanceof HTMLInputElement && node.kind !== "slider";
  if (typed && before && node.value === before.value) return;
  if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) {
    if (target.value !== (node.value ?? "")) target.value = node.value ?? "";
    target.removeAttribute("aria-invalid");
  }
}
