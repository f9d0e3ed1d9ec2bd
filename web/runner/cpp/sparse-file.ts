import { File, OpenFile } from "@bjorn3/browser_wasi_shim";

const pageBytes = 1 << 16;

/** Sixteen bytes at a time, since there may be hundreds of millions. */
function isZero(bytes: Uint8Array): boolean {
  const head = -bytes.byteOffset & 3;
  const blocks = (bytes.length - head) >> 4;
  if (blocks <= 0) return !bytes.some(Boolean);
  const words = new Int32Array(bytes.buffer, bytes.byteOffset + head, 4 * blocks);
  for (let at = 0; at < words.length; at += 4) {
    if ((words[at] ?? 0) | (words[at + 1] ?? 0) | (words[at + 2] ?? 0) | (words[at + 3] ?? 0)) {
      return false;
    }
  }
  return isZero(bytes.subarray(0, head)) && isZero(bytes.subarray(head + words.byteLength));
}

/** Cuts `bytes`, which lie at `start` of a file, where its pages end. */
function* piecesOf(bytes: Uint8Array, start: number) {
  for (let done = 0; done < bytes.length;) {
    const [page, offset] = [Math.floor((start + done) / pageBytes), (start + done) % pageBytes];
    const piece = bytes.subarray(done, (done += pageBytes - offset));
    yield { page, offset, piece };
  }
}

/** What a tool makes. An object file has every zero of a static array, and those take no room here. */
export class SparseFile extends File {
  readonly #pages = new Map<number, Uint8Array>();
  #length = 0;

  constructor() {
    super([]);
  }

  override get size(): bigint {
    return BigInt(this.#length);
  }

  override path_open(): ReturnType<File["path_open"]> {
    return { ret: 0, fd_obj: new OpenSparseFile(this) };
  }

  write(bytes: Uint8Array, start: number): void {
    for (const { page, offset, piece } of piecesOf(bytes, start)) {
      if (!this.#pages.has(page) && !isZero(piece))
        this.#pages.set(page, new Uint8Array(pageBytes));
      this.#pages.get(page)?.set(piece, offset);
    }
    this.#length = Math.max(this.#length, start + bytes.length);
  }

  /** Fills `target` as far as the file goes, and gives that part of it. */
  read(target: Uint8Array, start: number): Uint8Array {
    const filled = target.subarray(0, Math.max(this.#length - start, 0));
    for (const { page, offset, piece } of piecesOf(filled, start)) {
      const kept = this.#pages.get(page);
      if (kept) piece.set(kept.subarray(offset, offset + piece.length));
      // New memory costs nothing until it is written to.
      else if (!isZero(piece)) piece.fill(0);
    }
    return filled;
  }

  bytes(): Uint8Array<ArrayBuffer> {
    const all = new Uint8Array(this.#length);
    this.read(all, 0);
    return all;
  }
}

export class OpenSparseFile extends OpenFile {
  declare file: SparseFile;

  override fd_write(bytes: Uint8Array): ReturnType<OpenFile["fd_write"]> {
    this.file.write(bytes, Number(this.file_pos));
    this.file_pos += BigInt(bytes.length);
    return { ret: 0, nwritten: bytes.length };
  }
}
