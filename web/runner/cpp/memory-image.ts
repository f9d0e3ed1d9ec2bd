import { stackBytes } from "./commands.ts";

/** Past this much of globals and heap, a new memory is no slower. */
const mostBytes = 4 << 20;
const wipedStackBytes = 128 << 10;

/** A program's memory as it was before it ran. To put that back is far quicker than a new instance. */
export class MemoryImage {
  readonly #memory: WebAssembly.Memory;
  readonly #globals: Uint8Array | undefined;

  constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
    this.#globals = this.#aboveStack()?.slice();
  }

  /** False if the memory is too large. The depths of the stack keep what was written there. */
  restore(): boolean {
    const bytes = this.#aboveStack();
    if (!bytes || !this.#globals) return false;
    bytes.fill(0, this.#globals.length).set(this.#globals);
    new Uint8Array(bytes.buffer, stackBytes - wipedStackBytes, wipedStackBytes).fill(0);
    return true;
  }

  #aboveStack(): Uint8Array | undefined {
    const bytes = new Uint8Array(this.#memory.buffer, stackBytes);
    return bytes.length <= mostBytes ? bytes : undefined;
  }
}
