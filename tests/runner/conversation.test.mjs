import assert from "node:assert/strict";
import { test } from "node:test";
import { Conversation, stderrLimitBytes } from "../../web/runner/conversation.ts";

function stderrKeptOf(...writes) {
  let kept = "";
  const conversation = new Conversation({}, { stderr: ({ text }) => (kept += text) });
  for (const bytes of writes) conversation.writeStderr(Buffer.alloc(bytes, "x"));
  return kept;
}

test("stderr is dropped just past its limit, and marked as cut", () => {
  assert.equal(stderrKeptOf(stderrLimitBytes - 1), "x".repeat(stderrLimitBytes - 1));
  assert.equal(stderrKeptOf(stderrLimitBytes - 1, 2, 1), `${"x".repeat(stderrLimitBytes)}…`);
});
