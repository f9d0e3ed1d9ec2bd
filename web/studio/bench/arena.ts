/** The table on a brought problem: its submissions against its tests. */
import type { Arena } from "../../editor/host.ts";
import type { Task } from "../../runner/task.ts";
import type { Problem } from "../problem.ts";
import type { Court, TestData } from "./court.ts";
import { labelOf } from "./paths.ts";

export interface Facilities {
  courtFor(task: Task): Court;
  add(files: ReadonlyMap<string, Uint8Array>): Promise<void>;
  /** Adds a test for that solution to the problem. */
  search(court: Court, solution: string): Promise<void>;
  replay(test: string, solution: string): void;
}

export function arenaOf(problem: Problem, facilities: Facilities): Arena {
  /** Each task builds and vets once. */
  const sittings = new WeakMap<Task, { court: Court; tests: Map<string, Promise<TestData>> }>();
  const sittingOf = (task: Task) => {
    const sitting = sittings.get(task) ?? {
      court: facilities.courtFor(task),
      tests: new Map<string, Promise<TestData>>(),
    };
    sittings.set(task, sitting);
    return sitting;
  };
  const named = <Item>(items: readonly Item[], isIt: (item: Item) => boolean) => {
    const item = items.find(isIt);
    if (!item) throw new Error("the problem's files have changed");
    return item;
  };
  const programNamed = (name: string) =>
    named(problem.package.submissions, ({ program }) => labelOf(program.path) === name).program;

  return {
    programs: () =>
      problem.package.submissions.map(({ program, promise }) => ({
        name: labelOf(program.path),
        promise,
      })),
    tests: () => problem.package.tests.map(({ name }) => name),
    edition: () => String(problem.edition),
    add: (files) => facilities.add(files),
    search: (name, task) => facilities.search(sittingOf(task).court, programNamed(name).path),
    async play(name, testName, lane, task) {
      const { court, tests } = sittingOf(task);
      const program = programNamed(name);
      const vetted =
        tests.get(testName) ??
        court
          .load(named(problem.package.tests, (each) => each.name === testName))
          .then((test) => court.vet(test, lane));
      tests.set(testName, vetted);
      const test = await vetted;
      const { verdict, queries, score, message } = (
        await court.play(test, await court.make(program, "solution"), { lane })
      ).replay;
      return {
        verdict: verdict ?? "",
        queries,
        score,
        message,
        test: test.input,
        replay: () => facilities.replay(testName, program.path),
      };
    },
  };
}
