/** The lanes and the clock of a hunt. What to play is decided in src/brought/search. */
import type { Brain, Draw, Gives, Package, Takes } from "../brain.ts";
import { inLanes } from "../lanes.ts";
import type { Court, Played, TestData } from "./court.ts";
import type { Ready } from "./foundry.ts";

export interface Specimen {
  draw: Draw;
  test: TestData;
  played: Played;
}

export interface Hunted {
  bag: Gives<"begin-hunt">["bag"];
  /** The least failure, or the test that ended the hunt, or else the run with the most queries. */
  specimen: Specimen;
  /** It began with the failure of an earlier hunt. */
  isOld: boolean;
}

export interface Chase {
  brain: Brain;
  court: Court;
  package: Package;
  solution: Ready;
  /** Chooses the generator's seeds. */
  seed: number;
  onProgress: (progress: { tested: number; n: number; shrinking: boolean }) => void;
}

type Attempt = Takes<"continue-hunt">[number];

const sweepMilliseconds = 10_000;
const shrinkMilliseconds = 20_000;

const verdictOf = ({ played }: Specimen) => played.replay.verdict;
/** Whether its failure says something of the solution, that a smaller test could say too. */
export const isSolutionsFailure = (specimen: Specimen) =>
  !["accepted", "judge-error", "invalid-test", "compile-error", "browser-limit"].includes(
    verdictOf(specimen) ?? "",
  );

async function oldFailure({
  brain,
  court,
  package: { tests, settings },
  solution,
}: Chase): Promise<Specimen | undefined> {
  for (const each of tests) {
    const draw = brain.ask("failure-draw", each.name);
    if (!draw || draw.n < (settings.minN ?? 0) || draw.n > (settings.maxN ?? Infinity)) continue;
    const test = await court.vet(await court.load(each));
    const specimen = { draw, test, played: await court.play(test, solution) };
    if (isSolutionsFailure(specimen)) return specimen;
  }
  return undefined;
}

/** Stopping it while it shrinks gives the least failure so far. */
export async function hunt(chase: Chase): Promise<Hunted> {
  const { brain, court, solution, seed, onProgress } = chase;
  const { generator, minN, maxN } = chase.package.settings;
  let best = await oldFailure(chase);
  const isOld = best !== undefined;
  let news = brain.ask("begin-hunt", {
    generator,
    seed,
    minN,
    maxN,
    failure: best?.draw ?? null,
    length: best?.test.input.length ?? 0,
  });
  // It starts after the first run, which may have to compile.
  let deadline = Infinity;

  const play = async (draw: Draw, lane: number, shorterThan: number | null) => {
    const made = await court.generate(generator, draw, lane);
    if (made.input.length >= (shorterThan ?? Infinity)) return undefined;
    const test = await court.vet(made, lane);
    return { draw, test, played: await court.play(test, solution, { lane }) };
  };

  while (news.round.draws.length > 0) {
    const { round, bag, hasSwept } = news;
    const failures = new Map<number, Specimen>();
    const attempt = async (index: number, lane: number): Promise<Attempt | undefined> => {
      const draw = round.draws[index];
      if (
        !draw ||
        (hasSwept && performance.now() > deadline) ||
        (round.shrinking && best && !isSolutionsFailure(best))
      )
        return undefined;
      onProgress({
        tested: bag.tested + index,
        n: (round.shrinking ? best?.draw.n : undefined) ?? draw.n,
        shrinking: round.shrinking,
      });
      const specimen = await play(draw, lane, round.shorterThan);
      if (!specimen) return { luck: "passed", length: 0 };
      const [verdict, { length }] = [verdictOf(specimen), specimen.test.input];
      if (verdict !== "invalid-test" && !specimen.test.objection)
        deadline = Math.min(
          deadline,
          performance.now() + (round.shrinking ? shrinkMilliseconds : sweepMilliseconds),
        );
      if (verdict === "accepted") {
        if (
          !round.shrinking &&
          specimen.played.replay.queries > (best?.played.replay.queries ?? -1)
        )
          best = specimen;
        return { luck: "passed", length };
      }
      if (
        specimen.test.objection ||
        verdict === "invalid-test" ||
        (round.shrinking && !isSolutionsFailure(specimen))
      )
        return { luck: "refused", length };
      failures.set(index, specimen);
      return { luck: "failed", length };
    };
    const attempts = await inLanes(
      round.draws.length,
      attempt,
      (each) => !each || each.luck === "failed",
    ).catch((error: unknown) => {
      if (!round.shrinking || !court.task.signal.aborted) throw error;
      return [];
    });
    const failure = failures.get(attempts.length - 1);
    if (failure && !round.shrinking) deadline = Infinity;
    best = failure ?? best;
    news = brain.ask(
      "continue-hunt",
      attempts.flatMap((each) => each ?? []),
    );
  }
  const specimen = news.bag.refusal ? await play(news.bag.refusal, 0, null) : best;
  if (!specimen) throw new Error("the search played nothing");
  return { bag: news.bag, specimen, isOld };
}
