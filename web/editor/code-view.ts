/** CodeMirror, set up for contest code. */
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import type { Diagnostic, Language } from "./host.ts";
import { hasLine, type LineMarks, lineMarks, setLineMarks } from "./line-marks.ts";
import { tidySource } from "./source-file.ts";

export interface CodeEvents {
  onEdit: () => void;
  onPickLine: (line: number) => void;
  /** Returns true if it has dealt with the paste. `overAll` says that all the text is selected. */
  onPaste: (text: string, overAll: boolean) => boolean;
}

const editing: Extension = [
  lineNumbers(),
  lintGutter(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  history(),
  indentOnInput(),
  indentUnit.of("    "),
  bracketMatching(),
  closeBrackets(),
  syntaxHighlighting(classHighlighter),
  EditorView.contentAttributes.of({ tabindex: "0" }),
  EditorView.clipboardInputFilter.of(tidySource),
  keymap.of([
    // Left to the panel, which runs the code.
    { key: "Mod-Enter", run: () => true },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
    indentWithTab,
  ]),
];

/** Shows one document at a time, and keeps the undo history of those it has shown. */
export class CodeView {
  readonly #view = new EditorView();
  readonly #extensions: Extension;
  readonly #hidden = new Map<string, EditorState>();
  #name = "";

  constructor({ onEdit, onPickLine, onPaste }: CodeEvents) {
    this.#extensions = [
      editing,
      lineMarks(onPickLine),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) onEdit();
      }),
      EditorView.domEventHandlers({
        paste(event, { state }) {
          const { from, to } = state.selection.main;
          const text = event.clipboardData?.getData("text/plain") ?? "";
          return onPaste(text, to - from === state.doc.length);
        },
        // The panel opens a dropped file. CodeMirror would insert it at the pointer.
        drop: (event) => Boolean(event.dataTransfer?.files.length),
      }),
    ];
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  set label(label: string) {
    this.#view.contentDOM.ariaLabel = label;
  }

  /** Switches to the document `name`. If it has changed out of sight, that can be undone. */
  show(name: string, language: Language | "other", text: string): void {
    this.#hidden.set(this.#name, this.#view.state);
    this.#name = name;
    const extensions = [this.#extensions, { cpp, python, other: () => [] }[language]()];
    this.#view.setState(this.#hidden.get(name) ?? EditorState.create({ doc: text, extensions }));
    this.follow(text);
  }

  /** Replaces the text and goes to its top, as one step that can be undone. */
  replace(text: string): void {
    this.follow(text);
    this.#view.dispatch({ selection: { anchor: 0 }, scrollIntoView: true });
    this.mark([]);
  }

  /** Changes only the part that differs from `text`, so that the caret stays where it is. */
  follow(text: string): void {
    const old = this.text;
    if (text === old) return;
    const shorter = Math.min(old.length, text.length);
    let head = 0;
    while (head < shorter && old[head] === text[head]) head++;
    let tail = 0;
    while (head + tail < shorter && old.at(-tail - 1) === text.at(-tail - 1)) tail++;
    this.#view.dispatch({
      changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
      annotations: isolateHistory.of("full"),
    });
  }

  mark(diagnostics: readonly Diagnostic[]): void {
    const { state } = this.#view;
    const marks = diagnostics
      .filter(({ line }) => hasLine(state.doc, line))
      .map(({ line, severity, message }) => {
        const { from, to, text } = state.doc.line(line);
        return { from: from + Math.max(text.search(/\S/), 0), to, severity, message };
      });
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  /** Brings the innermost line into view, unless the visitor's caret is on one of them. */
  light(marks: LineMarks): void {
    const { doc, selection } = this.#view.state;
    const line = marks.lit.find((each) => hasLine(doc, each));
    const atCaret =
      this.#view.hasFocus && marks.lit.includes(doc.lineAt(selection.main.head).number);
    const scroll =
      line && !atCaret ? [EditorView.scrollIntoView(doc.line(line).from, { yMargin: 40 })] : [];
    this.#view.dispatch({ effects: [setLineMarks.of(marks), ...scroll] });
  }

  goToLine(line: number): void {
    const { doc } = this.#view.state;
    const { from } = doc.line(Math.min(line, doc.lines));
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    this.#view.dispatch({ selection: { anchor: from }, effects });
    this.focus();
  }

  focus(): void {
    this.#view.focus();
  }
}
