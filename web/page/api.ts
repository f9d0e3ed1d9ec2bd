/** `window.gridprobe`, as docs/playground.md describes it. */
import type { Language as SourceLanguage, ScriptOptions, StepReport } from "../editor/host.ts";
import type { Address } from "./address.ts";
import type { Brought } from "./brought.ts";
import type { Status } from "./core.ts";
import type { Language } from "./language.ts";
import type { OwnCode } from "./own-code.ts";
import type { Shell } from "./shell.ts";

export interface Page {
  shell: Shell;
  address: Address;
  language: Language;
  ownCode: OwnCode;
  brought: Brought;
}

type Reported = "problem" | "n" | "m" | "solver" | "game" | "games" | "step" | "queries" | "limit";
export interface State extends Pick<Status, Reported | "view" | "playing" | "verdict" | "message"> {
  grid: string;
  stack: StepReport["stack"];
  variables: Record<string, string>;
  note: string;
  phase: string;
  marks: number;
  framesDrawn: number;
  memoryBytes: number;
  /** Why the address bar's link did not open. The other fields then describe no link. */
  error: string | null;
}

export interface Api {
  ready: Promise<void>;
  load(link: string): Promise<State>;
  openProblem(problem: { files: Readonly<Record<string, string>> }): Promise<State>;
  seek(step: number): State;
  state(): State;
  link(): Promise<string>;
  runSource(language: SourceLanguage, source: string, options?: ScriptOptions): Promise<State>;
}

declare global {
  interface Window {
    gridprobe: Api;
  }
}

function stateOf({ shell, address, ownCode, brought: { studio } }: Page): State {
  const { problem, n, m, solver, game, games, step, queries, limit } = shell.status;
  const { view, playing, verdict, message } = shell.status;
  const { stack, note, phase, marks } = shell.core.read("step");
  return {
    ...{ problem, n, m, grid: shell.core.read("grid"), solver, game, games, step, queries, limit },
    ...{ view, playing, verdict, message, error: address.error },
    ...{ stack, variables: ownCode.variables, note, phase, marks },
    framesDrawn: shell.painter.framesDrawn,
    memoryBytes: shell.core.memoryBytes,
    ...studio?.state(),
    ...studio?.particulars(),
  };
}

function insist(error: string | null): void {
  if (error !== null) throw new Error(error);
}

export function createApi(starting: Promise<Page>): Api {
  let started: Page | undefined;
  const now = (): Page => {
    if (!started) throw new Error("gridprobe is still loading: await gridprobe.ready first.");
    return started;
  };
  const ready = starting.then((page) => void (started = page));

  return {
    ready,
    async load(link) {
      await ready;
      insist(await now().brought.openLink(link));
      await now().language.applied;
      now().shell.painter.draw();
      return stateOf(now());
    },
    async openProblem({ files }) {
      await ready;
      await (await now().brought.load()).openProblem(files);
      return stateOf(now());
    },
    seek(step) {
      insist(now().shell.seek(step, now().brought.studio));
      return stateOf(now());
    },
    state: () => stateOf(now()),
    async link() {
      await ready;
      return now().shell.link(now().brought.studio?.state().fragment);
    },
    async runSource(language, source, options = {}) {
      await ready;
      await (now().brought.studio ?? now().ownCode).runSource(language, source, options);
      return stateOf(now());
    },
  };
}
