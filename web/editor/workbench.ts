/** The visitor's debug switch and own files. They serve every problem, and every tab. */
import { shared } from "../common/storage.ts";
import type { Files, Settings } from "../runner/capture.ts";
import { say } from "./texts.ts";

export const filesLimit = { count: 500, kilobytes: 1024 };

/** Throws an Error whose message is for the user. */
export function checkFiles(files: Files): void {
  const entries = Object.entries<unknown>(files);
  const bytes = new Blob(Object.values(files)).size;
  if (entries.length > filesLimit.count || bytes > filesLimit.kilobytes * 1024)
    throw tooManyFiles();
  for (const [path, text] of entries) {
    const parts = path.split("/");
    const isFolderToo = entries.some(([other]) => other.startsWith(`${path}/`));
    if (parts.some((part) => /^\.{0,2}$/.test(part)) || isFolderToo || typeof text !== "string") {
      throw new Error(say("error.file_name", path));
    }
  }
}

export function tooManyFiles(): Error {
  return new Error(say("error.files_limit", filesLimit.count, filesLimit.kilobytes));
}

export function settingsOf(debug: boolean, files: Files): Settings {
  return { local: debug, checks: debug, files };
}

export class Workbench {
  /** What storage has refused holds for this tab. */
  readonly #unsaved = new Map<string, string>();

  get debug(): boolean {
    return this.#read("debug") === "1";
  }

  set debug(on: boolean) {
    this.#write("debug", on ? "1" : "0");
  }

  get files(): Files {
    try {
      return { ...(JSON.parse(this.#read("files") ?? "") as Files) };
    } catch {
      return {};
    }
  }

  set files(files: Files) {
    checkFiles(files);
    this.#write("files", JSON.stringify(files));
  }

  get areFilesSaved(): boolean {
    return !this.#unsaved.has("files");
  }

  #read(key: string): string | null {
    return this.#unsaved.get(key) ?? shared.read(key);
  }

  #write(key: string, value: string): void {
    if (shared.write(key, value)) this.#unsaved.delete(key);
    else this.#unsaved.set(key, value);
  }
}
