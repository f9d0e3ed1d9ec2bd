/** One run of one program in a bout: its ends of the pipes. */
import type { Ending } from "../capture.ts";
import { RunOver, type Streams } from "../streams.ts";
import type { Clerk } from "./clerk.ts";
import type { Fate, Side } from "./messages.ts";
import type { Pipe } from "../pipe.ts";

/** A stack costs more than a round trip does, so later turns have none. */
const tracedTurns = 2000;

export interface Post {
  side: Side;
  clerk: Clerk;
  seconds: number;
  input: Pipe;
  output: Pipe;
  /** Called for a read that has nothing to give. It makes `input` readable, or stops the party. */
  onStarved(party: Party): void;
}

export class Party implements Streams {
  inspect: Streams["inspect"];
  wait: Streams["wait"];
  /** Set once nothing that it does can matter. */
  fate: Fate | undefined;

  protected readonly post: Post;
  /** For the last sighting, which is made however long the run. */
  #inspectAtEnd: Streams["inspect"];

  constructor(post: Post) {
    this.post = post;
  }

  read(size: number): Uint8Array {
    const { side, clerk, input } = this.post;
    if (this.fate) throw new RunOver();
    if (size > 0 && !input.isReadable) {
      if (side === "judge" && clerk.queries === 0) this.sightTurn();
      this.post.onStarved(this);
    }
    return input.read(size);
  }

  write(bytes: Uint8Array): void {
    const { side, clerk, output } = this.post;
    if (this.fate) throw new RunOver();
    output.push(bytes);
    clerk.hear(side, bytes, this.inspect && (() => this.sightTurn()));
    if (clerk.isFlooding(side)) this.stop({ cause: "output-flood", detail: "" });
    this.checkTime();
  }

  writeStderr(bytes: Uint8Array): void {
    if (this.fate) return;
    this.post.clerk.overhear(this.post.side, bytes);
    this.checkTime();
  }

  closeOutput(): void {
    if (!this.fate) this.post.output.closed = true;
  }

  /** Records where it is as it writes its part of this turn. */
  sightTurn(): void {
    const { side, clerk } = this.post;
    if (!this.inspect) return;
    if (clerk.queries > tracedTurns) {
      [this.#inspectAtEnd, this.inspect] = [this.inspect, undefined];
      return;
    }
    clerk.sight(side, clerk.queries + (side === "judge" ? 1 : 0), this.inspect, false);
  }

  sightEnding(inspect = this.inspect ?? this.#inspectAtEnd): void {
    const { side, clerk } = this.post;
    if (this.fate || !inspect || !(this.inspect ?? this.#inspectAtEnd)) return;
    if (this.#inspectAtEnd)
      clerk.sight(side, clerk.queries, () => ({ stack: "", changes: "" }), false);
    clerk.sight(side, clerk.queries + 1, inspect, true);
  }

  end(ending: Ending): Ending {
    this.seal(ending);
    return ending;
  }

  stop(fate: Fate): never {
    if (fate.cause !== "pending") this.sightEnding();
    this.seal(fate);
    throw new RunOver();
  }

  protected seal(fate: Fate): void {
    this.post.clerk.seal(this.post.side, (this.fate ??= fate));
  }

  protected checkTime(): void {
    const { side, clerk, seconds } = this.post;
    if (clerk.seconds(side) > seconds) this.stop({ cause: "time-limit", detail: `${seconds} s` });
  }
}
