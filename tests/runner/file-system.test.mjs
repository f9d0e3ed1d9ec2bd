import assert from "node:assert/strict";
import { test } from "node:test";

import { GrowingFile } from "../../web/runner/cpp/file-system.ts";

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
