import {
  ConsoleStdout,
  type Fd,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";

import { OpenSparseFile } from "./sparse-file.ts";

type Call = [descriptor: number, list: number, count: number, totalAddress: number];

/** In place of two of the library's calls, which make a copy of all that they move. */
function directCalls(system: WASI) {
  /** Gives `move` each of the buffers that a call lists. */
  function transfer(
    [descriptor, list, count, totalAddress]: Call,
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
    fd_write: (...call: Call) =>
      transfer(call, (file, bytes) => {
        const { ret, nwritten } = file.fd_write(bytes);
        return { ret, moved: nwritten };
      }),
    fd_pread: (descriptor: number, list: number, count: number, at: bigint, total: number) =>
      transfer([descriptor, list, count, total], (file, bytes, done) => {
        if (file instanceof OpenSparseFile) {
          return { ret: 0, moved: file.file.read(bytes, Number(at) + done).length };
        }
        const { ret, data } = file.fd_pread(bytes.length, at + BigInt(done));
        bytes.set(data);
        return { ret, moved: data.length };
      }),
  };
}

/** Runs once. `log` is what the tool printed. */
export type ToolProcess = (
  command: readonly string[],
  root: Map<string, Inode>,
) => { status: number; log: string };

/** A fresh instance of LLVM, which has yet to hear which tool it is. */
export async function spawn(module: WebAssembly.Module): Promise<ToolProcess> {
  const system = new WASI([], [], [], { debug: false });
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: { ...system.wasiImport, ...directCalls(system) },
  });
  return (command, root) => {
    const decoder = new TextDecoder();
    let log = "";
    const terminal = new ConsoleStdout((bytes) => (log += decoder.decode(bytes, { stream: true })));
    system.args = ["llvm", ...command];
    system.fds = [new OpenFile(new File([])), terminal, terminal, new PreopenDirectory("/", root)];
    try {
      const status = system.start(instance as Parameters<WASI["start"]>[0]);
      return { status, log };
    } catch (trap) {
      // LLVM may say why before it aborts.
      if (/^LLVM ERROR: out of memory/m.test(log)) return { status: 1, log };
      throw trap;
    }
  };
}
