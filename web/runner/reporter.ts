import { concatenate } from "./bytes.ts";
import type { Listener } from "./conversation.ts";
import type { Report } from "./messages.ts";
import type { Ending, StderrChunk } from "./capture.ts";
import { Lookout, type Snapshot } from "./trace.ts";

/** Enough for the longest legal run. Past it, a flood of tiny writes would bury the page. */
const liveReports = 40_000;
const writesPerBatch = 10_000;

/** Passes a conversation on to the page. */
export class Reporter implements Listener {
  readonly #post: (report: Report) => void;
  #liveReportsLeft: number;
  #output: Uint8Array[] = [];
  #stderr: StderrChunk[] = [];
  readonly #lookout = new Lookout();

  constructor(post: (report: Report) => void, live: boolean) {
    this.#post = post;
    this.#liveReportsLeft = live ? liveReports : 0;
  }

  output(bytes: Uint8Array): void {
    this.#output.push(bytes);
  }

  heard(): void {
    if (this.#liveReportsLeft-- > 0 || this.#output.length >= writesPerBatch) this.#flush();
  }

  stderr(chunk: StderrChunk): void {
    const last = this.#stderr.at(-1);
    if (last?.offset === chunk.offset) last.text += chunk.text;
    else this.#stderr.push(chunk);
    // Debugging output must leave enough live reports for the queries.
    if (this.#liveReportsLeft > liveReports * 0.8 && chunk.text.includes("\n")) {
      this.#liveReportsLeft--;
      this.#flush();
    }
  }

  sighted(end: number, snapshot: Snapshot, last: boolean): void {
    this.#lookout.add(end, snapshot, last);
  }

  end(ending: Ending): void {
    this.#flush();
    this.#post({ type: "ended", ending });
  }

  #flush(): void {
    const output = concatenate(this.#output);
    this.#post({ type: "wrote", output, stderr: this.#stderr, ...this.#lookout.take() });
    this.#output = [];
    this.#stderr = [];
  }
}
