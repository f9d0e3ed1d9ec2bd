/** What one program has written, and the other has yet to read. */
export class Pipe {
  closed = false;

  #pieces: Uint8Array[] = [];
  #next = 0;

  /** Whether a read would give something, if only the end. */
  get isReadable(): boolean {
    return this.closed || this.#next < this.#pieces.length;
  }

  push(bytes: Uint8Array): void {
    // An empty piece would read as the end.
    if (bytes.length > 0) this.#pieces.push(bytes);
  }

  read(size: number): Uint8Array {
    const piece = this.#pieces[this.#next];
    if (!piece) return new Uint8Array();
    if (size < piece.length) {
      this.#pieces[this.#next] = piece.subarray(size);
      return piece.subarray(0, size);
    }
    if (++this.#next === this.#pieces.length) this.#pieces.length = this.#next = 0;
    return piece;
  }
}
