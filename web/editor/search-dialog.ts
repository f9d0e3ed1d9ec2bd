/** "Find a failing grid": progress, then the failure on the page or a plot in the dialog. */
import type { Quest, SearchProgress, SearchResult } from "../runner/engine.ts";
import { searchForFailure } from "../runner/search.ts";
import { button, element } from "../common/dom.ts";
import type { EditorHost, Program } from "./host.ts";
import { troubleView } from "./outcome-view.ts";
import { queryPlot, type Series } from "./plot.ts";
import { ProgressView } from "./progress-view.ts";
import { moreTime, type Runs } from "./runs.ts";
import { languageNames } from "./source-file.ts";
import { say } from "./texts.ts";

/** Whom a search tests. */
export type Player = { solver: string } | Program;

/** Most sizes get a grid or two, so the bare values would be jagged. */
function runningMaximum(values: number[]): number[] {
  let most = 0;
  return values.map((value) => (most = Math.max(most, value)));
}

function seriesOf(host: EditorHost, player: Player, result: SearchResult): Series[] {
  const own = "solver" in player ? player.solver : undefined;
  const title = (solver: string) => host.text(`solver.${solver}`);
  const others = result.solvers.filter(({ name }) => name !== own);
  return [
    { role: "limit", label: say("plot.limit"), values: result.limits },
    ...others.map(({ name, worst }): Series => ({
      role: "other",
      label: title(name),
      values: runningMaximum(worst),
    })),
    {
      role: "player",
      label: own ? title(own) : say("plot.yours"),
      values: runningMaximum(result.worst),
    },
  ];
}

class SearchDialog {
  readonly #runs: Runs;
  readonly #host: EditorHost;
  readonly #player: Player;
  readonly #quest: Quest;
  readonly #progress = new ProgressView();
  readonly #title = element("h2", {}, say("search.title"));
  readonly #body = element("div", { role: "status" }, this.#progress.element);
  readonly #dismiss = button(say("search.cancel"), () => this.#dialog.close());
  readonly #actions = element("div", { className: "actions" }, this.#dismiss);
  readonly #dialog = element("dialog", {
    className: "sheet own-search",
    ariaLabel: say("search.title"),
  });

  constructor(runs: Runs, player: Player, minN: number) {
    this.#runs = runs;
    this.#host = runs.host;
    this.#player = player;
    this.#quest = { problem: runs.host.status().problem, minN };
    const whom =
      "solver" in player
        ? say("search.whom.solver", this.#host.text(`solver.${player.solver}`))
        : say("search.whom.program", languageNames[player.language]);
    const subject = element("p", { className: "own-muted" }, whom);
    this.#dialog.append(this.#title, subject, this.#body, this.#actions);
  }

  /** Resolves when the dialog closes. */
  async show(): Promise<void> {
    const dialog = this.#dialog;
    const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
    dialog.onkeydown = (event) => event.stopPropagation();
    this.#progress.show({ stage: "run" });
    document.body.append(dialog);
    dialog.showModal();
    try {
      await this.#runs.exclusively(async (signal) => {
        signal.addEventListener("abort", () => dialog.close());
        dialog.onclose = () => signal.aborted || this.#runs.stop();
        const player = this.#player;
        if ("solver" in player) await this.#searchSolver(player.solver, signal);
        else await this.#searchProgram(player, signal);
      });
    } catch (error) {
      if (dialog.open) this.#conclude(troubleView(this.#host, error));
    }
    dialog.onclose = null;
    await closed;
    dialog.remove();
  }

  async #searchSolver(solver: string, signal: AbortSignal): Promise<void> {
    const result = await this.#search({ solver }, { signal });
    if (!result.failing) return;
    this.#host.showSolverFailure({ solver, grid: result.failing });
    this.#finish();
  }

  async #searchProgram(program: Program, signal: AbortSignal): Promise<void> {
    const runs = this.#runs;
    const task = { signal, onProgress: this.#progress.show.bind(this.#progress) };
    const ready = await runs.prepare(program, task);
    const options = { signal, timeScale: runs.timeScale(program) };
    const result = ready.built ? await this.#search({ program: ready }, options) : undefined;
    if (!result || result.capture?.ending.cause === "compile-error") {
      // No grid is to blame, so the one on show stays.
      await runs.playOnShow(program, ready, task);
      this.#finish();
    } else if (result.failing && result.capture) {
      const { capture, failing: grid } = result;
      const mayBeUndefined = ["exited", "crashed"].includes(capture.ending.cause);
      const quietly = { signal, onProgress: () => this.#progress.say(say("search.checking")) };
      const finding = mayBeUndefined ? await runs.check(program, grid, quietly) : undefined;
      runs.show({ program, ready, capture, grid, found: true, finding });
      this.#explainFailure(program, result);
    } else if (result.unsteady) {
      const capture = await ready.play(result.unsteady, { ...options, shown: true });
      runs.show({ program, ready, capture, grid: result.unsteady, found: true });
      this.#conclude(element("p", {}, say("search.unsteady")));
    } else if (this.#host.status().valid && !this.#host.status().inHand) {
      // The code that passed is now the player, in place of one that it may have mended.
      await runs.playOnShow(program, ready, { signal, onProgress: () => undefined });
    }
  }

  #explainFailure(program: Program, { tested, smallest }: SearchResult): void {
    const { verdict, n } = this.#host.status();
    if (verdict === "time-limit") {
      this.#offerMoreTime(program, n);
      return;
    }
    this.#finish();
    if (verdict === "browser-limit") return;
    const claim = this.#quest.minN > 0 ? "found_larger" : smallest ? "smallest" : "found";
    this.#runs.remark(say(`search.${claim}`, tested, String(n)));
  }

  /** Shows the plot if nothing fails. */
  async #search(
    contestant: Parameters<typeof searchForFailure>[1],
    options: { signal: AbortSignal; timeScale?: number },
  ): Promise<SearchResult> {
    const onProgress = ({ tested, n, shrinking, confirming }: SearchProgress) => {
      const stage = confirming ? "confirming" : shrinking ? "shrinking" : "searching";
      this.#progress.say(say(`search.${stage}`, String(n), tested));
    };
    const result = await searchForFailure(this.#quest, contestant, { ...options, onProgress });
    if (result.failing ?? result.unsteady) return result;
    const { tested, sizes, skipped, dismissed } = result;
    const sentences = [
      say("search.summary", tested, String(sizes.at(-1))),
      skipped > 0 ? say("search.skipped", skipped) : "",
      dismissed > 0 ? say("search.dismissed", dismissed) : "",
    ];
    this.#title.textContent = say("search.passed");
    this.#conclude(
      element("p", {}, sentences.join(" ").trim()),
      queryPlot(sizes, seriesOf(this.#host, this.#player, result)),
    );
    return result;
  }

  #offerMoreTime(program: Program, n: number): void {
    const again = () => {
      this.#runs.grantMoreTime(program);
      this.#dialog.close();
      void searchInDialog(this.#runs, program, this.#quest.minN);
    };
    this.#conclude(element("p", {}, say("search.slow", String(n))));
    this.#actions.append(button(say("search.more_time", moreTime), again, true));
  }

  #finish(): void {
    this.#dialog.onclose = null;
    this.#dialog.close();
  }

  #conclude(...nodes: Node[]): void {
    this.#dialog.onclose = null;
    this.#body.replaceChildren(...nodes);
    this.#dismiss.textContent = say("close");
  }
}

/** Resolves when the dialog closes. */
export function searchInDialog(runs: Runs, player: Player, minN = 0): Promise<void> {
  return new SearchDialog(runs, player, minN).show();
}
