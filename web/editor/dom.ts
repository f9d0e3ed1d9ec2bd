import { element } from "../common/dom.ts";

/** A button that looks like a link. */
export function linkButton(label: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", className: "own-link", onclick }, label);
}

export function svgElement(
  tag: keyof SVGElementTagNameMap,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}
