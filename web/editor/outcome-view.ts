import type { Diagnostic } from "../runner/diagnostic.ts";
import { element } from "../common/dom.ts";
import { linkButton } from "./dom.ts";
import type { EditorHost } from "./host.ts";
import type { Outcome } from "./runs.ts";
import { say } from "./texts.ts";

function diagnosticItem({ severity, line, message }: Diagnostic, goToLine: (line: number) => void) {
  const place = line > 0 ? [linkButton(say("line", String(line)), () => goToLine(line)), " "] : [];
  return element("li", { className: `own-${severity}` }, ...place, message);
}

/** A run's verdict, advice and diagnostics. */
export function outcomeView(
  host: EditorHost,
  outcome: Outcome,
  goToLine: (line: number) => void,
): Node[] {
  const { verdict, message, hint, lastWords, diagnostics } = outcome;
  const tone = verdict === "accepted" ? "own-good" : verdict === "browser-limit" ? "" : "own-bad";
  const title = element("strong", { className: tone }, host.text(`verdict.${verdict}`));
  // A compile error's message is the first diagnostic over again.
  const repeats = verdict === "compile-error" && diagnostics.length > 0;
  const nodes: Node[] = [element("p", {}, title, repeats ? "" : ` ${message}`)];
  if (verdict !== "compile-error") {
    const watch = linkButton(say("watch"), () => host.close());
    nodes.push(element("p", { className: "own-watch" }, watch));
  }
  if (hint) nodes.push(element("p", { className: "own-muted" }, hint));
  if (diagnostics.length > 0) {
    nodes.push(element("ul", {}, ...diagnostics.map((each) => diagnosticItem(each, goToLine))));
  }
  if (lastWords) {
    nodes.push(
      element(
        "details",
        {},
        element("summary", {}, say("hint.stderr")),
        element("pre", {}, lastWords),
      ),
    );
  }
  return nodes;
}
