import { laneCount } from "../runner/runner.ts";

/**
 * `work` for 0, 1, … in the page's lanes, as far as the first result for which `isLast` holds. That
 * prefix is the same for any number of lanes.
 */
export async function inLanes<Result>(
  count: number,
  work: (index: number, lane: number) => Promise<Result>,
  isLast: (result: Result) => boolean = () => false,
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  const takeTurns = async (_: unknown, lane: number) => {
    try {
      for (let index; (index = next++) < count;) {
        if (isLast((results[index] = await work(index, lane)))) break;
      }
    } finally {
      next = count;
    }
  };
  await Promise.all(Array.from({ length: laneCount() }, takeTurns));
  const last = results.findIndex(isLast);
  return last < 0 ? results : results.slice(0, last + 1);
}
