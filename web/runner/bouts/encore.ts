import { concatenate } from "../bytes.ts";
import { browserLimit, type Fate } from "./messages.ts";
import { Party, type Post } from "./party.ts";

/** What the judge has written in its runs so far. */
interface Memory {
  said: Uint8Array[];
  stderrBytes: number;
}

/** A judge that is run again from its start. What it has said before is not passed on again. */
export class Encore extends Party {
  /** Its stdout in earlier runs, less what it has repeated. */
  #said: Uint8Array;
  #stderrBytes: number;
  readonly #memory: Memory;

  constructor(post: Post, memory: Memory) {
    super(post);
    this.#memory = memory;
    this.#said = concatenate(memory.said);
    this.#stderrBytes = memory.stderrBytes;
    memory.said = [this.#said];
  }

  override write(bytes: Uint8Array): void {
    const old = this.#said.subarray(0, bytes.length);
    if (old.some((byte, index) => byte !== bytes[index])) this.stop(browserLimit("unsteady"));
    this.#said = this.#said.subarray(old.length);
    if (old.length === bytes.length) return;
    this.#memory.said.push(bytes.slice(old.length));
    super.write(bytes.subarray(old.length));
  }

  override writeStderr(bytes: Uint8Array): void {
    const fresh = bytes.subarray(this.#stderrBytes);
    this.#stderrBytes -= bytes.length - fresh.length;
    if (this.fate || fresh.length === 0) return;
    this.#memory.stderrBytes += fresh.length;
    super.writeStderr(fresh);
  }

  /** To want more input is only the end of this run. */
  protected override seal(fate: Fate): void {
    this.fate ??= fate;
    if (this.fate.cause !== "pending") super.seal(fate);
  }

  protected override checkTime(): void {
    if (this.post.clerk.seconds("judge") > this.post.seconds) this.stop(browserLimit("encores"));
  }
}
