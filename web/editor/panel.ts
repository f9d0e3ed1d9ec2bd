/** The editor's behaviour: which text is shown, where it is saved, and what Run does. */
import { pageLanguage } from "../common/catalog.ts";
import { canRunPrograms } from "../runner/builder.ts";
import { bytesToDownload } from "../runner/download.ts";
import { CodeView } from "./code-view.ts";
import { element } from "../common/dom.ts";
import { linkButton } from "./dom.ts";
import { loadDraft, loadLanguage, saveDraft, saveLanguage, starterCode } from "./drafts.ts";
import type { Editor, EditorHost, Language, Program } from "./host.ts";
import { outcomeView } from "./outcome-view.ts";
import { PanelLayout } from "./panel-layout.ts";
import { megabytes, ProgressView } from "./progress-view.ts";
import {
  beginTask,
  commandLine,
  messageOf,
  type Outcome,
  runOnCurrentGrid,
  stopTask,
} from "./runs.ts";
import { searchInDialog } from "./search-dialog.ts";
import { decodeSource, guessLanguage, sourceLimitKilobytes, tidySource } from "./source-file.ts";
import { say } from "./texts.ts";

export class Panel implements Editor {
  readonly #host: EditorHost;
  readonly #code = new CodeView({
    onEdit: () => this.#save(),
    onPasteOverAll: (text) => this.#pasteInOtherLanguage(text),
  });
  readonly #layout = new PanelLayout(this.#code.element);
  #problem: string;
  #language = loadLanguage();
  /** Whether the text shown came in a link. Then it is not saved. */
  #offered = false;
  #offers = 0;
  #saved = true;
  /** The signal of the run that this panel started, while it lasts. */
  #running: AbortSignal | undefined;

  constructor(container: HTMLElement, host: EditorHost) {
    this.#host = host;
    this.#problem = host.problem();
    this.#connectControls();
    this.#keepEventsFromPage();
    new MutationObserver(() => this.#refresh()).observe(document.documentElement, {
      attributeFilter: ["lang"],
    });
    container.append(this.#layout.root);
    this.#showDraft(this.#language);
  }

  setProblem(id: string): void {
    if (id === this.#problem) return;
    if (this.#running) stopTask();
    this.#problem = id;
    this.#showDraft(this.#language);
  }

  offerSource(language: Language, source: string): void {
    this.#offered = true;
    this.#language = language;
    this.#code.show(`link ${++this.#offers}`, language, source);
    this.#report();
    this.#refresh();
  }

  focus(): void {
    this.#code.focus();
  }

  get #program(): Program {
    return { language: this.#language, source: this.#code.text };
  }

  #connectControls(): void {
    const layout = this.#layout;
    for (const [language, tab] of layout.languages) {
      tab.onclick = () => {
        saveLanguage(language);
        this.#showDraft(language);
      };
    }
    layout.close.onclick = () => this.#host.close();
    layout.open.onclick = () => layout.filePicker.click();
    layout.filePicker.onchange = () => {
      void this.#open(layout.filePicker.files?.[0]);
      layout.filePicker.value = "";
    };
    layout.starter.onclick = () =>
      this.#replaceDraft({
        language: this.#language,
        source: starterCode(this.#problem, this.#language),
      });
    layout.keepOffer.onclick = () => this.#replaceDraft(this.#program);
    layout.leaveOffer.onclick = () => this.#showDraft(loadLanguage());
    layout.run.onclick = () => (this.#running ? stopTask() : void this.#run());
    layout.find.onclick = () => void this.#search();
  }

  /** The page has shortcuts, and takes what is pasted or dropped on it for a grid. */
  #keepEventsFromPage(): void {
    const { root } = this.#layout;
    for (const type of ["keydown", "keyup", "paste", "dragenter", "dragover", "drop"]) {
      root.addEventListener(type, (event) => event.stopPropagation());
    }
    root.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        if (!this.#running) void this.#run();
      } else if (event.key === "Escape" && !this.#code.element.contains(event.target as Node)) {
        // In the code, Escape lets the next Tab move the focus on.
        this.#host.close();
      }
    };
    root.ondragover = (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    root.ondrop = (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      void this.#open(file);
    };
  }

  #showDraft(language: Language): void {
    this.#offered = false;
    this.#language = language;
    this.#code.show(`${this.#problem} ${language}`, language, loadDraft(this.#problem, language));
    if (!this.#running) this.#report();
    this.#refresh();
  }

  #save(): void {
    if (this.#offered) return;
    const wasSaved = this.#saved;
    this.#saved = saveDraft(this.#problem, this.#language, this.#code.text);
    if (this.#saved !== wasSaved) this.#refresh();
  }

  #replaceDraft({ language, source }: Program): void {
    saveLanguage(language);
    this.#showDraft(language);
    const previous = this.#code.text;
    this.#code.replace(source);
    if (previous === source || previous === starterCode(this.#problem, language)) return;
    const undo = () => {
      this.#code.replace(previous);
      this.#report();
    };
    this.#report(element("p", {}, say("note.replaced"), " ", linkButton(say("undo"), undo)));
  }

  #pasteInOtherLanguage(text: string): boolean {
    const language = guessLanguage(text) ?? this.#language;
    if (language === this.#language) return false;
    this.#replaceDraft({ language, source: tidySource(text) });
    return true;
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > sourceLimitKilobytes * 1024) {
      this.#reportError(say("error.too_long", sourceLimitKilobytes));
      return;
    }
    const source = decodeSource(new Uint8Array(await file.arrayBuffer()), pageLanguage());
    if (source === undefined) {
      this.#reportError(say("error.binary", file.name));
      return;
    }
    const language = guessLanguage(source, file.name) ?? this.#language;
    this.#replaceDraft({ language, source: tidySource(source) });
  }

  async #run(): Promise<void> {
    const program = this.#program;
    const signal = (this.#running = beginTask());
    const progress = new ProgressView();
    progress.show({ stage: "run" });
    this.#report(progress.element);
    this.#refresh();
    try {
      const task = { signal, onProgress: progress.show.bind(progress) };
      this.#reportOutcome(program, await runOnCurrentGrid(this.#host, program, task));
    } catch (error) {
      if (this.#running !== signal) return;
      if (signal.aborted) this.#report(element("p", {}, say("stopped")));
      else this.#reportError(messageOf(error));
    }
    this.#running = undefined;
    this.#refresh();
  }

  async #search(): Promise<void> {
    const program = this.#program;
    const outcome = await searchInDialog(this.#host, program);
    if (outcome) this.#reportOutcome(program, outcome);
    this.#refresh();
  }

  #report(...nodes: Node[]): void {
    this.#layout.status.replaceChildren(...nodes);
  }

  #reportError(message: string): void {
    this.#report(element("p", { className: "own-bad" }, message));
  }

  #reportOutcome(program: Program, outcome: Outcome): void {
    this.#report(...outcomeView(this.#host, outcome, (line) => this.#code.goToLine(line)));
    // After an edit, the lines may no longer be the ones that were compiled.
    this.#code.mark(program.source === this.#code.text ? outcome.diagnostics : []);
  }

  #refresh(): void {
    const layout = this.#layout;
    layout.label({ language: this.#language, running: this.#running !== undefined });
    layout.offer.hidden = !this.#offered;
    layout.run.disabled = !canRunPrograms;
    layout.find.disabled = !canRunPrograms || this.#offered;
    this.#code.label = say("code");
    const language = this.#language;
    void this.#note().then((note) => {
      if (language === this.#language) layout.note.textContent = note;
    });
  }

  async #note(): Promise<string> {
    const language = this.#language;
    const bytes = await bytesToDownload(language);
    if (!canRunPrograms) return say("note.lite", commandLine(this.#problem, language));
    if (!this.#saved) return say("note.unsaved");
    return bytes > 0 ? say(`note.download.${language}`, megabytes(bytes)) : say("note.ready");
  }
}
