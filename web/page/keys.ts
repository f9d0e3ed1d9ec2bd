/** Keyboard shortcuts. */
import type { Command } from "./core.ts";
import { takesText } from "../common/dom.ts";
import type { Action, Shell } from "./shell.ts";

type Request = Command | [Action];

/** In the help's order. Neighbours with one description, a catalogue key, share a line there. */
export const shortcuts: [description: string, chord: string, request: Request][] = [
  ["keys.play", "Space", ["play-or-pause"]],
  ["keys.step", "←", ["skip", -1]],
  ["keys.step", "→", ["skip", 1]],
  ["keys.leap", "Shift+←", ["skip", -10]],
  ["keys.leap", "Shift+→", ["skip", 10]],
  ["keys.ends", "Home", ["first"]],
  ["keys.ends", "End", ["last"]],
  ["keys.speed", "[", ["slower"]],
  ["keys.speed", "]", ["faster"]],
  ["keys.view", "V", ["view"]],
  ["keys.zoom", "+", ["zoom-in"]],
  ["keys.zoom", "-", ["zoom-out"]],
  ["keys.zoom", "0", ["fit"]],
  ["ui.follow", "F", ["follow"]],
  ["ui.roll", "R", ["roll"]],
  ["ui.paint", "P", ["mode", "paint"]],
  ["keys.undo", "Ctrl+Z", ["undo"]],
  ["keys.undo", "Ctrl+Y", ["redo"]],
  ["keys.take_over", "T", ["take-over"]],
  ["ui.hint", "H", ["hint"]],
  ["ui.share", "S", ["share"]],
  ["keys.escape", "Esc", ["escape"]],
  ["ui.help", "?", ["help"]],
];

const commands = new Map(shortcuts.map(([, chord, request]) => [chord, request]));
const aliases: Record<string, string> = {
  " ": "Space",
  "=": "+",
  "Ctrl+Shift+Z": "Ctrl+Y",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  Escape: "Esc",
};
const directions: Record<string, [rows: number, columns: number]> = {
  "←": [0, -1],
  "→": [0, 1],
  "↑": [-1, 0],
  "↓": [1, 0],
};

/** What presenters' remote controls send for back and forward, besides ← and →. */
const clicker: Record<string, number> = { PageUp: -1, "↑": -1, PageDown: 1, "↓": 1 };

function chordOf(event: KeyboardEvent): string {
  const key = aliases[event.key] ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key);
  const control = event.ctrlKey || event.metaKey;
  const shift = event.shiftKey && (control || key in directions);
  const chord = `${control ? "Ctrl+" : ""}${shift ? "Shift+" : ""}${key}`;
  return aliases[chord] ?? chord;
}

function onBoard(shell: Shell, chord: string): Command | undefined {
  const { steering, mode } = shell.status;
  if (chord === "Enter" || (chord === "Space" && steering)) return ["cursor-tap"];
  const direction = directions[chord.replace("Shift+", "")];
  if (!direction || (!steering && mode === "inspect")) return undefined;
  const cells = chord.startsWith("Shift+") ? 10 : 1;
  return ["cursor", { down: direction[0] * cells, right: direction[1] * cells }];
}

function commandFor(shell: Shell, event: KeyboardEvent): Request | undefined {
  const chord = chordOf(event);
  const kind = shell.mirror.nodeOf(event.target)?.kind;
  const cursor = kind === "board" ? onBoard(shell, chord) : undefined;
  if (cursor) return cursor;
  if (kind === "row" && (chord === "↑" || chord === "↓")) return ["skip", chord === "↑" ? -1 : 1];
  if (chord === "Space" && event.target instanceof HTMLButtonElement) return undefined;
  if (shell.status.presenting && chord in clicker) return ["skip", clicker[chord] ?? 0];
  // An embed leaves every key that could scroll the article alone.
  if (shell.status.embed && !/←|→|Esc/.test(chord)) return undefined;
  return commands.get(chord);
}

export function connectKeys(shell: Shell): void {
  addEventListener("keydown", (event) => {
    if (event.altKey || event.isComposing || !shell.takesShortcuts) return;
    const node = shell.mirror.nodeOf(event.target);
    if (node?.kind === "select") {
      // A list keeps the keys that go through its options. It can take no paste, so it steps aside.
      const chord = chordOf(event);
      if (chord === "Ctrl+V") (event.target as HTMLElement).blur();
      if (!/←|→|Ctrl/.test(chord)) return;
    } else if (takesText(event.target)) {
      // A field on the board's page gives the keys back, and keeps its text.
      if (node && event.key === "Escape") (event.target as HTMLElement).blur();
      return;
    }
    const command = commandFor(shell, event);
    if (!command) return;
    event.preventDefault();
    shell.perform(...command);
  });
}
