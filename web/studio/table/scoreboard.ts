/** The cells of a table, and what they add up to. */
import { element } from "../../common/dom.ts";
import type { Arena, TableCell } from "../../editor/host.ts";
import type { Brain, Takes, Verdict } from "../brain.ts";
import { refill } from "../controls.ts";
import { say } from "../texts.ts";

/** By program, and then by test. They stay while the visitor looks at a replay. */
type Cells = Map<string, Map<string, TableCell>>;
const results = new WeakMap<Arena, { cells: Cells; edition: string }>();

export class Scoreboard {
  readonly element = element("div", {
    className: "scoreboard",
    tabIndex: 0,
    role: "region",
    ariaLabel: say("table"),
  });
  readonly cells: Cells;

  readonly #brain: Brain;
  readonly #arena: Arena;
  readonly #onReplay: () => void;

  constructor(brain: Brain, arena: Arena, onReplay: () => void) {
    this.#brain = brain;
    this.#arena = arena;
    this.#onReplay = onReplay;
    const kept = results.get(arena);
    this.cells =
      kept?.edition === arena.edition() ? kept.cells : new Map<string, Map<string, TableCell>>();
  }

  note(program: string, test: string, cell: TableCell): void {
    this.cells.set(
      program,
      (this.cells.get(program) ?? new Map<string, TableCell>()).set(test, cell),
    );
    results.set(this.#arena, { cells: this.cells, edition: this.#arena.edition() });
  }

  /** The programs that have played every test. */
  table(): Takes<"digest"> {
    const names = this.#arena.tests();
    const programs = this.#arena.programs().flatMap(({ name, promise }) => {
      const cells = names.flatMap((test) => this.cells.get(name)?.get(test) ?? []);
      const entries = cells.map(({ verdict, queries, score }) => ({
        verdict: verdict as Verdict,
        queries,
        score,
      }));
      return cells.length > 0 && cells.length === names.length ? { name, promise, entries } : [];
    });
    return { programs, tests: names.map((name) => ({ name, length: this.textOf(name).length })) };
  }

  textOf(test: string): string {
    return [...this.cells.values()].find((row) => row.has(test))?.get(test)?.test ?? "";
  }

  show(): void {
    const tests = this.#arena.tests();
    const table = this.table();
    const { asExpected } = this.#brain.ask("digest", table);
    const rows = this.#arena.programs().map(({ name, promise }) => {
      const index = table.programs.findIndex((row) => row.name === name);
      const failure = table.programs[index]?.entries.find(
        ({ verdict }) => verdict !== "accepted",
      )?.verdict;
      const summary = element("small");
      if (index >= 0) {
        const isUnjudged = failure === "browser-limit";
        const kept =
          promise && !isUnjudged
            ? ` · ${say(asExpected[index] ? "table.kept" : "table.missed", promise.name)}`
            : "";
        summary.textContent = this.#brain.ask("verdict-title", failure ?? "accepted") + kept;
        summary.className = isUnjudged ? "muted" : asExpected[index] ? "good" : "bad";
      }
      return element(
        "tr",
        {},
        element("th", { scope: "row" }, name, " ", summary),
        ...tests.map((test) => this.#cell(name, test)),
      );
    });
    const head = element(
      "tr",
      {},
      ...[say("table.program"), ...tests].map((name) => element("th", { scope: "col" }, name)),
    );
    refill(
      this.element,
      element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows)),
    );
    this.element.hidden = rows.length === 0;
  }

  #cell(program: string, test: string): HTMLElement {
    const cell = this.cells.get(program)?.get(test);
    if (!cell) return element("td", { className: "muted" }, "·");
    const title = this.#brain.ask("verdict-title", cell.verdict as Verdict);
    const onclick = () => {
      this.#onReplay();
      cell.replay();
    };
    const ariaLabel = say("table.cell", program, test, title, cell.queries);
    const className =
      cell.verdict === "accepted"
        ? "good"
        : /^(?:judge|invalid-test|browser)/.test(cell.verdict)
          ? "other"
          : "bad";
    const figures = element(
      "small",
      {},
      say("table.queries", cell.queries) + (cell.score === null ? "" : ` · ${cell.score}`),
    );
    return element(
      "td",
      {},
      element(
        "button",
        { type: "button", className, title: cell.message, ariaLabel, onclick },
        title,
        figures,
      ),
    );
  }
}
