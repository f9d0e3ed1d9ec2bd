/** Finds tests for the visitor, and keeps them with the problem. */
import type { Brain } from "../brain.ts";
import type { Problem } from "../problem.ts";
import { say } from "../texts.ts";
import type { Archivist } from "./archivist.ts";
import type { Court } from "./court.ts";
import type { Ready } from "./foundry.ts";
import { hunt, type Hunted, isSolutionsFailure, type Specimen } from "./hunting.ts";
import type { Runs } from "./runs.ts";
import type { Tasks } from "./tasks.ts";

export interface Staff {
  brain: Brain;
  problem: Problem;
  runs: Runs;
  tasks: Tasks;
  archivist: Archivist;
  /** The bench has given way to another. */
  closing: AbortSignal;
}

function chase({ brain, problem, tasks }: Staff, court: Court, solution: Ready): Promise<Hunted> {
  const seed = 1 + Math.floor(Math.random() * 999);
  return hunt({
    ...{ brain, court, solution, seed, package: problem.package },
    onProgress: ({ tested, n, shrinking }) =>
      tasks.narrate(shrinking ? say("hunt.shrinking", n) : say("hunt.testing", tested, n)),
  });
}

/** Returns its name among the problem's tests. */
function keep({ brain, archivist }: Staff, specimen: Specimen): string {
  const name = isSolutionsFailure(specimen)
    ? brain.ask("failure-name", specimen.draw)
    : `n${specimen.draw.n}`;
  return archivist.keepTest(name, specimen.test.input);
}

/** For a table: the least test that a solution fails, or else its costliest. */
export async function findTest(staff: Staff, court: Court, path: string): Promise<void> {
  const { specimen } = await chase(staff, court, await staff.runs.solutionAt(path)(court));
  if (specimen.test.objection) throw new Error(specimen.test.objection.message);
  keep(staff, specimen);
}

/** Shows any failure, and returns what there is to say of the search. */
export async function findFailure(
  staff: Staff,
  court: Court,
  path: string | undefined,
): Promise<string> {
  const { runs } = staff;
  runs.player = runs.solutionAt(path);
  const solution = await runs.player(court);
  const { bag, specimen, isOld } = await chase(staff, court, solution);
  const { replay } = specimen.played;
  const skipped =
    bag.skippedSizes.length > 0 ? ` ${say("hunt.skipped", bag.skippedSizes.join(", "))}` : "";
  if (replay.verdict === "accepted")
    return say("hunt.passed", bag.tested, bag.largestN, replay.queries) + skipped;

  const isKept = isSolutionsFailure(specimen);
  const test = { ...specimen.test, name: isKept ? keep(staff, specimen) : specimen.test.name };
  const again = court.task.signal.aborted
    ? undefined
    : await court.play(test, solution, { traced: true });
  const repeats = again?.replay.verdict === replay.verdict;
  if (staff.closing.aborted) return "";
  runs.show(repeats ? again : { replay: { ...replay, testName: test.name }, variables: "" });
  if (!isKept) return "";
  const found = say(isOld ? "hunt.again" : "hunt.found", specimen.draw.n, bag.tested);
  const doubt = again && !repeats ? ` ${say("hunt.unsteady")}` : "";
  return `${found} ${say(bag.shrunkFully ? "hunt.least" : "hunt.unfinished")}${doubt}${skipped}`;
}
