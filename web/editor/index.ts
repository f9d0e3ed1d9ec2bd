/** Everything the page needs for users' own code. It is loaded on first use. */
import "./editor.css";

import { arenaOf } from "./arena.ts";
import type { Arena, Editor, EditorHost } from "./host.ts";
import { askForLeastSize } from "./least-size-dialog.ts";
import { Panel } from "./panel.ts";
import { Runs } from "./runs.ts";
import { type Player, searchInDialog } from "./search-dialog.ts";

/** Fills `container`, which needs a definite height. */
export function createEditor(container: HTMLElement, host: EditorHost): Editor {
  const runs = new Runs(host);
  const arenas = new Map<string, Arena>();
  const panel = new Panel(container, runs);

  /** The visitor's own code is tested as it stands now, which may not be as it last ran. */
  const player = (): Player => {
    const program = host.program()?.program;
    if (!program) return { solver: host.status().solver };
    return program.origin === "visitor" ? panel.withLatestEdits(program) : program;
  };

  return {
    follow(status, before) {
      runs.follow(status, before);
      panel.follow(status, before);
    },
    followStep: () => panel.followStep(),
    variables: () =>
      Object.fromEntries(panel.debugger.variables().map(({ name, text }) => [name, text])),
    focus: () => panel.focus(),
    showSourceOfRun: () => panel.showSourceOfRun(),
    take: (source) => panel.take(source),
    showExample: (source) => panel.showExample(source),
    run: (program, options) => runs.runForScript(program, options),
    replay: () => runs.replay(),
    stop: () => runs.stop(),
    arena() {
      const { problem } = host.status();
      const arena = arenas.get(problem) ?? arenaOf(runs, problem);
      arenas.set(problem, arena);
      return arena;
    },
    findFailingGrid: () => searchInDialog(runs, player()),
    async findLargerFailingGrid() {
      const minN = await askForLeastSize(host.status());
      if (minN !== undefined) await searchInDialog(runs, player(), minN);
    },
  };
}
