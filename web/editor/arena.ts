/** The table on a problem of ours. Its files last until the tab closes. */
import { pageLanguage } from "../common/catalog.ts";
import type { ReadyProgram } from "../runner/runner.ts";
import { searchForFailure } from "../runner/search.ts";
import { siteFiles } from "../runner/site-files.ts";
import type { Task } from "../runner/task.ts";
import type { Arena, Program } from "./host.ts";
import type { Runs } from "./runs.ts";
import { decodeSource, guessLanguage } from "./source-file.ts";
import { say } from "./texts.ts";
import { commandLine, messageOf } from "./wording.ts";

export function arenaOf(runs: Runs, problem: string): Arena {
  const { host } = runs;
  const programs = new Map<string, Program>();
  const tests = new Map<string, string>();
  const prepared = new Map<string, { task: Task; ready: Promise<ReadyProgram> }>();
  let edition = 0;

  function prepare(name: string, task: Task): { program: Program; ready: Promise<ReadyProgram> } {
    const program = programs.get(name);
    if (!program) throw new Error(`there is no program ${name}`);
    const kept = prepared.get(name);
    const ready = kept?.task === task ? kept.ready : runs.prepare(program, task);
    prepared.set(name, { task, ready });
    return { program, ready };
  }

  function addFile(name: string, bytes: Uint8Array): void {
    const source = decodeSource(bytes, pageLanguage());
    if (source === undefined) throw new Error(say("error.binary", name));
    const language = guessLanguage(source, name);
    if (language === "other")
      throw new Error(say("error.other_language", commandLine(problem, language)));
    if (language) programs.set(name, { language, source, origin: "visitor" });
    else if (!/\.(?:ans|a|out)$/.test(name))
      tests.set(name.replace(/\.(?:in|txt)$/, ""), host.testFile(bytes));
  }

  return {
    programs: () => Array.from(programs.keys(), (name) => ({ name, promise: null })),
    tests: () => [...tests.keys()],
    edition: () => String(edition),

    add(files) {
      edition++;
      const faults = [...files].flatMap(([name, bytes]) => {
        try {
          addFile(name, bytes);
          return [];
        } catch (error) {
          return `${name}: ${messageOf(error)}`;
        }
      });
      return faults.length > 0
        ? Promise.reject(new Error(faults.slice(0, 3).join(" ")))
        : Promise.resolve();
    },

    async search(name, task) {
      const program = await prepare(name, task).ready;
      const options = { signal: task.signal, onProgress: () => undefined };
      const found = program.built
        ? await searchForFailure({ problem, minN: 0 }, { program }, options)
        : undefined;
      const grid = found?.failing ?? found?.unsteady ?? host.grid();
      if (grid && ![...tests.values()].includes(grid)) tests.set(String(tests.size + 1), grid);
    },

    async play(name, test, lane, task) {
      const grid = tests.get(test) ?? "";
      const { program, ready } = prepare(name, task);
      const { output, ending } = await (
        await ready
      ).play(grid, { signal: task.signal, shown: false, lane });
      const match = (await siteFiles(task)).engine.judge(problem, grid);
      match.receive(output);
      const conclusion = match.conclude(ending.cause);
      match.dispose();
      return {
        ...conclusion,
        score: null,
        message: "",
        test: grid,
        replay: () => runs.showOn(grid, program),
      };
    },
  };
}
