/** Makes the programs of a package ready to run. */
import type { Source } from "../../editor/host.ts";
import {
  asEdited,
  guessLanguage,
  isTooLong,
  sourceLimitKilobytes,
} from "../../editor/source-file.ts";
import { type Build, Builder, canRunPrograms, type Order } from "../../runner/builder.ts";
import type { Files, Settings } from "../../runner/capture.ts";
import type { Task } from "../../runner/task.ts";
import type { Program } from "../brain.ts";
import type { Problem } from "../problem.ts";
import { shelf } from "../shelf.ts";
import { say } from "../texts.ts";
import { folderOf, nameOf } from "./paths.ts";

export interface Ready {
  /** Of the source that starts it. */
  path: string;
  build: Build;
  megabytes: number;
}

export type Role = "interactor" | "helper" | "solution";

/** A wasm memory has 32 bits, and a phone far less. */
const mostMegabytes = 1024;

/** The headers or modules that `source` names, and those that they name, from the nearest folder. */
function filesNamedBy(problem: Problem, entry: string, source: string): Record<string, string> {
  const found: Record<string, string> = {};
  const home = folderOf(entry);
  const isPython = guessLanguage("", entry) === "python";
  const pattern = isPython
    ? /^[ \t]*(?:from|import)[ \t]+([\w.]+)/gm
    : /^[ \t]*#[ \t]*include[ \t]*[<"](.+?)[>"]/gm;
  const texts = [source];
  for (const text of texts) {
    for (const [, named = ""] of text.matchAll(pattern)) {
      const wanted = isPython
        ? `${named.replaceAll(".", "/")}.py`
        : named.replace(/^(?:\.+\/)+/, "");
      const places = [
        home + wanted,
        wanted,
        `files/${wanted}`,
        ...problem.paths.filter((path) => path.endsWith(`/${wanted}`)),
      ];
      const content = places
        .map((path) => (path === entry ? undefined : problem.text(path)))
        .find((each) => each !== undefined);
      if (content === undefined || wanted in found) continue;
      texts.push((found[wanted] = content));
    }
  }
  return found;
}

export class Foundry {
  /** It keeps a judge's programs, and a table's solutions. */
  readonly #builder = new Builder(32);
  readonly #askForTestlib: () => Promise<string>;
  #testlib: string | undefined;
  /** There is one compiler. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(askForTestlib: () => Promise<string>) {
    this.#askForTestlib = askForTestlib;
  }

  async keepTestlib(text: string): Promise<void> {
    await shelf.keepTestlib((this.#testlib = text));
  }

  /** Rejects with an Error whose message is for the user, or with the signal's reason. */
  async make(
    problem: Problem,
    program: Program,
    role: Role,
    settings: Settings,
    task: Task,
  ): Promise<Ready> {
    const [path = program.path, ...others] = program.sources;
    const language = guessLanguage("", path);
    const limit = (detail: string): Ready => ({
      path,
      megabytes: 0,
      build: { diagnostics: [], ending: { cause: "browser-limit", detail } },
    });
    if (program.scripted) return limit("detail.scripted");
    if (language !== "cpp" && language !== "python")
      return limit(`detail.language\t${nameOf(path)}`);
    // The compiler makes one unit, so the others join it.
    const units =
      language === "cpp" ? others.filter((other) => guessLanguage("", other) === "cpp") : [];
    const includes = units.map((unit) => `\n#include "${unit.slice(program.path.length)}"`);
    const source = asEdited(problem.text(path) ?? "") + includes.join("");
    const files = { ...settings.files, ...filesNamedBy(problem, path, source) };
    const locker =
      problem.isKept && role !== "solution" ? shelf.locker(problem.id, path) : undefined;
    const megabytes = role === "solution" ? problem.package.settings.megabytes : mostMegabytes;
    return this.#build(
      path,
      {
        ...settings,
        language,
        source,
        files,
        locker,
        hasty: role === "helper",
        zeroed: role !== "solution",
      },
      megabytes,
      task,
    );
  }

  /** A solution that is no file of the problem's. */
  makeLoose(
    problem: Problem,
    { language, source }: Source,
    settings: Settings,
    task: Task,
  ): Promise<Ready> {
    const path = language === "cpp" ? "script.cpp" : "script.py";
    return this.#build(
      path,
      { ...settings, language, source: asEdited(source) },
      problem.package.settings.megabytes,
      task,
    );
  }

  async #withTestlib({ source, files }: Order): Promise<Files> {
    const isNeeded = [source, ...Object.values(files)].some((text) =>
      /^\s*#\s*include\s*[<"](?:\.+\/)*testlib\.h/m.test(text),
    );
    if (!isNeeded || "testlib.h" in files) return files;
    this.#testlib ??= await shelf.testlib();
    const text = this.#testlib ?? (await this.#askForTestlib());
    if (text !== this.#testlib) await this.keepTestlib(text);
    return { ...files, "testlib.h": text };
  }

  #build(path: string, order: Order, limit: number, task: Task): Promise<Ready> {
    const megabytes = Math.min(limit, mostMegabytes);
    const made = this.#queue.then(async () => {
      if (!canRunPrograms) throw new Error(say("error.lite"));
      if (isTooLong(order.source))
        throw new Error(say("error.too_long", path, sourceLimitKilobytes));
      const files = await this.#withTestlib(order);
      const onProgress: Task["onProgress"] = (progress) =>
        task.onProgress(
          progress.stage === "compile" ? { ...progress, file: nameOf(path) } : progress,
        );
      return {
        path,
        megabytes,
        build: await this.#builder.build(
          { ...order, files },
          { megabytes, macro: "" },
          { ...task, onProgress },
        ),
      };
    });
    // Several more programs are likely to follow.
    this.#queue = made.then(() => this.#builder.stockUp()).catch(() => undefined);
    return made;
  }
}
