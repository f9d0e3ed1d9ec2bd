/** Reads clang's and wasm-ld's messages. */
import type { Diagnostic } from "../diagnostic.ts";
import { paths } from "./commands.ts";

const located = /^(.+?):(\d+):\d+: (?:fatal )?(error|warning|note): (.*)$/;
const unlocated = /^(?:[\w-]+: )?(?:fatal )?error: (?:\S+\.o: )?(.*)$/;

export function readLog(log: string): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const text of log.split("\n")) {
    const [, file, lineText, kind, message = ""] = located.exec(text) ?? [];
    const line = file === paths.source ? Number(lineText) : 0;
    const last = diagnostics.at(-1);
    if (kind === "error" || kind === "warning") {
      diagnostics.push({ severity: kind, line, message });
    } else if (kind === "note") {
      // An error inside a library template belongs to the user's line that instantiated it.
      if (last?.line === 0) last.line = line;
    } else {
      const cause = unlocated.exec(text)?.[1];
      if (cause !== undefined) diagnostics.push({ severity: "error", line: 0, message: cause });
    }
  }
  return diagnostics.filter(({ severity, line }) => severity === "error" || line > 0);
}
