import assert from "node:assert/strict";
import { test } from "node:test";

import { copySparsely, GrowingFile } from "../../web/runner/cpp/file-system.ts";

test("zeros are kept wherever they are written, and so is a late byte among them", () => {
  const file = new GrowingFile();
  const { fd_obj: opened } = file.path_open(0, 0n, 0);
  const write = (...bytes) =>
    assert.equal(opened.fd_write(Uint8Array.from(bytes)).nwritten, bytes.length);
  write(1, 2, 3);
  write(0, 0, 0, 0, 0);
  write(0, 0, 0, 0, 0, 7);
  opened.fd_seek(1n, 0);
  write(0);
  assert.deepEqual([...file.data], [1, 0, 3, ...Array(10).fill(0), 7]);
  assert.deepEqual([...opened.fd_pread(5, 12n).data], [0, 7]);
});

test("a sparse copy is exact, whatever the target held", () => {
  const size = 3 * 65_536 + 5;
  for (const at of [0, 7, 65_535, 65_536, size - 1]) {
    const [zeros, dotted] = [new Uint8Array(size), new Uint8Array(size).fill(9, at, at + 1)];
    for (const [source, before] of [
      [zeros, dotted],
      [dotted, zeros],
    ]) {
      const target = Uint8Array.from([...before, 1]);
      copySparsely(source, target);
      assert.deepEqual(target, Uint8Array.from([...source, 1]));
    }
  }
});
