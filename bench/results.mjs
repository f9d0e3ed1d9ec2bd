// Runs Google Benchmark, and reads its output.

import { execFileSync } from "node:child_process";
import path from "node:path";
import { median, root } from "./report.mjs";

export const flagsFor = (filter, seconds) => [
  `--benchmark_filter=${filter}`,
  "--benchmark_format=json",
  // Version 1.7 takes no unit after the seconds, and later ones only warn without one.
  `--benchmark_min_time=${seconds}`,
];

export const runNatively = (flags) =>
  execFileSync(path.join(root, "build/benchmarks"), flags, { stdio: "pipe" });

/** By name, the milliseconds that `choose` takes from some runs' outputs, and the counters. */
export function summarize(outputs, choose = median) {
  const runs = outputs.flatMap((output) => JSON.parse(output).benchmarks);
  const failed = runs.find((run) => run.error_occurred);
  if (failed) throw new Error(`${failed.name}: ${failed.error_message}`);
  const milliseconds = (run) => run.real_time * { ns: 1e-6, us: 1e-3, ms: 1 }[run.time_unit];
  return new Map(
    runs.map((run) => {
      const ms = choose(runs.filter(({ name }) => name === run.name).map(milliseconds));
      return [run.name, { ...run, ms }];
    }),
  );
}
