/** Files in memory, for a WASI program. */
import { Directory, type Fd, File, OpenFile, type WASI, wasi } from "@bjorn3/browser_wasi_shim";

/** File contents by path. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** Past this a file has no room left, as on a full disk. */
const largestFileBytes = 2 ** 30;

/**
 * The library's own files are copied whole at each write past their end. An object file holds every
 * zero of a static array, and an interactor may log each query, so that would take minutes.
 */
export class GrowingFile extends File {
  /** Takes `bytes` without the copy that File's constructor makes. */
  constructor(bytes: Uint8Array = new Uint8Array()) {
    super([]);
    this.data = bytes;
  }

  override path_open(...flags: Parameters<File["path_open"]>): ReturnType<File["path_open"]> {
    const { ret, fd_obj: opened } = super.path_open(...flags);
    return { ret, fd_obj: Object.assign(new OpenGrowingFile(this), opened) };
  }
}

function isZero({ buffer, byteOffset, length }: Uint8Array): boolean {
  const view = new DataView(buffer, byteOffset, length);
  let at = 0;
  while (at + 8 <= length && (view.getInt32(at, true) | view.getInt32(at + 4, true)) === 0) at += 8;
  while (at < length && view.getInt8(at) === 0) at++;
  return at === length;
}

/** Zeros are not copied onto zeros, since new memory costs nothing until it is written to. */
export function copySparsely(source: Uint8Array, target: Uint8Array): void {
  const pageBytes = 1 << 16;
  for (let at = 0; at < source.length; at += pageBytes) {
    const page = source.subarray(at, at + pageBytes);
    if (!isZero(page) || !isZero(target.subarray(at, at + page.length))) target.set(page, at);
  }
}

class OpenGrowingFile extends OpenFile {
  /** Gives a view, which the caller copies at once. */
  override fd_pread(size: number, offset: bigint): ReturnType<OpenFile["fd_pread"]> {
    return { ret: 0, data: this.file.data.subarray(Number(offset), Number(offset) + size) };
  }

  override fd_write(bytes: Uint8Array): ReturnType<OpenFile["fd_write"]> {
    const end = Number(this.file_pos) + bytes.length;
    if (end > largestFileBytes) return { ret: wasi.ERRNO_NOSPC, nwritten: 0 };
    let { data } = this.file;
    if (data.byteOffset > 0 || end > data.buffer.byteLength) {
      data = new Uint8Array(Math.min(2 * Math.max(end, data.length), largestFileBytes));
      data.set(this.file.data);
    }
    const isAppended = this.file_pos >= this.file.size;
    this.file.data = new Uint8Array(data.buffer, 0, Math.max(end, this.file.data.length));
    // New room is zero already, and takes no memory until it is written to.
    if (!isAppended || !isZero(bytes)) return super.fd_write(bytes);
    this.file_pos = BigInt(end);
    return { ret: 0, nwritten: bytes.length };
  }
}

/** In place of two of the library's calls, which copy a static array's zeros more than they need to. */
export function thriftyCalls(system: WASI) {
  /** Gives `move` each of the buffers that a call lists. */
  function transfer(
    [descriptor, list, count, totalAddress]: [number, number, number, number],
    move: (file: Fd, bytes: Uint8Array, done: number) => { ret: number; moved: number },
  ): number {
    const { buffer } = system.inst.exports.memory;
    const memory = new DataView(buffer);
    const file = system.fds[descriptor];
    if (!file) return wasi.ERRNO_BADF;
    let total = 0;
    for (const { buf, buf_len: length } of wasi.Iovec.read_bytes_array(memory, list, count)) {
      const { ret, moved } = move(file, new Uint8Array(buffer, buf, length), total);
      if (ret !== 0) return ret;
      total += moved;
    }
    memory.setUint32(totalAddress, total, true);
    return 0;
  }

  return {
    fd_write: (...call: [number, number, number, number]) =>
      transfer(call, (file, bytes) => {
        const { ret, nwritten } = file.fd_write(bytes);
        return { ret, moved: nwritten };
      }),
    fd_pread: (descriptor: number, list: number, count: number, at: bigint, total: number) =>
      transfer([descriptor, list, count, total], (file, bytes, done) => {
        const { ret, data } = file.fd_pread(bytes.length, at + BigInt(done));
        copySparsely(data, bytes);
        return { ret, moved: data.length };
      }),
  };
}

/** `onFile` hears of each file that it makes. */
export function directoryOf(files: Files, onFile?: (path: string, file: File) => void): Directory {
  const root = new Directory([]);
  for (const [path, bytes] of files) {
    const file = addFile(root, path, bytes);
    onFile?.(path, file);
  }
  return root;
}

export function addFile(root: Directory, path: string, bytes: Uint8Array): File {
  const folders = path.split("/").filter(Boolean);
  const name = folders.pop() ?? path;
  let parent = root;
  for (const folder of folders) {
    const found = parent.contents.get(folder);
    const child = found instanceof Directory ? found : new Directory([]);
    parent.contents.set(folder, child);
    parent = child;
  }
  const file = new GrowingFile(bytes);
  parent.contents.set(name, file);
  return file;
}
