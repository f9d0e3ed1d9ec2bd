/** A brought problem: its files, which are all its state, and what src/brought makes of them. */
import { pageLanguage } from "../common/catalog.ts";
import { decodeSource, sourceLimitKilobytes } from "../editor/source-file.ts";
import type { Brain, Package, Settings } from "./brain.ts";
import { type Label, shelf } from "./shelf.ts";

export type FileMap = Map<string, Uint8Array>;

/** From another tab. No bytes means that the file is gone. */
interface Change {
  id: string;
  path: string;
  bytes?: Uint8Array;
}

const otherTabs = new BroadcastChannel("gridprobe-problems");
const encoder = new TextEncoder();

/** The least that is a package. */
const standIn = "interactor.cpp";

const isConfiguration = (path: string) => /\.(?:yaml|xml|timelimit)$/.test(path);
/** The reader of packages needs only the paths of these. */
const isOpaque = (path: string) => /(?:\/\d+|\.(?:in|ans|a|out|txt|h|hpp|tex|html))$/.test(path);

export class Problem {
  readonly id: string;
  /** As of the last time that its files made sense. */
  package: Package;
  /** Why they do not now. */
  fault: string | undefined;
  /** The browser has refused to store a change. */
  isUnsaved = false;
  /** How many changes it has had here. */
  edition = 0;
  onChange: (path: string, isFromHere: boolean) => void = () => undefined;

  readonly #brain: Brain;
  readonly #files: FileMap;
  readonly #name: string;
  #isKept: boolean;

  /** Throws an Error whose message is for the user. With no `id` it is new, and not yet kept. */
  constructor(brain: Brain, name: string, files: FileMap, id?: string) {
    this.#brain = brain;
    this.#name = name;
    this.#files = files;
    this.#isKept = id !== undefined;
    this.id = id ?? `${Date.now()}-${Math.random().toString(36).slice(2)}`;
    this.package = brain.ask("package", this.listing());
  }

  /** Absent if the browser no longer has it. It opens even if it was left broken. */
  static async fromShelf(brain: Brain, id: string): Promise<Problem | undefined> {
    const label = (await shelf.labels()).find((each) => each.id === id);
    if (!label) return undefined;
    const problem = new Problem(brain, label.name, new Map([[standIn, new Uint8Array()]]), id);
    problem.#files.clear();
    for (const [path, bytes] of await shelf.files(id)) problem.#files.set(path, bytes);
    problem.#reread();
    return problem;
  }

  get title(): string {
    return this.package.title || this.#name;
  }

  get isKept(): boolean {
    return this.#isKept;
  }

  get paths(): string[] {
    return [...this.#files.keys()];
  }

  bytes(path: string): Uint8Array | undefined {
    return this.#files.get(path);
  }

  /** Undefined if it is absent, or is not text. */
  text(path: string): string | undefined {
    const bytes = this.bytes(path);
    return bytes && decodeSource(bytes, pageLanguage());
  }

  /** Every path, with the texts that decide what the files are for. */
  listing(): { path: string; text: string }[] {
    return Array.from(this.#files, ([path, { length }]) => {
      const matters = !isOpaque(path) && length <= sourceLimitKilobytes * 1024;
      return { path, text: (matters && this.text(path)) || "" };
    });
  }

  /** A path in `folder` that no file has, for `name` or a numbered one like it. */
  freePath(folder: string, name: string): string {
    let path = folder + name;
    for (let count = 2; this.#files.has(path); count++)
      path = folder + name.replace(/(?=\.\w+$)|$/, `-${count}`);
    return path;
  }

  /** From now on the browser keeps it, and this tab follows what others do to it. */
  async keep(): Promise<void> {
    const files = this.#isKept ? [] : this.#files;
    this.#isKept = true;
    otherTabs.onmessage = ({ data }: MessageEvent<Change>) => {
      if (data.id === this.id) this.#apply(data, false);
    };
    this.#noteStored(await shelf.write(this.#label(), files));
  }

  /** With no `content`, it removes the file. */
  write(path: string, content: string | Uint8Array | undefined): void {
    if (!this.#isKept) void this.keep();
    const change = {
      id: this.id,
      path,
      bytes: typeof content === "string" ? encoder.encode(content) : content,
    };
    this.#apply(change, true);
    otherTabs.postMessage(change);
    const stored = change.bytes
      ? shelf.write(this.#label(), [[path, change.bytes]])
      : shelf.removeFile(this.id, path);
    void stored.then((isStored) => this.#noteStored(isStored));
  }

  configure(changes: Partial<Settings>): void {
    const { settings, settingsPath } = this.package;
    this.write(settingsPath, this.#brain.ask("settings-text", { ...settings, ...changes }));
  }

  #label(): Label {
    return { version: 1, id: this.id, name: this.title, usedAt: Date.now() };
  }

  #noteStored(isStored: boolean): void {
    if (isStored || this.isUnsaved) return;
    this.isUnsaved = true;
    this.onChange("", true);
  }

  #apply({ path, bytes }: Change, isFromHere: boolean): void {
    this.edition++;
    const isEdit = bytes !== undefined && this.#files.has(path);
    if (bytes) this.#files.set(path, bytes);
    else this.#files.delete(path);
    if (!isEdit || isConfiguration(path) || path === this.package.interactor.path) this.#reread();
    this.onChange(path, isFromHere);
  }

  #reread(): void {
    try {
      this.package = this.#brain.ask("package", this.listing());
      this.fault = undefined;
    } catch (error) {
      this.fault = (error as Error).message;
    }
  }
}
