/** Programs against tests, on a problem of ours or a brought one. */
import { zipSync } from "fflate";

import { button, element, offerIn, pickFiles, save } from "../../common/dom.ts";
import type { Arena } from "../../editor/host.ts";
import { openSheet } from "../../page/dialogs/sheet.ts";
import type { Shell } from "../../page/shell.ts";
import type { Task } from "../../runner/task.ts";
import { Tasks } from "../bench/tasks.ts";
import type { Brain } from "../brain.ts";
import { refill } from "../controls.ts";
import type { Offer } from "../host.ts";
import { readOffer } from "../intake.ts";
import { inLanes } from "../lanes.ts";
import "../studio.css";
import { say } from "../texts.ts";
import { Scoreboard } from "./scoreboard.ts";
import "./table.css";

/** With no tests it searches for them, for each program that those found so far do not fail. */
async function fill(arena: Arena, board: Scoreboard, tasks: Tasks, task: Task): Promise<void> {
  const programs = arena.programs().map(({ name }) => name);
  if (programs.length === 0) throw new Error(say("table.empty"));
  const playAll = async (program: string) => {
    const tests = arena.tests().filter((test) => !board.cells.get(program)?.has(test));
    tasks.narrate(say("table.playing", program));
    await inLanes(tests.length, async (index, lane) => {
      const test = tests[index] ?? "";
      board.note(program, test, await arena.play(program, test, lane, task));
    });
    board.show();
  };
  board.cells.clear();
  board.show();
  for (const program of arena.tests().length === 0 ? programs : []) {
    await playAll(program);
    if (
      [...(board.cells.get(program)?.values() ?? [])].some(({ verdict }) => verdict !== "accepted")
    )
      continue;
    tasks.narrate(say("table.searching", program));
    await arena.search(program, task);
  }
  for (const program of programs) await playAll(program);
}

export function openTable(shell: Shell, brain: Brain, arena: Arena, offer: Offer = []): void {
  document.querySelector<HTMLDialogElement>("dialog.table")?.close();
  const strip = element("div", { className: "notice" });
  const actions = element("div", { className: "actions" });
  const tasks = new Tasks(strip);
  const board = new Scoreboard(brain, arena, () => dialog.close());
  const add = (files: Offer) =>
    tasks.start(async () => {
      await arena.add((await readOffer(brain, files)).files);
      board.show();
    });

  const saveTests = (covering: readonly number[]) => {
    const names = arena.tests().filter((_, index) => covering.includes(index));
    const files = names.map(
      (name) =>
        [`${name.replaceAll("/", "-")}.in`, new TextEncoder().encode(board.textOf(name))] as const,
    );
    save(new File([zipSync(Object.fromEntries(files)).slice()], "tests.zip"));
  };
  tasks.onBusy = () => {
    const table = board.table();
    const { csv, covering } = brain.ask("digest", table);
    const offered = (control: HTMLButtonElement, isUseful: boolean) =>
      Object.assign(control, { disabled: tasks.isBusy || !isUseful });
    refill(
      actions,
      offered(
        button(say("table.add"), () => pickFiles("many", add)),
        true,
      ),
      offered(
        button(say("table.keep"), () => saveTests(covering)),
        covering.length > 0,
      ),
      offered(
        button(say("table.csv"), () => save(new File([csv], "table.csv", { type: "text/csv" }))),
        table.programs.length > 0,
      ),
      button(
        say(tasks.isBusy ? "stop" : "table.run"),
        () =>
          tasks.isBusy ? tasks.stop() : tasks.start((task) => fill(arena, board, tasks, task)),
        !tasks.isBusy,
      ),
    );
  };
  tasks.onBusy();
  board.show();

  const dialog = openSheet(
    shell,
    say("table"),
    element("p", { className: "muted" }, say("table.about")),
    board.element,
    strip,
    actions,
  );
  dialog.classList.add("studio", "table");
  dialog.addEventListener("close", () => tasks.stop());
  dialog.ondrop = (event) => {
    event.preventDefault();
    event.stopPropagation();
    add(offerIn(event.dataTransfer));
  };
  if (offer.length > 0) add(offer);
}
