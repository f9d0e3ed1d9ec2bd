/** Two blocking programs on one thread. Whichever way they take turns, one `Clerk` records it. */
import { concatenate } from "../bytes.ts";
import type { Ending } from "../capture.ts";
import { jspi } from "../jspi.ts";
import type { Streams, World } from "../streams.ts";
import type { Clerk } from "./clerk.ts";
import { Encore } from "./encore.ts";
import {
  type BoutJob,
  browserLimit,
  type Contender,
  type Fate,
  pending,
  type Script,
  type Side,
} from "./messages.ts";
import { Party, type Post } from "./party.ts";
import { Pipe } from "../pipe.ts";

/** A program that is loaded. */
export interface Performer {
  /** For streams that never wait. */
  runNow(streams: Streams, world: World): Ending;
  run(streams: Streams, world: World): Promise<Ending>;
}

const idle: Fate = { cause: "idle", detail: "" };

export class Bout {
  /** The judge's, as it has left them. */
  files: World["files"];

  readonly #job: BoutJob;
  readonly #clerk: Clerk;
  readonly #judge: Performer;
  /** By who reads them. */
  readonly #pipes = { judge: new Pipe(), solution: new Pipe() };

  constructor(job: BoutJob, clerk: Clerk, judge: Performer) {
    this.#job = job;
    this.#clerk = clerk;
    this.#judge = judge;
    this.files = job.judge.files;
  }

  playScript({ pieces, closed }: Script): void {
    const lines = pieces.values();
    const party = new Party(
      this.#postOf("judge", this.#job.judge, () => {
        const input = this.#pipes.judge;
        while (!input.isReadable) {
          const { value: line } = lines.next();
          if (!line && !closed) party.stop(pending);
          if (line) this.#clerk.hear("solution", line);
          input.push(line ?? new Uint8Array());
          input.closed = !line;
        }
      }),
    );
    this.#clerk.turnTo("judge");
    party.end(this.#judge.runNow(party, this.#judgesWorld(this.#job.seed)));
  }

  async play(contender: Contender, solution: Performer): Promise<void> {
    await (jspi
      ? this.#takeTurns(contender, solution)
      : this.#playWithEncores(contender, solution));
  }

  #postOf(side: Side, { seconds }: Contender, onStarved: Post["onStarved"]): Post {
    const output = this.#pipes[side === "judge" ? "solution" : "judge"];
    return { side, clerk: this.#clerk, seconds, input: this.#pipes[side], output, onStarved };
  }

  #judgesWorld(seed?: number): World {
    const { words, files } = this.#job.judge;
    this.files = new Map([...files].map(([path, bytes]) => [path, bytes.slice()]));
    return { words, files: this.files, seed };
  }

  /** What becomes of a side that wants input, when the other has run for as long as it can. */
  #verdictOnStarved(side: Side): Fate | "end of input" {
    const { judge, solution } = this.#clerk.fates;
    if (side === "judge") {
      // A solution's failure does not end the judge's input: see src/brought/run/ruling.hpp.
      return !solution || solution.cause === "idle"
        ? idle
        : solution.cause === "exited"
          ? "end of input"
          : pending;
    }
    if (!judge || judge.cause === "idle") return idle;
    return this.#approves(judge) ? "end of input" : pending;
  }

  #approves({ cause, detail }: Fate): boolean {
    return this.#job.approvals.some((status) =>
      status === 0 ? cause === "exited" : detail === `exit code ${status}`,
    );
  }

  #starve(side: Side, party: Party): void {
    const outcome = this.#verdictOnStarved(side);
    if (outcome === "end of input") this.#pipes[side].closed = true;
    else party.stop(outcome);
  }

  /** Each runs until it has nothing to read, and is suspended there. */
  async #takeTurns(contender: Contender, solution: Performer): Promise<void> {
    const { fates } = this.#clerk;
    let onPause: () => void = () => undefined;
    const seat = (side: Side, own: Contender, run: (party: Party) => Promise<Ending>) => {
      let wasWoken = false;
      const party: Party = new Party(
        this.#postOf(side, own, () =>
          wasWoken ? this.#starve(side, party) : party.stop(browserLimit("raw_read")),
        ),
      );
      let hasEnded = false;
      let resume = (): void => {
        const finish = (ending: Ending) => {
          party.end(ending);
          hasEnded = true;
          onPause();
        };
        run(party).then(finish, (error: unknown) =>
          finish({ cause: "browser-limit", detail: String(error) }),
        );
      };
      party.wait = () => {
        if (party.fate || wasWoken || this.#pipes[side].isReadable) return undefined;
        if (side === "judge" && this.#clerk.queries === 0) party.sightTurn();
        const woken = new Promise<void>((resolve) => (resume = resolve));
        onPause();
        return woken;
      };
      /** With `anyway`, it is woken with nothing to read, to meet its fate. */
      const proceed = (anyway: boolean) => {
        wasWoken = anyway;
        this.#clerk.turnTo(side);
        resume();
      };
      const start = () =>
        new Promise<void>((resolve) => {
          onPause = resolve;
          proceed(false);
        });
      const isWaiting = () => !hasEnded;
      const isReady = () => !hasEnded && this.#pipes[side].isReadable;
      return { party, start, proceed, isWaiting, isReady };
    };
    const judge = seat("judge", this.#job.judge, (party) =>
      this.#judge.run(party, this.#judgesWorld()),
    );
    const player = seat("solution", contender, (party) => solution.run(party, contender));

    const isRejected = () => fates.judge !== undefined && !this.#approves(fates.judge);
    await judge.start();
    if (isRejected()) {
      this.#clerk.seal("solution", pending);
      return;
    }
    await player.start();
    const seats = [judge, player];
    // A side that pauses wakes the next itself, which saves a promise in every turn.
    await new Promise<void>((finish) => {
      onPause = () => {
        if (isRejected() && fates.judge?.cause !== "idle")
          this.#clerk.seal("solution", (player.party.fate ??= pending));
        const ready = seats.find((each) => each.isReady());
        const next = ready ?? seats.find((each) => each.isWaiting());
        if (next) next.proceed(!ready);
        else finish();
      };
      onPause();
    });
  }

  /** Where a program cannot be suspended, the judge is run anew whenever the solution reads. */
  async #playWithEncores(contender: Contender, solution: Performer): Promise<void> {
    const { fates } = this.#clerk;
    const heard: Uint8Array[] = [];
    const memory = { said: [], stderrBytes: 0 };
    const runJudge = () => {
      const { judge: sent } = this.#pipes;
      for (let piece; (piece = sent.read(Infinity)).length > 0;) heard.push(piece);
      const input = new Pipe();
      input.push(concatenate(heard));
      input.closed = sent.closed || fates.solution?.cause === "exited";
      const post = this.#postOf("judge", this.#job.judge, (party) => party.stop(pending));
      const encore = new Encore({ ...post, input }, memory);
      this.#clerk.turnTo("judge");
      encore.end(this.#judge.runNow(encore, this.#judgesWorld(this.#job.seed)));
      this.#clerk.turnTo("solution");
    };
    const player = new Party(
      this.#postOf("solution", contender, (party) => {
        if (!fates.judge && this.#pipes.judge.isReadable) runJudge();
        const isRejected = fates.judge !== undefined && !this.#approves(fates.judge);
        if (isRejected || !this.#pipes.solution.isReadable) this.#starve("solution", party);
      }),
    );
    runJudge();
    player.end(await solution.run(player, contender));
    if (!fates.judge && fates.solution?.cause !== "idle") runJudge();
    this.#clerk.seal("judge", fates.solution?.cause === "idle" ? idle : pending);
  }
}
