/** Keeps a tree of real elements over the canvas, one for each node of the last frame. */
import type { Host } from "./core.ts";
import { element } from "../common/dom.ts";
import { magnification } from "./magnifier.ts";
import { type Change, keyOf, kinds, type Node, setWords, update } from "./nodes.ts";

interface Entry {
  node: Node;
  element: HTMLElement;
  children: Map<string, Entry>;
  /** In a scroller: gives it the size of its content. */
  spacer?: HTMLElement;
}

export class Mirror implements Host {
  readonly root: HTMLElement;
  readonly #top = new Map<string, Entry>();
  readonly #nodes = new WeakMap<Element, Node>();
  readonly #scrollers = new Map<string, HTMLElement>();
  readonly #drawnAt = new WeakMap<Element, number>();
  /** The visitor has changed their values, which the state may not have taken. */
  readonly #touched = new Set<HTMLElement>();
  readonly #ruler = element("p", { id: "ruler", ariaHidden: "true" });

  constructor(root: HTMLElement) {
    this.root = root;
    root.after(this.#ruler);
    for (const type of ["input", "change"]) {
      root.addEventListener(type, ({ target }) => this.#touched.add(target as HTMLElement), true);
    }
  }

  show(nodes: Change[]): void {
    const focused = document.activeElement;
    const onRow = this.nodeOf(focused)?.kind === "row";
    this.#scrollAhead(nodes);
    this.#reconcile(this.root, this.#top, nodes);
    for (const field of this.#touched) {
      const node = this.#nodes.get(field);
      if (node) update(field, node, node);
    }
    this.#touched.clear();
    // The focus goes with the current step.
    if (onRow) {
      this.root.querySelector<HTMLElement>("[aria-current=step]")?.focus({ preventScroll: true });
    }
  }

  /** The node that `target` stands for, if it is one of the mirror's elements. */
  nodeOf(target: EventTarget | null): Node | undefined {
    return target instanceof Element ? this.#nodes.get(target) : undefined;
  }

  /** Whether `target` is a scroller that is no longer where the last frame drew it. */
  movedByVisitor(target: EventTarget | null): boolean {
    if (!(target instanceof HTMLElement) || !this.#drawnAt.has(target)) return false;
    return this.#drawnAt.get(target) !== Math.round(target.scrollTop);
  }

  proseHeight(words: string, style: string, width: number): number {
    this.#ruler.className = `prose ${style}`;
    this.#ruler.style.width = `${width}px`;
    setWords(this.#ruler, words);
    const { height } = this.#ruler.getBoundingClientRect();
    this.#ruler.textContent = "";
    return Math.ceil(height / magnification() - 0.01);
  }

  scroll(id: string): number {
    return this.#scrollers.get(id)?.scrollTop ?? 0;
  }

  colour(variable: string): number {
    const digits = getComputedStyle(this.root).getPropertyValue(variable).trim().slice(1);
    // A minifier may have shortened #ffffff to #fff.
    return parseInt(digits.length === 3 ? digits.replaceAll(/./g, "$&$&") : digits, 16);
  }

  /** To scroll once anything has changed would make the browser lay the page out twice. */
  #scrollAhead(nodes: Change[]): void {
    for (const node of nodes) {
      if (typeof node === "string") continue;
      const { id, reveals, scroll = 0, children = [] } = node;
      if (reveals) this.#scrollers.get(id)?.scrollTo(0, scroll);
      else this.#scrollAhead(children);
    }
  }

  #reconcile(parent: HTMLElement, entries: Map<string, Entry>, nodes: Change[]): void {
    const wanted = new Set(nodes.map(keyOf));
    for (const [key, entry] of entries) {
      if (wanted.has(key)) continue;
      entry.element.remove();
      entries.delete(key);
    }

    // Moving an element costs it the focus, so only those out of place are touched.
    let next = parent.firstElementChild;
    for (const node of nodes) {
      const existing = entries.get(keyOf(node));
      const entry = existing ?? this.#create(node as Node);
      if (!existing) entries.set(keyOf(node), entry);
      if (entry.element === next) next = next.nextElementSibling;
      else parent.insertBefore(entry.element, next);
      if (typeof node === "string") continue;
      this.#refresh(entry, node, existing?.node);
      if (!existing && node.kind === "number" && node.on) entry.element.focus();
    }
  }

  #create(node: Node): Entry {
    const made = document.createElement(kinds[node.kind].tag);
    made.dataset.kind = node.kind;
    const entry: Entry = { node, element: made, children: new Map() };
    if (node.kind === "scroller") {
      entry.spacer = made.appendChild(element("div"));
      this.#scrollers.set(node.id, made);
    }
    return entry;
  }

  #refresh(entry: Entry, node: Node, before: Node | undefined): void {
    update(entry.element, node, before);
    entry.node = node;
    this.#nodes.set(entry.element, node);
    if (node.children) this.#reconcile(entry.element, entry.children, node.children);
    if (!entry.spacer) return;

    const { content = 0, scroll = 0 } = node;
    if (content !== before?.content || node.box[3] !== before.box[3]) {
      entry.spacer.style.height = `${content}px`;
      if (node.reveals) entry.element.scrollTop = scroll;
    }
    this.#drawnAt.set(entry.element, scroll);
  }
}
