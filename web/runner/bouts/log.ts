/** All that two programs write, in order, as `Witnessed` in src/brought/calls.cpp reads it. */
import { concatenate } from "../bytes.ts";
import type { Side } from "./messages.ts";

export type Stream = "stdout" | "stderr";

const headBytes = 5;

const kindOf = (side: Side, stream: Stream) =>
  (side === "judge" ? 0 : 2) + (stream === "stdout" ? 0 : 1);

export class Log {
  #bytes = new Uint8Array(4096);
  #view = new DataView(this.#bytes.buffer);
  #length = 0;

  add(side: Side, stream: Stream, bytes: Uint8Array): void {
    const end = this.#length + headBytes + bytes.length;
    if (end > this.#bytes.length) {
      this.#bytes = concatenate([this.#bytes, new Uint8Array(end)]);
      this.#view = new DataView(this.#bytes.buffer);
    }
    this.#view.setUint8(this.#length, kindOf(side, stream));
    this.#view.setUint32(this.#length + 1, bytes.length, true);
    this.#bytes.set(bytes, this.#length + headBytes);
    this.#length = end;
  }

  /** What has been added since the last call. */
  take(): Uint8Array {
    const taken = this.#bytes.slice(0, this.#length);
    this.#length = 0;
    return taken;
  }
}

/** The writes to one stream. */
export function writesIn(log: Uint8Array, side: Side, stream: Stream): Uint8Array[] {
  const view = new DataView(log.buffer, log.byteOffset, log.length);
  const writes = [];
  for (let at = 0; at + headBytes <= log.length;) {
    const end = at + headBytes + view.getUint32(at + 1, true);
    if (log[at] === kindOf(side, stream)) writes.push(log.subarray(at + headBytes, end));
    at = end;
  }
  return writes;
}
