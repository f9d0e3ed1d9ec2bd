/** The editor's panel: its controls, and what it says of the code on show. */
import { pageLanguage } from "../common/catalog.ts";
import { element, pickFiles } from "../common/dom.ts";
import { shared } from "../common/storage.ts";
import { canRunPrograms } from "../runner/builder.ts";
import { bytesToDownload } from "../runner/download.ts";
import { DebuggerView } from "./debugger-view.ts";
import { Desk } from "./desk.ts";
import { linkButton } from "./dom.ts";
import { isLibraryFile } from "./file-import.ts";
import type { EditorHost, Program, ProgramReport, Source, Status } from "./host.ts";
import { outcomeView, troubleView } from "./outcome-view.ts";
import { PanelLayout } from "./panel-layout.ts";
import { megabytes, ProgressView } from "./progress-view.ts";
import type { News, Runs } from "./runs.ts";
import { searchInDialog } from "./search-dialog.ts";
import {
  asEdited,
  decodeSource,
  guessLanguage,
  isSameProgram,
  isTooLong,
  isWholeProgram,
  languageNames,
  sourceLimitKilobytes,
} from "./source-file.ts";
import { say } from "./texts.ts";
import { commandLine, messageOf } from "./wording.ts";
import { WorkbenchView } from "./workbench-view.ts";

export class Panel {
  readonly debugger: DebuggerView;

  readonly #runs: Runs;
  readonly #host: EditorHost;
  readonly #desk: Desk;
  readonly #layout: PanelLayout;
  readonly #bench: WorkbenchView;
  readonly #progress = new ProgressView();
  #running = false;
  /** Whether the code on show is that of the run on show. */
  #isOfRun = false;
  /** Said below the outcome, until the code or the scene changes. */
  #notice: Node | undefined;
  /** The linked source that was last put on show, so that it is put there only once. */
  #linked: string | undefined;

  constructor(container: HTMLElement, runs: Runs) {
    this.#runs = runs;
    this.#host = runs.host;
    this.#desk = new Desk(this.#host.status().problem, {
      onChange: () => this.#notify(),
      onConflict: () => this.#notify(say("note.conflict")),
      onPickLine: (line) => this.#host.seekLine(line),
      onPaste: (text, overAll) => this.#paste(text, overAll),
    });
    this.debugger = new DebuggerView(this.#host, this.#desk.code);
    this.#bench = new WorkbenchView(runs.bench);
    this.#layout = new PanelLayout(this.#desk.code.element, this.debugger.element, this.#bench);
    runs.onNews = (news) => this.#hear(news);
    this.#connectControls();
    this.#keepEventsFromPage();
    new MutationObserver(() => this.#render()).observe(document.documentElement, {
      attributeFilter: ["lang"],
    });
    container.append(this.#layout.root);

    const { resumed } = this.#desk;
    if (resumed && this.#host.status().origin === "visitor") this.#desk.show(resumed);
    this.#showLinkedSource();
    this.#render();
  }

  /** The text that a program of the visitor's has since become. A starter is nobody's edit. */
  withLatestEdits(program: Program): Program {
    const { document, documents } = this.#desk;
    const candidates = [document, documents.draft(program.language)];
    const latest = candidates.find(
      ({ language, edited }) => edited && language === program.language,
    );
    return { ...program, source: latest?.source ?? program.source };
  }

  follow({ problem, gridsShown, origin }: Status, before: Status): void {
    const desk = this.#desk;
    if (problem !== before.problem) {
      this.#linked = undefined;
      desk.turnTo(problem);
    }
    // An aside goes with its run. One that has been edited stays for as long as the grid does.
    const { kind, edited } = desk.document;
    const orphaned = origin === null && before.origin !== null;
    const moved = !edited || gridsShown !== before.gridsShown;
    if (kind !== "draft" && orphaned && moved) desk.showDraft();
    this.#showLinkedSource();
    desk.code.mark([]);
    this.#notify();
  }

  followStep(): void {
    if (this.#layout.root.offsetParent !== null) this.debugger.show(this.#isOfRun);
  }

  focus(): void {
    this.followStep();
    this.#desk.code.focus();
    this.#runs.rehearse(() => {
      const { kind, language, source } = this.#desk.document;
      return kind === "draft" ? { language, source, origin: "visitor" } : undefined;
    });
  }

  /** With the visitor's edits to it, if they have made any. */
  showSourceOfRun(): void {
    const program = this.#host.program()?.program;
    const edits = program && this.#desk.documents.editsOf(program);
    if (edits) this.#desk.show(edits);
    else if (program) this.#showAsItRan(program);
  }

  /** Takes a whole text as the draft of its language, unless it is no program of ours. */
  take(text: string, fileName?: string): void {
    const language = guessLanguage(text, fileName) ?? this.#desk.document.language;
    if (isTooLong(text)) this.#refuse("error.too_long", sourceLimitKilobytes);
    else if (language === "other") this.#refuse("error.other_language", this.#command(language));
    else this.#replaceDraft({ language, source: asEdited(text) });
  }

  showExample(source: string): void {
    this.#desk.show(this.#desk.documents.holding({ language: "cpp", source }, "example"));
  }

  #showAsItRan(program: Program): void {
    const kind = program.origin === "link" ? "link" : "run";
    this.#desk.show(this.#desk.documents.holding(program, kind));
  }

  #showLinkedSource(): void {
    const program = this.#host.program()?.program;
    const linked = program?.origin === "link" ? program.source : undefined;
    const isNew = linked !== undefined && linked !== this.#linked;
    this.#linked = linked;
    if (!isNew) return;
    // To the visitor who wrote it, the draft is the newer work.
    if (linked === shared.read(this.#lastRunKey)) this.#desk.showDraft(program?.language);
    else this.showSourceOfRun();
  }

  get #lastRunKey(): string {
    return `last-run/${this.#desk.documents.problem}`;
  }

  #connectControls(): void {
    const layout = this.#layout;
    const desk = this.#desk;
    for (const [language, tab] of layout.languages) tab.onclick = () => desk.showDraft(language);
    layout.close.onclick = () => this.#host.close();
    layout.open.onclick = () => pickFiles("one", ([file]) => void this.#open(file));
    layout.starter.onclick = () => {
      const { language, original } = desk.documents.draft(desk.document.language);
      this.#replaceDraft({ language, source: original });
    };
    layout.adopt.onclick = () => this.#replaceDraft(desk.document);
    layout.leave.onclick = () => desk.showDraft();
    layout.discard.onclick = () => this.#offerUndo(say("note.discarded"), desk.discard());
    layout.run.onclick = () => (this.#running ? this.#runs.stop() : this.#run());
    layout.find.onclick = () => void searchInDialog(this.#runs, this.#handOver());
  }

  /** The page has shortcuts, and takes what is pasted or dropped on it for a grid. */
  #keepEventsFromPage(): void {
    const { root } = this.#layout;
    for (const type of ["keydown", "keyup", "paste", "dragenter", "dragover", "drop"]) {
      root.addEventListener(type, (event) => event.stopPropagation());
    }
    root.onkeydown = (event) => {
      const inCode = this.#desk.code.element.contains(event.target as Node);
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        this.#run();
      } else if (event.key === "Escape" && !inCode) {
        // In the code, Escape lets the next Tab move the focus on.
        this.#host.close();
      }
    };
    root.ondragover = (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    root.ondrop = (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0) event.preventDefault();
      if (this.#bench.list.contains(event.target as Node)) void this.#bench.add(files);
      else void this.#open(files[0]);
    };
  }

  #replaceDraft(program: Source): void {
    const undo = this.#desk.replaceDraft(program);
    if (undo) this.#offerUndo(say("note.replaced", languageNames[program.language]), undo);
  }

  /** Most pastes are CodeMirror's. A whole program is not, if it would land in the wrong place. */
  #paste(text: string, overAll: boolean): boolean {
    const { kind, edited, language } = this.#desk.document;
    const pasted = guessLanguage(text) ?? language;
    const onStarter = kind === "draft" && !edited;
    const whole = pasted === "other" || isWholeProgram(text, pasted);
    const ours = isTooLong(text) || (overAll && pasted !== language) || (onStarter && whole);
    if (ours) this.take(text);
    return ours;
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (isLibraryFile(file.name)) return this.#bench.add([file]);
    if (file.size > sourceLimitKilobytes * 1024) {
      this.#refuse("error.too_long", sourceLimitKilobytes);
      return;
    }
    const source = decodeSource(new Uint8Array(await file.arrayBuffer()), pageLanguage());
    if (source === undefined) this.#refuse("error.binary", file.name);
    else this.take(source, file.name);
  }

  /** The code on show, for a run. */
  #handOver(): Program {
    const { kind, language, source } = this.#desk.document;
    if (kind === "draft" && !isTooLong(source)) shared.write(this.#lastRunKey, source);
    return { language, source, origin: "visitor" };
  }

  #run(): void {
    // A failure comes back as news.
    this.#runs.run(this.#handOver()).catch(() => undefined);
  }

  #hear(news: News | undefined): void {
    const wasRunning = this.#running;
    this.#running = news !== undefined && "progress" in news;
    if (this.#running !== wasRunning) this.#host.setRunning(this.#running);
    if (news === undefined) {
      this.#notify();
    } else if ("progress" in news) {
      this.#progress.show(news.progress);
      if (!wasRunning) this.#notify();
    } else if ("stopped" in news) {
      this.#notify(say("stopped"));
    } else {
      const words = "remark" in news ? news.remark : messageOf(news.error);
      this.#notify("remark" in news ? words : troubleView(this.#host, news.error));
      if (this.#layout.root.offsetParent === null) this.#host.toast(words);
    }
  }

  #refuse(key: string, detail: string | number): void {
    this.#notify(element("p", { className: "own-bad" }, say(key, detail)));
  }

  #offerUndo(words: string, undo: () => void): void {
    this.#notify(element("p", {}, words, " ", linkButton(say("undo"), undo)));
  }

  /** Replaces the notice, with nothing by default. */
  #notify(notice?: Node | string): void {
    this.#notice = typeof notice === "string" ? element("p", {}, notice) : notice;
    this.#render();
  }

  #render(): void {
    const layout = this.#layout;
    const { document, documents, code } = this.#desk;
    const report = this.#host.program();
    layout.label(this.#host.text("title"), document, this.#running);
    code.label = say("code");
    this.#bench.render();
    this.#isOfRun = report !== null && isSameProgram(report.program, document);
    queueMicrotask(() => this.followStep());
    layout.run.disabled = !canRunPrograms;
    const unseen = document.kind === "link" && report?.program.origin === "link";
    layout.find.disabled = !canRunPrograms || unseen;

    const kept = documents.kept();
    layout.discard.hidden = !kept.includes(document);
    const others = kept
      .filter((aside) => aside !== document)
      .map((aside) => {
        const made = aside.made.toLocaleString(pageLanguage(), {
          dateStyle: "short",
          timeStyle: "short",
        });
        const name = `${say(`kept.${aside.kind}`)} (${languageNames[aside.language]}, ${made})`;
        return linkButton(name, () => this.#desk.show(aside));
      });
    layout.kept.replaceChildren(...(others.length > 0 ? [say("kept"), ...others] : []));

    const outcome = this.#running ? [this.#progress.element] : report ? this.#outcome(report) : [];
    layout.status.replaceChildren(...outcome, ...(this.#notice ? [this.#notice] : []));
    void this.#note().then((note) => {
      if (document === this.#desk.document) layout.note.textContent = note;
    });
  }

  /** A verdict stands only beside the source that earned it. */
  #outcome(report: ProgramReport): Node[] {
    const { document, code } = this.#desk;
    if (!this.#isOfRun) {
      const show = linkButton(say("note.show_source"), () => this.#showAsItRan(report.program));
      return [element("p", { className: "own-muted" }, say("note.other_source"), " ", show)];
    }
    // Not at once, since this may be called from within an update of the code's view.
    queueMicrotask(() => code.mark(report.diagnostics));
    return outcomeView(this.#host, report, {
      timeScale: this.#runs.timeScale(document),
      goToLine: (line) => code.goToLine(line),
      runWithMoreTime: () => {
        this.#runs.grantMoreTime(document);
        this.#run();
      },
    });
  }

  #command(language: Source["language"] | "other"): string {
    return commandLine(this.#desk.documents.problem, language);
  }

  async #note(): Promise<string> {
    const { document } = this.#desk;
    const bytes = await bytesToDownload(document.language);
    if (!canRunPrograms) return say("note.lite", this.#command(document.language));
    if (!document.saved) return say("note.unsaved");
    if (bytes === 0) return say("note.ready");
    return say(
      `note.download.${document.language}`,
      megabytes(bytes),
      megabytes(await bytesToDownload("later")),
    );
  }
}
