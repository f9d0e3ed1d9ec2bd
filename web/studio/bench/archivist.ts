/** Adds, renames and removes a problem's files for the visitor. */
import { button } from "../../common/dom.ts";
import type { Problem } from "../problem.ts";
import { say } from "../texts.ts";
import type { Tools } from "./court.ts";
import { isSource, placeFor } from "./filing.ts";
import { nameOf } from "./paths.ts";
import type { Tasks } from "./tasks.ts";
import { isTestlib } from "./testlib-dialog.ts";

export interface Attention {
  open(path: string): void;
  chooseTest(name: string): void;
  chooseSolution(path: string): void;
}

const blankSolutions = {
  cpp: "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    // End each line with endl, which flushes it.\n}\n",
  py: "# End each line with print(..., flush=True).\n",
};

export class Archivist {
  readonly #problem: Problem;
  readonly #tools: Tools;
  readonly #tasks: Tasks;
  readonly #attention: Attention;

  constructor(problem: Problem, tools: Tools, tasks: Tasks, attention: Attention) {
    this.#problem = problem;
    this.#tools = tools;
    this.#tasks = tasks;
    this.#attention = attention;
  }

  /** Each goes where its name says, and never over another. Throws if they pass a limit. */
  async add(files: ReadonlyMap<string, Uint8Array>): Promise<void> {
    const problem = this.#problem;
    const sizes = [...problem.paths.map((path) => [path, problem.bytes(path)] as const), ...files];
    this.#tools.brain.ask(
      "admit",
      sizes.map(([path, bytes]) => ({ path, size: bytes?.length ?? 0 })),
    );
    let last: string | undefined;
    for (const [name, bytes] of files) {
      const text = name.endsWith("testlib.h") ? new TextDecoder().decode(bytes) : "";
      if (isTestlib(text)) await this.#tools.foundry.keepTestlib(text);
      else
        problem.write(
          (last = problem.freePath("", placeFor(problem.package, nameOf(name)))),
          bytes,
        );
    }
    if (last !== undefined) this.#turnTo(last);
    this.#tasks.tell(say("files.added", files.size));
  }

  /** Returns the name of the test that has this text, which may have been there already. */
  keepTest(name: string, text: string): string {
    const problem = this.#problem;
    const twin = problem.package.tests.find(
      (test) => test.name.includes("found-") && problem.text(test.input) === text,
    );
    const path = twin?.input ?? problem.freePath(problem.package.testsFolder, `${name}.in`);
    if (!twin) problem.write(path, text);
    return problem.package.tests.find(({ input }) => input === path)?.name ?? name;
  }

  newTest(text: string): void {
    this.#create(this.#problem.freePath(this.#problem.package.testsFolder, "new.in"), text);
  }

  newSolution(extension: keyof typeof blankSolutions): void {
    this.#create(
      this.#problem.freePath(this.#problem.package.solutionsFolder, `mine.${extension}`),
      blankSolutions[extension],
    );
  }

  create(): void {
    const name = prompt(say("files.new.about"))?.trim();
    const path = name && this.#vacant(placeFor(this.#problem.package, name));
    if (path) this.#create(path, "");
  }

  rename(path: string): void {
    const name = prompt(say("files.rename.about"), path)?.trim();
    const next = name && name !== path && this.#vacant(name);
    if (!next) return;
    this.#problem.write(next, this.#problem.bytes(path));
    this.#problem.write(path, undefined);
    this.#turnTo(next);
  }

  remove(path: string): void {
    const bytes = this.#problem.bytes(path);
    this.#problem.write(path, undefined);
    const undo = button(say("undo"), () => {
      this.#tasks.tell("");
      this.#create(path, bytes ?? "");
    });
    this.#tasks.tell(say("files.removed", path), "plain", undo);
  }

  /** The path, unless a file cannot be put there, which it then says. */
  #vacant(name: string): string | undefined {
    try {
      const listed = [
        { path: name, size: 0 },
        { path: "other", size: 0 },
      ];
      const [path] = this.#tools.brain.ask("admit", listed);
      const clashes = (other: string) =>
        `${other}/`.startsWith(`${path}/`) || path?.startsWith(`${other}/`);
      if (!path || this.#problem.paths.some(clashes)) throw new Error(say("files.taken", name));
      return path;
    } catch (error) {
      this.#tasks.tell((error as Error).message, "error");
      return undefined;
    }
  }

  #create(path: string, content: string | Uint8Array): void {
    this.#problem.write(path, content);
    this.#turnTo(path);
  }

  #turnTo(path: string): void {
    const { tests, submissions } = this.#problem.package;
    const test = tests.find(({ input }) => input === path);
    if (test) this.#attention.chooseTest(test.name);
    if (isSource(path) && submissions.some(({ program }) => program.path === path))
      this.#attention.chooseSolution(path);
    this.#attention.open(path);
  }
}
