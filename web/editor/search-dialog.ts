/** "Find a failing grid": progress, then the failure on the page or a plot in the dialog. */
import type { SearchProgress, SearchResult } from "../runner/engine.ts";
import { searchForFailure } from "../runner/search.ts";
import { button, element } from "../common/dom.ts";
import type { EditorHost, Player, Program } from "./host.ts";
import { queryPlot, type Series } from "./plot.ts";
import { ProgressView } from "./progress-view.ts";
import {
  beginTask,
  messageOf,
  type Outcome,
  playAndShow,
  prepare,
  runner,
  stopTask,
} from "./runs.ts";
import { say } from "./texts.ts";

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
  readonly #host: EditorHost;
  readonly #player: Player;
  readonly #problem: string;
  readonly #signal = beginTask();
  readonly #progress = new ProgressView();
  readonly #title = element("h2", {}, say("search.title"));
  readonly #body = element("div", { role: "status" }, this.#progress.element);
  readonly #dismiss = button(say("search.cancel"), () => this.#dialog.close());
  readonly #dialog = element(
    "dialog",
    { className: "sheet own-search", ariaLabel: say("search.title") },
    this.#title,
    this.#body,
    element("div", { className: "own-actions" }, this.#dismiss),
  );

  constructor(host: EditorHost, player: Player) {
    this.#host = host;
    this.#player = player;
    this.#problem = host.problem();
  }

  /** Resolves when the dialog closes, to the program's failing run if one was shown. */
  async show(): Promise<Outcome | undefined> {
    const closed = new Promise((resolve) => this.#dialog.addEventListener("close", resolve));
    this.#dialog.onclose = () => {
      if (!this.#signal.aborted) stopTask();
    };
    this.#signal.addEventListener("abort", () => this.#dialog.close());
    this.#dialog.onkeydown = (event) => event.stopPropagation();
    this.#progress.show({ stage: "run" });
    document.body.append(this.#dialog);
    this.#dialog.showModal();
    let outcome: Outcome | undefined;
    try {
      const player = this.#player;
      if ("solver" in player) await this.#searchSolver(player.solver);
      else outcome = await this.#searchProgram(player);
    } catch (error) {
      this.#conclude(element("p", { className: "own-bad" }, messageOf(error)));
    }
    runner.narrow();
    await closed;
    this.#dialog.remove();
    return outcome;
  }

  async #searchSolver(solver: string): Promise<void> {
    const result = await this.#search({ solver });
    if (!result.failing) return;
    this.#host.showSolverRun(result.failing, solver);
    this.#dialog.close();
  }

  async #searchProgram(program: Program): Promise<Outcome | undefined> {
    const task = { signal: this.#signal, onProgress: this.#progress.show.bind(this.#progress) };
    const ready = await prepare(this.#problem, program, task);
    const { failing, tested } = await this.#search({ program: ready });
    if (!failing) return undefined;
    const run = { program, ready, grid: failing, atFailure: true };
    const outcome = await playAndShow(this.#host, run, task);
    if (outcome.verdict === "accepted") {
      this.#conclude(element("p", {}, say("search.unsteady")));
      return { ...outcome, hint: say("search.unsteady") };
    }
    this.#dialog.close();
    const blamesGrid = !["compile-error", "browser-limit"].includes(outcome.verdict);
    return {
      ...outcome,
      hint: outcome.hint ?? (blamesGrid ? say("search.found", tested) : undefined),
    };
  }

  /** Shows the plot if nothing fails. */
  async #search(contestant: Parameters<typeof searchForFailure>[1]): Promise<SearchResult> {
    const onProgress = ({ tested, n, shrinking }: SearchProgress) => {
      if (shrinking) this.#progress.say(say("search.shrinking", String(n)));
      else this.#progress.say(say("search.searching", tested, String(n)));
    };
    const result = await searchForFailure(this.#problem, contestant, {
      signal: this.#signal,
      onProgress,
    });
    if (!result.failing) {
      this.#title.textContent = say("search.passed");
      this.#conclude(
        element("p", {}, say("search.summary", result.tested, String(result.sizes.at(-1)))),
        queryPlot(result.sizes, seriesOf(this.#host, this.#player, result)),
      );
    }
    return result;
  }

  #conclude(...nodes: Node[]): void {
    this.#body.replaceChildren(...nodes);
    this.#dismiss.textContent = say("close");
  }
}

export function searchInDialog(host: EditorHost, player: Player): Promise<Outcome | undefined> {
  return new SearchDialog(host, player).show();
}
