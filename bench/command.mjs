// Compares the figures of command_line.cpp with their baselines.

import { reportRatio } from "./report.mjs";
import { flagsFor, runNatively, summarize } from "./results.mjs";

const rounds = 7;

const results = summarize(
  Array.from({ length: rounds }, () => runNatively(flagsFor("^(run|stress)_", 0.7))),
);
const ms = (name) => results.get(`${name}/real_time`).ms;

reportRatio("run / a pipe echo, ms", ms("run_with_program"), ms("run_baseline_pipe_echo"), {
  atMost: 1.2,
});
reportRatio(
  "a shell loop / stress, ms",
  ms("stress_baseline_shell_loop"),
  ms("stress_with_program"),
  { atLeast: 3 },
);
