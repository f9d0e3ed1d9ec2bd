/** The studio's small controls. */
import { button, element } from "../common/dom.ts";

/** `svg` is one of Lucide's files, which the build has put in the script. */
export function iconOf(svg: string): Element {
  const icon = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  icon.ariaHidden = "true";
  return icon;
}

export function iconButton(svg: string, label: string, onclick: () => void): HTMLButtonElement {
  const properties = {
    type: "button",
    className: "button icon",
    ariaLabel: label,
    title: label,
    onclick,
  } as const;
  return element("button", properties, iconOf(svg));
}

export function labelledButton(
  svg: string,
  label: string,
  onclick: () => void,
  primary = false,
): HTMLButtonElement {
  const made = button("", onclick, primary);
  made.append(iconOf(svg), element("span", {}, label));
  return made;
}

/** `options` are values and their labels. */
export function select(
  label: string,
  options: readonly (readonly [string, string])[],
  value: string,
  onChoose: (value: string) => void,
): HTMLSelectElement {
  const list = element(
    "select",
    { ariaLabel: label },
    ...options.map(([each, text]) => new Option(text, each)),
  );
  list.value = value;
  list.onchange = () => onChoose(list.value);
  return list;
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return element("label", { className: "field" }, element("span", {}, label), control);
}

export function checkbox(
  label: string,
  checked: boolean,
  onToggle: (checked: boolean) => void,
): HTMLElement {
  const box = element("input", {
    type: "checkbox",
    checked,
    onchange: () => onToggle(box.checked),
  });
  return element("label", { className: "check" }, box, label);
}

export function row(...children: (Node | string)[]): HTMLElement {
  return element("div", { className: "row" }, ...children);
}

/** Replaces the children, and keeps the focus on the control that has the same name. */
export function refill(parent: HTMLElement, ...children: (Node | string)[]): void {
  const nameOf = (control: Element) =>
    control.ariaLabel ?? control.closest("label, button")?.textContent;
  const focused = document.activeElement;
  const name = focused && parent.contains(focused) ? nameOf(focused) : undefined;
  parent.replaceChildren(...children);
  if (!name) return;
  const controls = parent.querySelectorAll<HTMLElement>("button, input, select");
  [...controls].find((control) => nameOf(control) === name)?.focus({ preventScroll: true });
}
