/** The page's side of web/editor/, whose code is fetched only when it is first needed. */
import { byId } from "../common/dom.ts";
import { thisTab } from "../common/storage.ts";
import type { Arena, Editor, EditorHost, Language, ScriptOptions } from "../editor/host.ts";
import type { Command, Status } from "./core.ts";
import type { Shell } from "./shell.ts";
import { toast } from "./toast.ts";

export class OwnCode {
  readonly #shell: Shell;
  readonly #panel = byId("editor");
  #editor: Editor | undefined;
  #opener: Element | null = null;

  constructor(shell: Shell) {
    this.#shell = shell;
    shell.define("editor", () => this.#open());
    shell.define("show-source", async () => (await this.#open()).showSourceOfRun());
    shell.define("run-program", async () => (await this.#load()).replay());
    shell.define("stop-program", () => this.#editor?.stop());
    shell.define("stress", async () => {
      // Code from a link runs only once its reader has seen it and pressed Run.
      if (shell.status.origin === "link") shell.perform("show-source");
      else await (await this.#load()).findFailingGrid();
    });
    shell.define("stress-larger", async () => (await this.#load()).findLargerFailingGrid());
    shell.openSource = (source) => shell.attempt(async () => (await this.#open()).take(source));
    shell.openExample = (source) =>
      shell.attempt(async () => (await this.#open()).showExample(source));
    shell.listen((status, before) => {
      if (status.scenesShown !== before.scenesShown) this.#follow(status, before);
      else if (status.step !== before.step || status.game !== before.game)
        this.#editor?.followStep();
    });
  }

  /** Opens the editor again, if it was open before a reload or Back. A new visit starts without it. */
  resume(): void {
    const wasOpen = thisTab.read("editor") !== null;
    thisTab.write("editor", null);
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const isReturn = visit?.type === "reload" || visit?.type === "back_forward";
    if (wasOpen && isReturn && !this.#shell.away) this.#shell.perform("editor");
  }

  async arena(): Promise<Arena> {
    return (await this.#load()).arena();
  }

  async runSource(language: Language, source: string, options: ScriptOptions): Promise<void> {
    await (await this.#load()).run({ language, source, origin: "script" }, options);
  }

  /** Only a run that was made here has any, so the editor is loaded if they exist. */
  get variables(): Record<string, string> {
    return this.#editor?.variables() ?? {};
  }

  #follow(status: Status, before: Status): void {
    this.#editor?.follow(status, before);
    const { awaitsRun, valid, origin, embed } = status;
    if (awaitsRun && valid && origin !== "link" && !embed) this.#shell.perform("run-program");
  }

  async #load(): Promise<Editor> {
    const { createEditor } = await import("../editor/index.ts");
    return (this.#editor ??= createEditor(this.#panel, this.#host()));
  }

  #host(): EditorHost {
    const shell = this.#shell;
    const insist = (...command: Command) => {
      const error = shell.execute(...command);
      if (error !== null) throw new Error(error);
    };
    return {
      status: () => shell.status,
      grid: () => (shell.status.valid ? shell.core.read("grid") : ""),
      testFile: (bytes) => shell.core.read("test-file", bytes),
      program: () => shell.core.read("program"),
      step: () => shell.core.read("step"),
      queriesByLine: () => shell.core.read("queries-by-line"),
      variables: () => shell.core.read("traced").variables,
      skip: (steps) => insist("skip", steps),
      seekLine: (line) => insist("seek-line", line),
      showRun: (run) => {
        insist("program-run", run);
        if (run.found && getComputedStyle(this.#panel).position === "absolute") this.#close();
      },
      showSolverFailure: (found) => insist("solver-failure", found),
      // Not at once, since this may be called by one of the shell's listeners.
      setRunning: (running) => queueMicrotask(() => insist("program-running", running)),
      text: (key, ...args) => shell.text(key, ...args),
      toast,
      reload: () => shell.reload(),
      close: () => this.#close(),
    };
  }

  async #open(): Promise<Editor> {
    const editor = await this.#shell.awaitCode(this.#load());
    if (this.#panel.hidden) this.#opener = document.activeElement;
    this.#panel.hidden = false;
    this.#panel.ariaLabel = this.#shell.text("ui.own_code");
    this.#noteOpen(true);
    editor.focus();
    return editor;
  }

  #close(): void {
    if (this.#panel.hidden) return;
    this.#panel.hidden = true;
    this.#noteOpen(false);
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  #noteOpen(open: boolean): void {
    this.#shell.execute("editor-open", open);
    thisTab.write("editor", open ? "open" : null);
  }
}
