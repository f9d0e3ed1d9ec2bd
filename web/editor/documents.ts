/** The texts that the editor keeps for a problem: a draft for each language, and others beside them. */
import { shared } from "../common/storage.ts";
import type { Language, Source } from "./host.ts";
import { asEdited, isSameProgram } from "./source-file.ts";

const starters = import.meta.glob<string>("../../src/problems/*/starter.{cpp,py}", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** All but a draft are asides: from a link, an earlier run or another tab, a former draft, or our own solution. */
export type Kind = "draft" | "link" | "run" | "conflict" | "replaced" | "example";

/** An aside as it is stored. A draft is stored as its bare text. */
interface StoredAside {
  kind: Kind;
  language: Language;
  original: string;
  source: string;
}

function readAside(key: string): StoredAside | undefined {
  try {
    return (JSON.parse(shared.read(key) ?? "") as StoredAside | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export class Document implements Source {
  readonly key: string;
  readonly kind: Kind;
  readonly language: Language;
  /** What it held before anyone edited it. */
  readonly original: string;
  source: string;
  /** What storage held when this tab last read or wrote it. */
  #seen: string;

  constructor(key: string, { kind, language, original }: Omit<StoredAside, "source">) {
    this.key = key;
    this.kind = kind;
    this.language = language;
    this.original = original;
    this.source = this.#seen = this.#stored();
  }

  get edited(): boolean {
    return this.source !== this.original;
  }

  /** When an aside was made. */
  get made(): Date {
    return new Date(parseInt(this.key.replace(/.*\//, "")));
  }

  get saved(): boolean {
    return this.source === this.#seen;
  }

  /**
   * Brings this text and the stored one together. If only one has changed, the other follows it.
   * If both have, this one is stored, and the other is returned.
   */
  reconcile(): string | undefined {
    const stored = this.#stored();
    const conflict = !this.saved && stored !== this.#seen && stored !== this.source;
    if (this.saved) this.source = stored;
    this.#seen = stored;
    if (!this.saved) this.store();
    return conflict ? stored : undefined;
  }

  store(): void {
    const { kind, language, original, source } = this;
    const aside: StoredAside = { kind, language, original, source };
    if (shared.write(this.key, kind === "draft" ? source : JSON.stringify(aside))) {
      this.#seen = source;
    }
  }

  #stored(): string {
    const text = this.kind === "draft" ? shared.read(this.key) : readAside(this.key)?.source;
    return text ?? this.original;
  }
}

export class Documents {
  readonly problem: string;
  readonly #known = new Map<string, Document>();

  constructor(problem: string) {
    this.problem = problem;
  }

  get allSaved(): boolean {
    return [...this.#known.values()].every(({ saved }) => saved);
  }

  draft(language: Language): Document {
    const file = language === "cpp" ? "starter.cpp" : "starter.py";
    const original = starters[`../../src/problems/${this.problem.replaceAll("-", "_")}/${file}`];
    const key = `draft/${this.problem}/${language}`;
    return this.#open(key, { kind: "draft", language, original: original ?? "" });
  }

  /** The asides that hold someone's typing, oldest first. */
  kept(): Document[] {
    return this.#asides().filter(
      ({ kind, edited }) => edited || kind === "conflict" || kind === "replaced",
    );
  }

  /** The draft or the aside that holds `program`, else a new aside, which is stored once edited. */
  holding(program: Source, kind: Kind): Document {
    const { language, source } = program;
    const all = [this.draft(language), ...this.#asides()];
    const found = all.find((each) => isSameProgram(each, program));
    return found ?? this.#add(kind, language, asEdited(source));
  }

  /** The newest aside in which `program` has been edited. */
  editsOf(program: Source): Document | undefined {
    return this.kept().findLast(({ language, original }) =>
      isSameProgram({ language, source: original }, program),
    );
  }

  /** Returns whether there was a conflict, whose other side is now an aside. */
  reconcile(document: Document): boolean {
    const theirs = document.reconcile();
    if (theirs !== undefined) this.keep("conflict", document.language, theirs);
    return theirs !== undefined;
  }

  /** Stores a text that would otherwise be lost. */
  keep(kind: Kind, language: Language, source: string): Document {
    const aside = this.#add(kind, language, source);
    aside.store();
    return aside;
  }

  /** Returns a function that undoes it. */
  discard(aside: Document): () => void {
    this.#known.delete(aside.key);
    shared.write(aside.key, null);
    return () => {
      this.#known.set(aside.key, aside);
      aside.store();
    };
  }

  #asides(): Document[] {
    for (const key of shared.keysUnder(`aside/${this.problem}`)) {
      const stored = this.#known.has(key) ? undefined : readAside(key);
      if (stored) this.#open(key, stored);
    }
    const asides = [...this.#known.values()].filter(({ kind }) => kind !== "draft");
    return asides.sort((a, b) => a.key.localeCompare(b.key));
  }

  #add(kind: Kind, language: Language, original: string): Document {
    const name = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
    return this.#open(`aside/${this.problem}/${name}`, { kind, language, original });
  }

  #open(key: string, about: Omit<StoredAside, "source">): Document {
    const document = this.#known.get(key) ?? new Document(key, about);
    this.#known.set(key, document);
    return document;
  }
}
