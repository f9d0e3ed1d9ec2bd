/** Which document the editor shows, and what keeps its text, storage and other tabs in step. */
import { shared, thisTab } from "../common/storage.ts";
import { CodeView } from "./code-view.ts";
import { type Document, Documents } from "./documents.ts";
import type { Language, Source } from "./host.ts";

export interface DeskEvents {
  /** The text on show has changed, or another document shows. */
  onChange: () => void;
  onConflict: () => void;
  onPickLine: (line: number) => void;
  /** Returns true if it has dealt with the paste. */
  onPaste: (text: string, overAll: boolean) => boolean;
}

const lastLanguage = (): Language =>
  shared.read("draft-language") === "python" ? "python" : "cpp";

export class Desk {
  readonly code: CodeView;
  readonly #events: DeskEvents;
  readonly #problems = new Map<string, Documents>();
  #documents: Documents;
  #document: Document;

  constructor(problem: string, events: DeskEvents) {
    this.#events = events;
    this.code = new CodeView({ ...events, onEdit: () => this.#save() });
    this.#documents = this.#documentsOf(problem);
    this.#document = this.#documents.draft(lastLanguage());
    this.code.show(this.#document.key, this.#document.language, this.#document.source);

    // A tab that was frozen, or kept for Back, has missed its storage events.
    for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, () => this.#sync());
    addEventListener("beforeunload", (event) => {
      if ([...this.#problems.values()].some(({ allSaved }) => !allSaved)) event.preventDefault();
    });
  }

  get document(): Document {
    return this.#document;
  }

  get documents(): Documents {
    return this.#documents;
  }

  /** The aside that this tab showed last before a reload, if it holds anyone's typing. */
  get resumed(): Document | undefined {
    const key = thisTab.read("document");
    return this.#documents.kept().find((aside) => aside.key === key);
  }

  turnTo(problem: string): void {
    this.#documents = this.#documentsOf(problem);
    this.showDraft();
  }

  show(document: Document): void {
    this.#document = document;
    thisTab.write("document", document.key);
    this.#reconcile();
    this.code.show(document.key, document.language, document.source);
    this.#events.onChange();
  }

  showDraft(language = lastLanguage()): void {
    shared.write("draft-language", language);
    this.show(this.#documents.draft(language));
  }

  /** Returns a function that undoes it, unless nothing of the visitor's was replaced. */
  replaceDraft({ language, source }: Source): (() => void) | undefined {
    const documents = this.#documents;
    const inSight = this.#document === documents.draft(language);
    this.showDraft(language);
    const { source: previous, edited, original } = this.#document;
    const loses = edited && previous !== source;
    // What went unseen, or for the mere starter, must outlive the undo history.
    const isKept = loses && (!inSight || source === original);
    const aside = isKept ? documents.keep("replaced", language, previous) : undefined;
    this.code.replace(source);
    if (!loses) return undefined;
    return () => {
      if (aside) documents.discard(aside);
      this.code.replace(previous);
    };
  }

  /** Throws the aside on show away. Returns a function that undoes it. */
  discard(): () => void {
    const aside = this.#document;
    const restore = this.#documents.discard(aside);
    this.showDraft();
    return () => {
      restore();
      this.show(aside);
    };
  }

  #documentsOf(problem: string): Documents {
    const documents = this.#problems.get(problem) ?? new Documents(problem);
    this.#problems.set(problem, documents);
    return documents;
  }

  #save(): void {
    this.#document.source = this.code.text;
    thisTab.write("document", this.#document.key);
    this.#events.onChange();
    this.#reconcile();
  }

  #sync(): void {
    this.#reconcile();
    this.code.follow(this.#document.source);
  }

  #reconcile(): void {
    if (this.#documents.reconcile(this.#document)) this.#events.onConflict();
  }
}
