/** Makes an element. Children are only ever added as text or nodes, never parsed as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** An element that index.html is known to have. */
export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

export function button(label: string, onclick: () => void, primary = false): HTMLButtonElement {
  const className = primary ? "button primary" : "button";
  return element("button", { type: "button", className, onclick }, label);
}

/** Whether keys and pastes aimed at `target` are the browser's business, or a dialog's. */
export function takesText(target: EventTarget | null): boolean {
  const selector = "input:not([type=range]), select, textarea, dialog, #editor, .cm-editor";
  return target instanceof Element && target.closest(selector) !== null;
}

/** What a drop holds. It is gone once the event is over, so take it at once. */
export function offerIn(data: DataTransfer | null): (File | FileSystemEntry)[] {
  return [...(data?.items ?? [])].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
}

/** Held, so that it is not collected while the visitor chooses. */
let picker: HTMLInputElement;

export function pickFiles(how: "one" | "many" | "folder", onPick: (files: File[]) => void): void {
  const [multiple, webkitdirectory] = [how !== "one", how === "folder"];
  picker = element("input", { type: "file", multiple, webkitdirectory });
  picker.onchange = () => onPick([...(picker.files ?? [])]);
  picker.click();
}

export function save(file: File): void {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
