/** The pipes between a running program and its judge, and the record of what went through them. */
import type { Ending, StderrChunk } from "./capture.ts";
import { Pipe } from "./pipe.ts";
import { RunOver, type Streams } from "./streams.ts";
import type { Snapshot } from "./trace.ts";

export interface Counterpart {
  /** Takes bytes from the program's stdout. */
  receive(bytes: Uint8Array): void;
  /** What the judge has written since the last call. */
  takeReplies(): Uint8Array;
  state(): "playing" | "accepted" | "rejected";
  /** In all games so far. */
  queries(): number;
}

export interface Listener {
  output(bytes: Uint8Array): void;
  /** The judge has read that output. */
  heard(): void;
  stderr(chunk: StderrChunk): void;
  /** For the sites that have had no snapshot, up to `end`. */
  sighted(end: number, snapshot: Snapshot, last: boolean): void;
  /** Called once, and last. */
  end(ending: Ending): void;
}

const pipeBytes = 64 * 1024;
export const stderrLimitBytes = 1024 * 1024;
/** Past that limit, this much more is kept of what may be directives: more than the judge takes. */
const directiveLimitBytes = 2 * 1024 * 1024;
/** A longer line is no directive. */
const longestDirective = 64 * 1024;

export class Conversation implements Streams {
  inspect: Streams["inspect"];

  readonly #judge: Counterpart;
  readonly #listener: Listener;
  readonly #stderrDecoder = new TextDecoder();
  readonly #unread = new Pipe();
  #outputBytes = 0;
  #stderrBytes = 0;
  #directiveBytes = 0;
  #unfinishedLine = "";
  #sites = 0;
  #ending: Ending | undefined;

  constructor(judge: Counterpart, listener: Listener) {
    this.#judge = judge;
    this.#listener = listener;
  }

  end(ending: Ending): Ending {
    if (!this.#ending) {
      this.#ending = ending;
      this.#listener.end(ending);
    }
    return this.#ending;
  }

  stop(ending: Ending): never {
    this.sightEnding();
    this.end(ending);
    throw new RunOver();
  }

  sightEnding(inspect = this.inspect): void {
    if (this.#ending || !this.inspect || !inspect) return;
    this.#listener.sighted(this.#judge.queries() + 1, inspect(true), true);
  }

  read(size: number): Uint8Array {
    if (this.#ending) throw new RunOver();
    if (!this.#unread.isReadable) this.#unread.push(this.#judge.takeReplies());
    // The judge speaks only when spoken to, so a read that would block would block for ever.
    if (size > 0 && !this.#unread.isReadable && this.#judge.state() === "playing") {
      this.stop({ cause: "idle", detail: "" });
    }
    return this.#unread.read(size);
  }

  write(bytes: Uint8Array): void {
    if (this.#ending) throw new RunOver();
    // In pieces, so that little is recorded past the byte that the judge rejects.
    for (let start = 0; start < bytes.length; start += pipeBytes) {
      const piece = bytes.length > pipeBytes ? bytes.subarray(start, start + pipeBytes) : bytes;
      this.#outputBytes += piece.length;
      this.#listener.output(piece);
      this.#judge.receive(piece);
      const queries = this.inspect ? this.#judge.queries() : 0;
      if (this.inspect && queries > this.#sites) {
        this.#listener.sighted((this.#sites = queries), this.inspect(false), false);
      }
      this.#listener.heard();
      if (this.#judge.state() === "rejected") this.stop({ cause: "exited", detail: "" });
    }
  }

  writeStderr(bytes: Uint8Array): void {
    if (this.#ending || this.#directiveBytes > directiveLimitBytes) return;
    const room = Math.max(stderrLimitBytes - this.#stderrBytes, 0);
    this.#stderrBytes += bytes.length;
    let text = this.#stderrDecoder.decode(bytes.subarray(0, room), { stream: true });
    if (bytes.length >= room) {
      const rest = this.#stderrDecoder.decode(bytes.subarray(room), { stream: true });
      text += (room > 0 ? "…\n" : "") + this.#directivesIn(rest);
    }
    if (text) this.#listener.stderr({ offset: this.#outputBytes, text });
  }

  #directivesIn(text: string): string {
    const lines = (this.#unfinishedLine + text).split("\n");
    this.#unfinishedLine = lines.pop()?.slice(0, longestDirective) ?? "";
    const kept = lines.map((line) => (/^\s*@/.test(line) ? `${line}\n` : "")).join("");
    this.#directiveBytes += kept.length;
    return kept;
  }
}
