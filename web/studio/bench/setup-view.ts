/** The bench's choices: the test, the solution, the generator and the limits. */
import bug from "lucide-static/icons/bug.svg?raw";
import download from "lucide-static/icons/download.svg?raw";
import hand from "lucide-static/icons/hand.svg?raw";
import table from "lucide-static/icons/table-2.svg?raw";

import { button, element, pickFiles } from "../../common/dom.ts";
import { Workbench } from "../../editor/workbench.ts";
import type { Draw, Settings } from "../brain.ts";
import { checkbox, field, labelledButton, refill, row, select } from "../controls.ts";
import type { Problem } from "../problem.ts";
import { say } from "../texts.ts";
import { labelOf } from "./paths.ts";

export interface SetupActions {
  chooseTest(name: string): void;
  newTest(): void;
  generate(draw: Draw): void;
  chooseSolution(path: string): void;
  newSolution(extension: "cpp" | "py"): void;
  add(files: File[]): void;
  playByHand(): void;
  findFailure(): void;
  tabulate(): void;
  chooseProblem(): void;
  download(): void;
}

const largestNumber = 1_000_000_000;

/** An empty field gives null. One that is out of range is refused, and keeps its text. */
function numberField(
  label: string,
  value: number | null,
  [min, max, step]: [number, number, string?],
  onSet: (value: number | null) => void,
): HTMLElement {
  const input = element("input", {
    type: "number",
    value: String(value ?? ""),
    min: String(min),
    max: String(max),
    step: step ?? "1",
  });
  input.onchange = () =>
    input.reportValidity() && onSet(input.value === "" ? null : input.valueAsNumber);
  return field(label, input);
}

export class SetupView {
  readonly #parent: HTMLElement;
  readonly #problem: Problem;
  readonly #actions: SetupActions;
  readonly #draw: Draw = { n: 10, seed: 1 };
  readonly #settings = element("details");

  constructor(parent: HTMLElement, problem: Problem, actions: SetupActions) {
    this.#parent = parent;
    this.#problem = problem;
    this.#actions = actions;
  }

  /** Once any click is over: a field changes as it loses the focus, which the click must outlive. */
  whenAtRest(show: () => void): void {
    const later = () => setTimeout(show);
    if (this.#parent.matches(":active")) addEventListener("pointerup", later, { once: true });
    else later();
  }

  /** `test` is a name, which is not the package's if the test is a generated one. */
  show(test: string, solution: string): void {
    const problem = this.#problem;
    const actions = this.#actions;
    const { layout, settings } = problem.package;
    const warnings = [
      problem.fault,
      problem.isUnsaved && say("setup.unsaved"),
      ...problem.package.ignored.map((path) => say("setup.ignored", path)),
    ];
    refill(
      this.#parent,
      element("h2", {}, say("setup.problem")),
      element(
        "p",
        { className: "muted" },
        say(`layout.${layout}`, say(`convention.${settings.convention}`)),
      ),
      ...warnings.flatMap((text) =>
        text ? element("p", { className: "error", role: "alert" }, text) : [],
      ),
      row(
        button(say("start.new"), () => actions.chooseProblem()),
        labelledButton(download, say("setup.download"), () => actions.download()),
      ),
      ...this.#tests(test),
      ...this.#solutions(solution),
      this.#limits(),
    );
  }

  #tests(chosen: string): HTMLElement[] {
    const actions = this.#actions;
    const { tests, generators, settings } = this.#problem.package;
    const names = [...new Set([...tests.map(({ name }) => name), chosen])].filter(Boolean);
    const draw = this.#draw;
    const line = element("input", {
      value: settings.generator,
      spellcheck: false,
      autocapitalize: "off",
      className: "mono",
    });
    line.onchange = () => this.#configure({ generator: line.value.trim() });
    const generate = () => {
      actions.generate({ ...draw });
      draw.seed++;
    };
    return [
      element("h2", {}, say("setup.test")),
      select(
        say("setup.test"),
        names.map((name) => [name, name]),
        chosen,
        (name) => actions.chooseTest(name),
      ),
      row(
        button(say("setup.new_test"), () => actions.newTest()),
        button(say("setup.add"), () => pickFiles("many", (files) => actions.add(files))),
      ),
      ...(generators.length === 0
        ? [element("p", { className: "muted" }, say("error.no_generator"))]
        : [
            field(say("setup.generator"), line),
            row(
              numberField("n", draw.n, [0, largestNumber], (n) => (draw.n = n ?? 0)),
              numberField(
                say("setup.seed"),
                draw.seed,
                [0, largestNumber],
                (seed) => (draw.seed = seed ?? 0),
              ),
              button(say("setup.generate"), generate),
            ),
          ]),
    ];
  }

  #solutions(chosen: string): HTMLElement[] {
    const actions = this.#actions;
    const paths = this.#problem.package.submissions.map(({ program }) => program.path);
    const options = paths.map((path) => [path, labelOf(path)] as const);
    const choose = (value: string) =>
      value === "cpp" || value === "py"
        ? actions.newSolution(value)
        : actions.chooseSolution(value);
    const fresh = [
      ["cpp", say("setup.new_solution", "C++")],
      ["py", say("setup.new_solution", "Python")],
    ] as const;
    return [
      element("h2", {}, say("setup.solution")),
      select(
        say("setup.solution"),
        [...(chosen ? [] : [["", say("setup.no_solution")] as const]), ...options, ...fresh],
        chosen,
        choose,
      ),
      row(
        labelledButton(hand, say("setup.hand"), () => actions.playByHand()),
        labelledButton(table, say("setup.table"), () => actions.tabulate()),
      ),
      labelledButton(bug, say("setup.find"), () => actions.findFailure()),
    ];
  }

  #limits(): HTMLElement {
    const { convention, milliseconds, megabytes, minN, maxN } = this.#problem.package.settings;
    const conventions = (["testlib", "kattis"] as const).map(
      (each) => [each, say(`convention.${each}`)] as const,
    );
    const workbench = new Workbench();
    this.#settings.replaceChildren(
      element("summary", {}, say("setup.settings")),
      field(
        say("setup.convention"),
        select(say("setup.convention"), conventions, convention, (each) =>
          this.#configure({ convention: each as typeof convention }),
        ),
      ),
      row(
        numberField(say("setup.seconds"), milliseconds / 1000, [0.001, 3600, "any"], (seconds) =>
          this.#configure({ milliseconds: Math.round((seconds ?? 2) * 1000) }),
        ),
        numberField(say("setup.megabytes"), megabytes, [1, 1_000_000], (size) =>
          this.#configure({ megabytes: size ?? megabytes }),
        ),
      ),
      row(
        numberField(say("setup.min_n"), minN, [0, largestNumber], (n) =>
          this.#configure({ minN: n }),
        ),
        numberField(say("setup.max_n"), maxN, [0, largestNumber], (n) =>
          this.#configure({ maxN: n }),
        ),
      ),
      checkbox(say("setup.debug"), workbench.debug, (on) => (workbench.debug = on)),
    );
    return this.#settings;
  }

  #configure(changes: Partial<Settings>): void {
    this.#problem.configure(changes);
  }
}
