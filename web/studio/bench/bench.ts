/** Where a brought problem is edited and run. A replay alone has no bench, and never fetches this. */
import play from "lucide-static/icons/play.svg?raw";
import square from "lucide-static/icons/square.svg?raw";

import { save } from "../../common/dom.ts";
import type { Arena, ScriptOptions, Source } from "../../editor/host.ts";
import { say as sayEditor } from "../../editor/texts.ts";
import { Variables } from "../../editor/variables.ts";
import type { Shell } from "../../page/shell.ts";
import { toast } from "../../page/toast.ts";
import { Ring } from "../../runner/bouts/ring.ts";
import type { Settings } from "../brain.ts";
import { labelledButton, refill } from "../controls.ts";
import type { Frame } from "../frame.ts";
import { readOffer } from "../intake.ts";
import type { Problem } from "../problem.ts";
import type { ReplayView } from "../replay/replay-view.ts";
import type { Scene, Session } from "../replay/session.ts";
import { openTable } from "../table/dialog.ts";
import { say } from "../texts.ts";
import { arenaOf } from "./arena.ts";
import "./bench.css";
import { Archivist } from "./archivist.ts";
import { Court, type Tools } from "./court.ts";
import { FilesView } from "./files-view.ts";
import { sourcesOf, zipOf } from "./filing.ts";
import { findFailure, findTest, type Staff } from "./finder.ts";
import { Foundry } from "./foundry.ts";
import { HandView } from "./hand-view.ts";
import { Runs } from "./runs.ts";
import { SetupView } from "./setup-view.ts";
import { Tasks } from "./tasks.ts";
import { askForTestlib } from "./testlib-dialog.ts";

/** What the bench adds to the scene, whose replay names the test. */
export interface Selection {
  solution?: string;
  file?: string;
  /** As in `World`, for play by hand. */
  seed?: number;
}

export interface Parts {
  shell: Shell;
  session: Session;
  view: ReplayView;
  frame: Frame;
}

/** The compiler and the workers serve one problem after another. */
let tools: Tools | undefined;

export class Bench {
  readonly problem: Problem;
  onChange: () => void = () => undefined;

  readonly #parts: Parts;
  readonly #tools: Tools;
  readonly #tasks: Tasks;
  readonly #runs: Runs;
  readonly #staff: Staff;
  readonly #archivist: Archivist;
  readonly #files: FilesView;
  readonly #setup: SetupView;
  readonly #hand: HandView;
  readonly #arena: Arena;
  readonly #closing = new AbortController();
  #solution: string;
  #variables = new Variables("");

  /** With a `selection`, the scene on show is already of this problem. */
  constructor(problem: Problem, parts: Parts, selection?: Selection) {
    const { shell, session, view, frame } = parts;
    const { brain, scene } = session;
    this.problem = problem;
    this.#parts = parts;
    this.#tools = tools ??= {
      brain,
      foundry: new Foundry(() => askForTestlib(shell)),
      ring: new Ring(() => toast(sayEditor("stranded"))),
    };
    this.#solution =
      selection?.solution ?? (selection ? scene.replay.solutionLines?.path : undefined) ?? "";
    this.#tasks = new Tasks(frame.notice);
    this.#tasks.onBusy = () => this.#closing.signal.aborted || this.#showAction();
    this.#runs = new Runs(problem, parts, this.#tools, this.#tasks);
    this.#runs.seed = selection?.seed ?? this.#runs.seed;
    this.#runs.onCourtClosed = (court) =>
      this.#closing.signal.aborted || this.#showDiagnostics(court);
    this.#archivist = new Archivist(problem, this.#tools, this.#tasks, {
      open: (path) => this.#openFile(path),
      chooseTest: (name) => this.#runs.chooseTest(name, false),
      chooseSolution: (path) => this.#chooseSolution(path),
    });
    this.#staff = {
      brain,
      problem,
      runs: this.#runs,
      tasks: this.#tasks,
      archivist: this.#archivist,
      closing: this.#closing.signal,
    };
    this.#hand = new HandView(view.prompt, session, (lines) => this.#runs.playByHand(lines));
    this.#files = this.#filesView();
    this.#setup = this.#setupView();
    this.#arena = arenaOf(problem, {
      courtFor: (task) => new Court(this.#tools, problem, task),
      add: (files) => this.#archivist.add(files),
      search: (court, path) => findTest(this.#staff, court, path),
      replay: (test, path) => {
        this.#chooseSolution(path);
        this.#runs.player = this.#runs.solutionAt(path);
        this.#runs.chooseTest(test, true);
      },
    });
    frame.files.replaceChildren(...this.#files.elements);
    view.story.onLine = (side) => this.#openFile(session.scene.replay[`${side}Lines`]?.path);
    problem.onChange = (path, isFromHere) => this.#followFile(path, isFromHere);
    session.listen((before) => this.#followScene(before), this.#closing.signal);
    if (problem.isKept) void problem.keep();

    if (!selection) session.change({ showsTest: true });
    if (!selection)
      this.#runs.showTest(
        problem.package.tests[0]?.name ?? "",
        undefined,
        problem.package.settings.reading,
      );
    this.#files.open(
      selection?.file ??
        (this.#submission?.program ?? problem.package.interactor).sources[0] ??
        problem.paths[0] ??
        "",
    );
    this.#followScene();
    this.#tasks.tell(problem.isKept || !selection ? "" : say("notice.from_link"));
  }

  /** Absent until the browser keeps the problem. */
  place(): (Selection & { problem: string }) | undefined {
    if (!this.problem.isKept) return undefined;
    return {
      problem: this.problem.id,
      solution: this.#solution,
      file: this.#files.path,
      seed: this.#runs.seed,
    };
  }

  sources = () => sourcesOf(this.problem);
  add = (files: ReadonlyMap<string, Uint8Array>) => this.#archivist.add(files);
  stop = () => this.#tasks.stop();

  close(): void {
    const { view, frame } = this.#parts;
    this.#closing.abort();
    this.#tasks.stop();
    this.problem.onChange = () => undefined;
    view.story.onLine = undefined;
    for (const part of [view.prompt, frame.action, frame.notice, frame.setup, frame.files])
      part.replaceChildren();
  }

  /** For a new language. */
  rebuild(): void {
    this.#setup.show(this.#runs.replay.testName, this.#submission?.program.path ?? "");
    this.#files.rebuild();
    this.#hand.show();
    this.#showAction();
  }

  keepReading(reading: Settings["reading"]): void {
    if (this.problem.isKept && !this.problem.fault) this.problem.configure({ reading });
  }

  run(): void {
    this.#runs.run(this.#submission?.program.path);
  }

  runSource(source: Source, options: ScriptOptions): Promise<void> {
    return this.#runs.runSource(source, options);
  }

  get #submission() {
    const { submissions } = this.problem.package;
    return (
      submissions.find(
        ({ program }) => program.path === this.#solution || program.sources[0] === this.#solution,
      ) ?? submissions[0]
    );
  }

  #filesView(): FilesView {
    const { view } = this.#parts;
    const sideOf = (path: string) =>
      (["solution", "judge"] as const).find(
        (side) => this.#runs.replay[`${side}Lines`]?.path === path,
      );
    return new FilesView(this.problem, {
      featured: () => {
        const { interactor, checker, generators, validators } = this.problem.package;
        const programs = [
          this.#submission?.program,
          interactor,
          checker,
          generators[0],
          validators[0],
        ];
        return [
          ...programs.flatMap((program) => program?.sources[0] ?? []),
          this.#runs.test?.input ?? "",
        ];
      },
      lights: (path) => {
        const side = sideOf(path);
        const isEnd = this.#parts.session.scene.step === this.#runs.replay.queries;
        const faulty =
          isEnd &&
          (side === "judge"
            ? this.#runs.replay.verdict === "judge-error"
            : view.view.solution.site === this.#runs.replay.queries);
        return {
          lit: side ? view.view[side].stack.map(({ line }) => line) : [],
          faulty,
          counts: [],
        };
      },
      variables: (path) => {
        const { site } = view.view.solution;
        return sideOf(path) === "solution" && site !== null ? this.#variables.at(site) : [];
      },
      create: () => this.#archivist.create(),
      rename: (path) => this.#archivist.rename(path),
      remove: (path) => this.#archivist.remove(path),
    });
  }

  #setupView(): SetupView {
    const { shell, session, frame } = this.#parts;
    return new SetupView(frame.setup, this.problem, {
      chooseTest: (name) => this.#runs.chooseTest(name, true),
      newTest: () => this.#archivist.newTest(this.#runs.replay.test),
      generate: (draw) => this.#runs.start((court) => this.#runs.generate(court, draw)),
      chooseSolution: (path) => this.#chooseSolution(path),
      newSolution: (extension) => this.#archivist.newSolution(extension),
      add: (offer) =>
        void readOffer(session.brain, offer)
          .then(({ files }) => this.add(files))
          .catch((error: unknown) => this.#tasks.tell((error as Error).message, "error")),
      playByHand: () => {
        this.#runs.seed = Date.now();
        this.#runs.playByHand([]);
        frame.turnTo("run");
        this.#hand.focus();
      },
      findFailure: () =>
        this.#runs.start((court) =>
          findFailure(this.#staff, court, this.#submission?.program.path),
        ),
      tabulate: () => {
        this.stop();
        openTable(shell, session.brain, this.#arena);
      },
      chooseProblem: () => shell.perform("own-problem"),
      download: () =>
        this.#tasks.start(() => Promise.resolve(zipOf(session.brain, this.problem)).then(save)),
    });
  }

  #showAction(): void {
    const { isBusy } = this.#tasks;
    refill(
      this.#parts.frame.action,
      labelledButton(
        isBusy ? square : play,
        say(isBusy ? "stop" : "run"),
        () => (isBusy ? this.stop() : this.run()),
        !isBusy,
      ),
    );
  }

  #openFile(path: string | undefined): void {
    if (path === undefined || !this.problem.bytes(path)) return;
    this.#files.open(path);
    this.#parts.frame.turnTo("files");
    this.onChange();
  }

  #followScene(before?: Scene): void {
    const { replay, variables, hand } = this.#parts.session.scene;
    if (replay !== before?.replay) {
      this.#variables = new Variables(variables);
      this.rebuild();
    } else if (hand !== before.hand) {
      this.#hand.show();
    }
    this.#files.followStep();
  }

  /** A verdict belongs to the files that earned it, and goes when one of them changes. */
  #followFile(path: string, isFromHere: boolean): void {
    const { problem } = this;
    const { session } = this.#parts;
    const { interactor, checker, validators, settingsPath, settings } = problem.package;
    const isTyped = isFromHere && path === this.#files.path && problem.bytes(path) !== undefined;
    const programs = [
      interactor,
      checker,
      ...validators,
      session.scene.hand ? undefined : this.#submission?.program,
    ];
    const matters =
      /\.h\w*$|^problem\./.test(path) ||
      programs.some((program) => program?.sources.includes(path));
    this.#files.diagnostics = new Map(
      [...this.#files.diagnostics].filter(([each]) => each !== path),
    );
    if (path !== "" && path === this.#runs.test?.input) {
      this.#runs.showTest(this.#runs.replay.testName);
    } else if (matters && (this.#runs.replay.verdict !== null || this.#runs.replay.judgeLines)) {
      this.stop();
      session.change({
        replay: {
          ...this.#runs.replay,
          verdict: null,
          score: null,
          message: say("verdict.stale"),
          solutionLines: null,
          judgeLines: null,
        },
      });
    } else if (
      path === settingsPath &&
      JSON.stringify(settings.reading) !== JSON.stringify(session.scene.reading)
    ) {
      session.change({ reading: settings.reading });
    }
    if (!isTyped)
      this.#files.open(
        problem.bytes(this.#files.path)
          ? this.#files.path
          : (interactor.sources[0] ?? problem.paths[0] ?? ""),
      );
    if (!isTyped || /\.(?:yaml|xml)$/.test(path))
      this.#setup.whenAtRest(() => this.#closing.signal.aborted || this.rebuild());
    this.onChange();
  }

  #chooseSolution(path: string): void {
    this.stop();
    this.#solution = path;
    this.#runs.player = undefined;
    this.#files.open(this.#submission?.program.sources[0] ?? this.#files.path);
    this.#runs.showTest(this.#runs.replay.testName, this.#runs.replay.test);
  }

  #showDiagnostics({ diagnostics }: Court): void {
    const [broken] =
      [...diagnostics].find(([, each]) => each.some(({ severity }) => severity === "error")) ?? [];
    this.#files.diagnostics = diagnostics;
    this.#files.open(broken ?? this.#files.path);
  }
}
