/** Files in memory, for a WASI program. */
import { Directory, File, OpenFile, wasi } from "@bjorn3/browser_wasi_shim";

/** File contents by path. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** Past this a file has no room left, as on a full disk. */
const largestFileBytes = 2 ** 30;

/** The library's own files are copied whole at each write past their end, as by an interactor's log. */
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
    this.file.data = new Uint8Array(data.buffer, 0, Math.max(end, this.file.data.length));
    return super.fd_write(bytes);
  }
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
