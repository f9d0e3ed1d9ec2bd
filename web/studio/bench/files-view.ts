/** A tab for each of the problem's programs, and the editor under them. */
import filePlus from "lucide-static/icons/file-plus.svg?raw";
import pencil from "lucide-static/icons/pencil.svg?raw";
import trash from "lucide-static/icons/trash-2.svg?raw";

import { element } from "../../common/dom.ts";
import "../../editor/editor.css";
import { CodeView } from "../../editor/code-view.ts";
import { type LineMarks, noLineMarks } from "../../editor/line-marks.ts";
import { guessLanguage } from "../../editor/source-file.ts";
import type { Variable } from "../../editor/variables.ts";
import type { Diagnostic } from "../../runner/diagnostic.ts";
import { iconButton, refill, select } from "../controls.ts";
import type { Problem } from "../problem.ts";
import { say } from "../texts.ts";
import { nameOf } from "./paths.ts";

/** CodeMirror would open more, but each keystroke stores the whole file. */
const largestEditedBytes = 2 ** 20;

export interface FileActions {
  /** The paths that get a tab: those that the next run will use. */
  featured(): string[];
  lights(path: string): LineMarks;
  variables(path: string): Variable[];
  create(): void;
  rename(path: string): void;
  remove(path: string): void;
}

export class FilesView {
  readonly elements: HTMLElement[];
  /** The file on show. */
  path = "";
  diagnostics: ReadonlyMap<string, Diagnostic[]> = new Map();

  readonly #problem: Problem;
  readonly #actions: FileActions;
  readonly #tabs = element("div", { className: "tabs" });
  readonly #tools = element("div", { className: "file-tools" });
  readonly #refusal = element("p", { className: "muted refusal" });
  readonly #variables = element("section", { className: "own-variables", tabIndex: 0 });
  readonly #code: CodeView;
  /** The editor's text is being set from the file, and not by typing. */
  #isFollowing = false;

  constructor(problem: Problem, actions: FileActions) {
    this.#problem = problem;
    this.#actions = actions;
    const onEdit = () => this.#isFollowing || problem.write(this.path, this.#code.text);
    this.#code = new CodeView({ onEdit, onPickLine: () => undefined, onPaste: () => false });
    this.elements = [
      this.#tabs,
      this.#tools,
      this.#refusal,
      element("div", { className: "own-code" }, this.#code.element),
      this.#variables,
    ];
  }

  /** Also shows what has changed in the file, and the lights of the step. */
  open(path: string): void {
    const problem = this.#problem;
    const size = problem.bytes(path)?.length ?? 0;
    const text =
      size > largestEditedBytes ? undefined : problem.text(path)?.replace(/\r\n?/g, "\n");
    const language = guessLanguage("", path) ?? (/\.h\w*$/.test(path) ? "cpp" : "other");
    this.#isFollowing = true;
    if (path !== this.path) this.#code.show(path, language, text ?? "");
    else this.#code.follow(text ?? "");
    this.#isFollowing = false;
    this.path = path;
    this.#code.element.hidden = text === undefined;
    this.#refusal.textContent =
      text === undefined
        ? say(size > largestEditedBytes ? "files.large" : "files.binary", path)
        : "";
    this.#code.mark(this.diagnostics.get(path) ?? []);
    this.rebuild();
    this.followStep();
  }

  followStep(): void {
    const variables = this.#actions.variables(this.path);
    this.#code.light(this.#code.element.hidden ? noLineMarks : this.#actions.lights(this.path));
    this.#variables.hidden = variables.length === 0;
    const items = variables.map(({ name, text, changed }) =>
      element(
        "div",
        {},
        element("dt", {}, name),
        element("dd", {}, changed ? element("mark", {}, text) : text),
      ),
    );
    this.#variables.replaceChildren(element("dl", {}, ...items));
  }

  /** For new files, or a new language. */
  rebuild(): void {
    const { path } = this;
    const actions = this.#actions;
    const tabFor = (each: string) => {
      const hasError = this.diagnostics.get(each)?.some(({ severity }) => severity === "error");
      const properties = {
        type: "button",
        title: each,
        ariaCurrent: String(each === path),
        className: hasError ? "faulty" : "",
      } as const;
      return element("button", { ...properties, onclick: () => this.open(each) }, nameOf(each));
    };
    const present = [...new Set([...actions.featured(), path])].filter((each) =>
      this.#problem.bytes(each),
    );
    refill(this.#tabs, ...present.map(tabFor));
    const all = this.#problem.paths.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    refill(
      this.#tools,
      select(
        say("files.all"),
        all.map((each) => [each, each]),
        path,
        (each) => this.open(each),
      ),
      iconButton(filePlus, say("files.new"), () => actions.create()),
      iconButton(pencil, say("files.rename"), () => actions.rename(path)),
      iconButton(trash, say("remove.named", nameOf(path)), () => actions.remove(path)),
    );
    this.#code.label = say("files.text", nameOf(path));
    this.#variables.ariaLabel = say("files.variables");
  }
}
