/** Runs a problem's programs for one task, and has src/brought rule on how they end. */
import { detailInWords } from "../../editor/wording.ts";
import { settingsOf, Workbench } from "../../editor/workbench.ts";
import { writesIn } from "../../runner/bouts/log.ts";
import {
  type Contender,
  type Fate,
  pending,
  type Script,
  type Side,
} from "../../runner/bouts/messages.ts";
import type { Outcome, Ring } from "../../runner/bouts/ring.ts";
import { concatenate } from "../../runner/bytes.ts";
import type { Diagnostic } from "../../runner/diagnostic.ts";
import { browserTimeLimit } from "../../runner/runner.ts";
import type { Task } from "../../runner/task.ts";
import { traceOf } from "../../runner/trace.ts";
import type { Brain, Draw, Gives, Package, Program, Replay, Ruling, Takes } from "../brain.ts";
import type { Problem } from "../problem.ts";
import { emptyReplay } from "../replay/session.ts";
import { say } from "../texts.ts";
import { type Foundry, type Ready, type Role } from "./foundry.ts";
import { nameOf } from "./paths.ts";

export interface TestData {
  name: string;
  input: string;
  answer: string;
  interactorArguments: readonly string[];
  validatorArguments: readonly string[];
  /** Why no solution can be judged on it. */
  objection?: Ruling;
}

export interface Played {
  replay: Replay;
  variables: string;
}

export interface Staging {
  lane?: number;
  traced?: boolean;
  /** As in `World`. */
  seed?: number;
}

export interface Tools {
  brain: Brain;
  foundry: Foundry;
  ring: Ring;
}

type Finish = Takes<"judge-solo">["finish"];

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const asJudge = settingsOf(false, {});

function inWords({ detail, line }: Fate): string {
  const [key = "", ...args] = detail.split("\t");
  const words =
    key.startsWith("detail.") && say(key) !== key ? say(key, ...args) : detailInWords(detail);
  return line ? say("at_line", String(line), words) : words;
}

export class Court {
  /** What the compilers and the runs have had to say, by path. */
  readonly diagnostics = new Map<string, Diagnostic[]>();
  readonly task: Task;

  readonly #tools: Tools;
  readonly #problem: Problem;
  readonly #package: Package;
  readonly #plan: Gives<"arrangements">;
  readonly #made = new Map<string, Promise<Ready>>();

  /** Throws if the problem's files make no sense as they stand. */
  constructor(tools: Tools, problem: Problem, task: Task) {
    if (problem.fault) throw new Error(problem.fault);
    this.#tools = tools;
    this.#problem = problem;
    this.#package = problem.package;
    this.#plan = tools.brain.ask("arrangements", problem.package.settings);
    this.task = task;
  }

  make(program: Program, role: Role): Promise<Ready> {
    let made = this.#made.get(program.path);
    if (made) return made;
    const { debug, files } = new Workbench();
    const settings = role === "solution" ? settingsOf(debug, files) : asJudge;
    made = this.#tools.foundry
      .make(this.#problem, program, role, settings, this.task)
      .then((ready) => {
        this.diagnostics.set(
          ready.path,
          ready.build.diagnostics.map((each) => ({
            ...each,
            message: detailInWords(each.message),
          })),
        );
        return ready;
      });
    this.#made.set(program.path, made);
    return made;
  }

  /** One of the package's, which may have to be generated. It is not yet vetted. */
  async load(test: Package["tests"][number]): Promise<TestData> {
    const read = (path: string) =>
      this.#tools.brain.ask("test-text", this.#problem.bytes(path) ?? new Uint8Array());
    const made = test.input
      ? { input: read(test.input) }
      : await this.generate(test.command, { n: 0, seed: 0 });
    const { name, interactorArguments, validatorArguments } = test;
    return { ...made, name, answer: read(test.answer), interactorArguments, validatorArguments };
  }

  async generate(line: string, draw: Draw, lane = 0): Promise<TestData> {
    const { brain } = this.#tools;
    const [name = "", ...words] = brain.ask("command-words", { line, draw });
    const { generators, tests } = this.#package;
    const generator = generators.find(({ path }) =>
      [nameOf(path), nameOf(path).replace(/\.[^.]*$/, "")].includes(nameOf(name)),
    );
    if (!generator)
      throw new Error(name ? say("error.no_such_generator", name) : say("error.no_generator"));
    const { finish, output } = await this.#solo(generator, words, { lane });
    return {
      name: [name, ...words].join(" "),
      input: brain.ask("test-text", output),
      answer: "",
      interactorArguments: tests.at(-1)?.interactorArguments ?? [],
      validatorArguments: [],
      objection:
        brain.ask("judge-solo", { role: "generator", finish, interactors: null }) ?? undefined,
    };
  }

  /** The test, with any validator's objection. */
  async vet(test: TestData, lane = 0): Promise<TestData> {
    const role = this.#package.layout === "kattis" ? "strict-validator" : "validator";
    let { objection } = test;
    for (const validator of this.#package.validators) {
      if (objection) break;
      const { finish } = await this.#solo(validator, test.validatorArguments, {
        lane,
        input: test.input,
      });
      objection =
        this.#tools.brain.ask("judge-solo", { role, finish, interactors: null }) ?? undefined;
    }
    return { ...test, objection };
  }

  /** A script is play by hand, which has no verdict while the interactor wants more. */
  async play(test: TestData, player: Ready | Script, staging: Staging = {}): Promise<Played> {
    const { brain } = this.#tools;
    const { settings, checker } = this.#package;
    const { scratch } = this.#plan;
    const isHand = "pieces" in player;
    const about = {
      ...emptyReplay,
      title: this.#problem.title,
      testName: test.name,
      test: test.input,
      player: isHand ? "" : nameOf(player.path),
    };
    if (test.objection) return { replay: { ...about, ...test.objection }, variables: "" };

    const judge = await this.make(this.#package.interactor, "interactor");
    const files = new Map(
      [scratch.output, scratch.message, scratch.score].map((path) => [path, new Uint8Array()]),
    );
    files
      .set(scratch.input, encoder.encode(test.input))
      .set(scratch.answer, encoder.encode(test.answer));
    const outcome = await this.#stage(
      { ready: judge, words: [...this.#plan.arguments, ...test.interactorArguments], files },
      player,
      staging,
    );
    const { fates, log } = outcome;
    const judges = staging.traced ? await this.#lines(judge, outcome, "judge") : undefined;
    const solutions =
      staging.traced && !isHand ? await this.#lines(player, outcome, "solution") : undefined;
    const textAt = (path: string) => decoder.decode(outcome.files.get(path)?.subarray(-65536));
    const bout = {
      feedback: textAt(scratch.message),
      score: textAt(scratch.score),
      judge: this.#finish(fates.judge, judge),
      solution: isHand ? this.#finish(pending, judge) : this.#finish(fates.solution, player),
    };
    const { ruling, ...record } = brain.ask("judge", {
      convention: settings.convention,
      bout,
      log,
    });

    let last: Partial<Ruling> = isHand && fates.judge.cause === "pending" ? {} : ruling;
    if (checker && settings.convention === "testlib" && last.verdict === "accepted") {
      const { finish } = await this.#solo(checker, this.#plan.arguments, {
        lane: staging.lane,
        files: outcome.files,
      });
      last = brain.ask("judge-solo", { role: "checker", finish, interactors: ruling }) ?? ruling;
    }
    return {
      replay: {
        ...about,
        ...record,
        ...last,
        judgeLines: judges?.lines ?? null,
        solutionLines: solutions?.lines ?? null,
      },
      variables: solutions?.variables ?? "",
    };
  }

  /** Also gives a fate the line at which its program stopped. */
  async #lines({ path, build }: Ready, { seen, fates }: Outcome, side: Side) {
    if ("ending" in build) return undefined;
    const fate = fates[side];
    const hasFailed = fate.cause !== "exited" && fate.cause !== "pending";
    // A solution's last step is about its last query, unless it went wrong after that.
    const sightings = seen[side].sightings.filter(
      ({ last }) => !last || hasFailed || side === "judge",
    );
    const { trace, variables, lastLine } = await traceOf({ ...seen[side], sightings }, (stacks) =>
      build.resolve(stacks, this.task.signal),
    );
    if (fate.cause === "crashed" && lastLine > 0) fate.line = lastLine;
    return { lines: { path, trace }, variables };
  }

  #finish(fate: Fate, { megabytes }: Ready): Finish {
    const status =
      fate.cause === "crashed" ? /^exit code (-?\d+)$/.exec(fate.detail)?.[1] : undefined;
    if (status !== undefined)
      return { cause: "exited", status: Number(status) & 255, detail: "", lastWords: "" };
    const size =
      fate.cause === "memory-limit"
        ? megabytes
        : fate.cause === "output-flood"
          ? this.#plan.outputMegabytes
          : undefined;
    return {
      cause: fate.cause,
      status: 0,
      detail: size === undefined ? inWords(fate) : `${size} MB`,
      lastWords: "",
    };
  }

  async #solo(
    program: Program,
    words: readonly string[],
    given: { lane?: number; input?: string; files?: Contender["files"] },
  ) {
    const { lane, input = "", files = new Map<string, Uint8Array>() } = given;
    const ready = await this.make(program, "helper");
    const script = { pieces: input ? [encoder.encode(input)] : [], closed: true };
    const { log, fates } = await this.#stage({ ready, words, files }, script, { lane });
    const lastWords = decoder.decode(concatenate(writesIn(log, "judge", "stderr")).subarray(-4096));
    return {
      finish: { ...this.#finish(fates.judge, ready), lastWords },
      output: concatenate(writesIn(log, "judge", "stdout")),
    };
  }

  /** A program that did not build has that for its fate, and nothing runs. */
  async #stage(
    judge: { ready: Ready; words: readonly string[]; files: Contender["files"] },
    player: Ready | Script,
    { lane = 0, traced = false, seed = Date.now() }: Staging,
  ): Promise<Outcome> {
    const contender = (
      { path, build, megabytes }: Ready,
      milliseconds: number,
      words: readonly string[] = [],
      files = new Map<string, Uint8Array>(),
    ) =>
      "ending" in build
        ? build.ending
        : {
            executable: build.executable,
            words: [nameOf(path), ...words],
            files,
            megabytes,
            seconds: browserTimeLimit(milliseconds),
          };
    const first = contender(
      judge.ready,
      this.#plan.judgesMilliseconds / 2,
      judge.words,
      judge.files,
    );
    const second =
      "pieces" in player ? player : contender(player, this.#package.settings.milliseconds);
    if ("cause" in first || "cause" in second) {
      const fates = {
        judge: "cause" in first ? first : pending,
        solution: "cause" in second ? second : pending,
      };
      const unseen = { stacks: [], sightings: [] };
      return {
        log: new Uint8Array(),
        fates,
        seen: { judge: unseen, solution: unseen },
        files: new Map(),
      };
    }
    const { approvals, outputMegabytes } = this.#plan;
    const card = {
      judge: first,
      solution: second,
      approvals,
      outputLimitBytes: outputMegabytes * 2 ** 20,
      seed,
      traced,
    };
    this.task.onProgress({ stage: "run" });
    return this.#tools.ring.stage(card, lane, this.task.signal);
  }
}
