import assert from "node:assert/strict";
import { test } from "node:test";

import { GrowingFile } from "../../web/runner/cpp/file-system.ts";
import { SparseFile } from "../../web/runner/cpp/sparse-file.ts";

const page = 65_536;

for (const [Kind, bytesOf, readAt] of [
  [GrowingFile, (file) => file.data, (opened, size, at) => opened.fd_pread(size, BigInt(at)).data],
  [SparseFile, (file) => file.bytes(), ({ file }, size, at) => file.read(new Uint8Array(size), at)],
]) {
  test(`a ${Kind.name} keeps zeros wherever they are written, and a late byte among them`, () => {
    const file = new Kind();
    const { fd_obj: opened } = file.path_open(0, 0n, 0);
    const write = (...bytes) =>
      assert.equal(opened.fd_write(Uint8Array.from(bytes)).nwritten, bytes.length);
    write(1, 2, 3);
    write(0, 0, 0, 0, 0);
    write(0, 0, 0, 0, 0, 7);
    opened.fd_seek(1n, 0);
    write(0);
    assert.deepEqual([...bytesOf(file)], [1, 0, 3, ...Array(10).fill(0), 7]);
    assert.deepEqual([...readAt(opened, 5, 12)], [0, 7]);
    assert.equal(file.stat().size, 14n);
  });
}

test("a sparse file is read exactly, at any alignment and whatever the target held", () => {
  const size = 3 * page + 21;
  const places = [0, 2, 7, 12, page - 4, page - 1, page, size - 17, size - 1];
  for (const [start, at] of [0, 3].flatMap((start) => places.map((at) => [start, at]))) {
    const zeros = () => new Uint8Array(size + 2).subarray(1);
    const dotted = () => zeros().fill(9, at, at + 1);
    for (const [source, target] of [
      [zeros(), dotted()],
      [dotted(), zeros()],
    ]) {
      const file = new SparseFile();
      file.write(source.subarray(0, size), start);
      source[size] = target[size] = 1;
      assert.equal(file.read(target, start).length, size);
      assert.deepEqual(target, source);
    }
  }
});
