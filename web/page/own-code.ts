/** The page's side of web/editor/, whose code is fetched only when the visitor asks for it. */
import type {
  Editor,
  EditorHost,
  Judgement,
  Language,
  Program,
  ProgramRun,
} from "../editor/host.ts";
import type { Word } from "./core.ts";
import { byId } from "../common/dom.ts";
import type { Shell } from "./shell.ts";

const loadEditor = () => import("../editor/index.ts");

/** A program's stdout and stderr in turns, as the "program-run" command takes them. */
function interleave({ output, stderr }: ProgramRun): Word[] {
  const words: Word[] = [];
  let heard = 0;
  for (const { offset, text } of stderr) {
    words.push(output.subarray(heard, Math.max(heard, offset)), text);
    heard = Math.max(heard, offset);
  }
  return [...words, output.subarray(heard)];
}

export class OwnCode {
  readonly #shell: Shell;
  readonly #host: EditorHost;
  readonly #panel = byId("editor");
  #editor: Editor | undefined;
  #opener: Element | null = null;
  /** The source of the last program run here, so that any other must have come in a link. */
  #ownSource: string | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#host = {
      problem: () => shell.status.problem,
      grid: () => (shell.status.valid ? shell.core.read("grid") : ""),
      text: (key, ...args) => shell.text(key, ...args),
      showProgramRun: (run) => this.#showProgramRun(run),
      showSolverRun: (grid, solver) => void shell.perform("solver-failure", grid, solver),
      close: () => this.#close(),
    };
    shell.define("editor", () => this.#open());
    shell.define("stress", async () => {
      const player = this.#program() ?? { solver: shell.status.solver };
      // Code from a link runs only once its reader has seen it and pressed Run.
      if ("source" in player && player.source !== this.#ownSource) await this.#open();
      else await (await loadEditor()).findFailingGrid(this.#host, player);
    });
    shell.listen(({ problem }) => this.#editor?.setProblem(problem));
  }

  async run(language: Language, source: string): Promise<void> {
    await (await loadEditor()).runSource(this.#host, language, source);
  }

  /** The program behind the run on show, if its source is at hand. */
  #program(): Program | undefined {
    const [, language, source] =
      /^(cpp|python)\n(.*)$/s.exec(this.#shell.core.read("program")) ?? [];
    return source === undefined ? undefined : { language: language as Language, source };
  }

  #showProgramRun(run: ProgramRun): Judgement {
    const { grid = "", atFailure, language, source, ending } = run;
    const how = [grid, atFailure ? 1 : 0, language, source, ending.cause, ending.detail];
    const error = this.#shell.execute("program-run", ...how, ...interleave(run));
    if (error !== null) throw new Error(error);
    this.#ownSource = this.#program()?.source;
    if (atFailure && this.#coversStage()) this.#close();
    const { verdict, message, advice } = this.#shell.status;
    return { verdict: verdict ?? "", message, advice };
  }

  #coversStage(): boolean {
    return !this.#panel.hidden && getComputedStyle(this.#panel).position === "absolute";
  }

  async #open(): Promise<void> {
    const { mountEditor } = await loadEditor();
    this.#opener = document.activeElement;
    this.#panel.hidden = false;
    this.#panel.ariaLabel = this.#shell.text("ui.own_code");
    this.#editor ??= mountEditor(this.#panel, this.#host);
    const program = this.#program();
    if (program && program.source !== this.#ownSource) {
      this.#editor.offerSource(program.language, program.source);
    }
    this.#editor.focus();
  }

  #close(): void {
    this.#panel.hidden = true;
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }
}
