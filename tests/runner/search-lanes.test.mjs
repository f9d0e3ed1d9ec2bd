import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";

import { playInLanes } from "../../web/runner/search-lanes.ts";

/**
 * Plays `jobs` on a made-up machine, where a worker takes `startUp` to start and a run takes 1000.
 * Returns the result, and the time on the search's clock at which each job was taken.
 */
async function playJobs(t, { jobs, lanes, startUp }) {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const times = [];
  const search = {
    take(milliseconds) {
      const id = times.length;
      if (id === jobs.length) return null;
      times.push(milliseconds);
      return { id, grid: "", fresh: false, cause: "exited", ...jobs[id] };
    },
    give() {},
    findings: () => ({ failingJob: jobs.findLastIndex((job) => job.fresh) }),
  };
  const workers = new Set();
  async function play({ id, fresh, cause }, lane, onStart) {
    await nextTurn();
    if (fresh || !workers.has(lane)) now += startUp;
    workers.add(lane);
    onStart?.();
    await nextTurn();
    now += 1000;
    if (cause === "time-limit") workers.delete(lane);
    return { id, ending: { cause } };
  }
  return { result: await playInLanes(search, { play }, lanes, () => {}), times };
}

test("starting a worker is off the search's clock", async (t) => {
  const jobs = [{}, { cause: "time-limit" }, {}, { fresh: true }, {}];
  const { times } = await playJobs(t, { jobs, lanes: 1, startUp: 3000 });
  assert.deepEqual(times, [0, 1000, 2000, 3000, 4000]);
});

test("several lanes do as much from cold as from warm", async (t) => {
  const jobs = Array(12).fill({});
  const warm = await playJobs(t, { jobs, lanes: 3, startUp: 0 });
  const cold = await playJobs(t, { jobs, lanes: 3, startUp: 3000 });
  assert.deepEqual(warm.times.slice(0, 4), [0, 0, 0, 1000]);
  assert.deepEqual(cold.times, warm.times);
});

test("the result has the capture of the job that the search names", async (t) => {
  const jobs = [{ fresh: true }, { fresh: true }, {}];
  const { result } = await playJobs(t, { jobs, lanes: 1, startUp: 0 });
  assert.deepEqual(result, { capture: { id: 1, ending: { cause: "exited" } } });
});

test("quick jobs go together, and after a hang the rest are played only up to it", async (t) => {
  t.mock.method(performance, "now", () => 0);
  const [count, hanging] = [68, 63];
  const given = new Map();
  let taken = 0;
  const search = {
    take: () => (taken < count ? { id: taken, grid: String(taken++), fresh: false } : null),
    isMoot: ({ id }) => id > hanging && given.has(hanging),
    give: ({ id }, { ending }) => given.set(id, ending.cause),
    findings: () => ({}),
  };
  const asked = [];
  const captureOf = (id) => ({ ending: { cause: id === hanging ? "time-limit" : "exited" } });
  const contestant = {
    play: async ({ id }) => (asked.push(id), captureOf(id)),
    playSome: async (grids) => {
      asked.push(`${grids[0]}-${grids.at(-1)}`);
      return grids.includes(String(hanging)) ? [] : grids.map(Number).map(captureOf);
    },
  };
  await playInLanes(search, contestant, 1, () => {});
  assert.deepEqual(asked, [0, "1-60", "61-67", 61, 62, 63]);
  assert.deepEqual([given.size, given.get(hanging)], [count, "time-limit"]);
});
