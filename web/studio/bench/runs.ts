/** Plays solutions, or the visitor's own lines, on the test on show. What comes of it is the scene. */
import type { ScriptOptions, Source } from "../../editor/host.ts";
import { say as sayEditor } from "../../editor/texts.ts";
import { checkFiles, settingsOf } from "../../editor/workbench.ts";
import type { Task } from "../../runner/task.ts";
import type { Draw, Replay } from "../brain.ts";
import type { Frame } from "../frame.ts";
import type { Problem } from "../problem.ts";
import { emptyReplay, type Session } from "../replay/session.ts";
import { say } from "../texts.ts";
import { Court, type Played, type TestData, type Tools } from "./court.ts";
import type { Ready } from "./foundry.ts";
import { endOfInput } from "./hand-view.ts";
import type { Tasks } from "./tasks.ts";

interface Parts {
  session: Session;
  frame: Frame;
}

export class Runs {
  /** What was last run here, which then plays each new test. Nothing from a link is, until asked. */
  player: ((court: Court) => Promise<Ready>) | undefined;
  /** As in `World`, for play by hand. */
  seed = Date.now();
  onCourtClosed: (court: Court) => void = () => undefined;

  readonly #problem: Problem;
  readonly #parts: Parts;
  readonly #tools: Tools;
  readonly #tasks: Tasks;

  constructor(problem: Problem, parts: Parts, tools: Tools, tasks: Tasks) {
    this.#problem = problem;
    this.#parts = parts;
    this.#tools = tools;
    this.#tasks = tasks;
  }

  run(solution: string | undefined): void {
    this.player = this.solutionAt(solution);
    this.start((court) => this.#playOnShow(court));
  }

  get replay(): Replay {
    return this.#parts.session.scene.replay;
  }

  get test() {
    return this.#problem.package.tests.find(({ name }) => name === this.replay.testName);
  }

  async runSource(source: Source, { debug = false, files = {} }: ScriptOptions): Promise<void> {
    if (!["cpp", "python"].includes(source.language))
      throw new Error(sayEditor("error.language", source.language));
    checkFiles(files);
    this.player = ({ task }) =>
      this.#tools.foundry.makeLoose(this.#problem, source, settingsOf(debug, files), task);
    await this.#tasks.run((task) => this.#inCourt(task, (court) => this.#playOnShow(court)));
  }

  /** With no run. `text` is for a test that is no file. */
  showTest(testName: string, text?: string, reading = this.#parts.session.scene.reading): void {
    const { session } = this.#parts;
    const bytes = this.#problem.bytes(
      this.#problem.package.tests.find(({ name }) => name === testName)?.input ?? "",
    );
    const test = text ?? (bytes ? session.brain.ask("test-text", bytes) : "");
    session.change({
      replay: { ...emptyReplay, title: this.#problem.title, testName, test },
      reading,
      step: 0,
      recorded: false,
      variables: "",
      hand: null,
      showsTest: session.scene.showsTest || session.scene.hand !== null,
    });
  }

  chooseTest(name: string, runs: boolean): void {
    const wasByHand = this.#parts.session.scene.hand !== null && !this.player;
    const isGenerated = !this.#problem.package.tests.some((test) => test.name === name);
    this.#tasks.stop();
    this.showTest(name, isGenerated ? this.replay.test : undefined);
    if (runs && wasByHand) this.playByHand([]);
    else if (runs && this.player) this.start((court) => this.#playOnShow(court));
  }

  solutionAt(path: string | undefined): (court: Court) => Promise<Ready> {
    return (court) => {
      const submission = this.#problem.package.submissions.find(
        ({ program }) => program.path === path,
      );
      return submission
        ? court.make(submission.program, "solution")
        : Promise.reject(new Error(say("error.no_solution")));
    };
  }

  start(work: (court: Court) => Promise<unknown>): void {
    this.#tasks.start((task) => this.#inCourt(task, work));
  }

  /** A run that fails opens where it does. */
  show({ replay, variables }: Played, hand: readonly string[] | null = null): void {
    const { session, frame } = this.#parts;
    const step = replay.verdict === "accepted" && !hand ? 0 : Infinity;
    session.change({
      replay,
      variables,
      step,
      hand,
      recorded: false,
      ...(session.scene.hand && !hand ? { showsTest: true } : {}),
    });
    if (replay.verdict !== "compile-error") frame.turnTo("run");
  }

  /** The interactor is run anew on all the lines, so that Undo and a reload need nothing else. */
  playByHand(lines: readonly string[]): void {
    const { session } = this.#parts;
    const before =
      session.scene.hand && lines.length > session.scene.hand.length ? this.replay.transcript : "";
    this.player = undefined;
    // A new game starts with its test hidden, and nothing of the run before it.
    if (lines.length === 0 && !session.scene.hand)
      this.showTest(this.replay.testName, this.replay.test);
    session.change({ hand: lines, ...(session.scene.hand ? {} : { showsTest: false }) });
    this.start(async (court) => {
      const pieces = lines
        .filter((line) => line !== endOfInput)
        .map((line) => new TextEncoder().encode(`${line}\n`));
      const script = { pieces, closed: lines.includes(endOfInput) };
      const played = await court.play(await this.#testOnShow(court), script, {
        traced: true,
        seed: this.seed,
      });
      court.task.signal.throwIfAborted();
      this.show(played, lines);
      const spoken = (transcript: string) => transcript.replace(/^[%#].*\n/gm, "");
      return spoken(played.replay.transcript).startsWith(spoken(before))
        ? ""
        : say("hand.unsteady");
    });
  }

  async generate(court: Court, draw: Draw): Promise<void> {
    const test = await court.generate(this.#problem.package.settings.generator, draw);
    court.task.signal.throwIfAborted();
    if (test.objection) throw new Error(test.objection.message);
    this.showTest(test.name, test.input);
    this.#parts.frame.turnTo("run");
    await this.#playOnShow(court);
  }

  async #inCourt(task: Task, work: (court: Court) => Promise<unknown>): Promise<unknown> {
    const court = new Court(this.#tools, this.#problem, task);
    if (!this.#problem.isKept) await this.#problem.keep();
    try {
      return await work(court);
    } finally {
      this.#tools.ring.narrow();
      this.onCourtClosed(court);
    }
  }

  async #testOnShow(court: Court): Promise<TestData> {
    const { testName: name, test: input } = this.replay;
    if (name === "") throw new Error(say("error.no_test"));
    const interactorArguments = this.#problem.package.tests.at(-1)?.interactorArguments ?? [];
    return court.vet(
      this.test
        ? await court.load(this.test)
        : { name, input, answer: "", interactorArguments, validatorArguments: [] },
    );
  }

  async #playOnShow(court: Court): Promise<void> {
    const solution = await this.player?.(court);
    const played =
      solution && (await court.play(await this.#testOnShow(court), solution, { traced: true }));
    court.task.signal.throwIfAborted();
    if (played) this.show(played);
  }
}
