/** What the ways in which a compiled program can stop mean. */
import type { Ending } from "../capture.ts";
import { isStackOverflow, tooDeep } from "../js-stack.ts";

export const crash = (detail: string): Ending => ({ cause: "crashed", detail });
export const outOfMemory: Ending = { cause: "memory-limit", detail: "" };

/** `name` is the exception's type, plain or mangled. */
export function exceptionEnding(name: string): Ending {
  // With a 32-bit size_t, a request of some gigabytes is a length_error and not a bad_alloc.
  if (/bad_alloc|bad_array_new_length|length_error/.test(name)) return outOfMemory;
  const standard = /^(?:N?St[\d_]+)?([a-z]+_[a-z_]+|exception)E?$/.exec(name)?.[1];
  return crash(standard ? `uncaught std::${standard}` : "detail.uncaught");
}

export function abortEnding(message: string): Ending {
  const thrown = /^(\w+) was thrown/.exec(message)?.[1];
  if (thrown !== undefined) return exceptionEnding(thrown);
  const [, line, fault] = /^(\d+):(.*)/.exec(message) ?? [];
  if (fault !== undefined) return { ...crash(fault), line: Number(line) };
  const failedCheck = /libc\+\+ Hardening assertion .* failed: (.*)/.exec(message)?.[1];
  return crash(failedCheck ?? message);
}

export function trapEnding(error: unknown): Ending {
  if (isStackOverflow(error)) return tooDeep;
  const message = error instanceof Error ? error.message : String(error);
  if (!(error instanceof WebAssembly.RuntimeError))
    return { cause: "browser-limit", detail: message };
  const unreachable = /unreachable/i.test(message);
  return crash(unreachable ? "detail.unreachable" : message);
}
