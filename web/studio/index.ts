/** The page for a problem that the visitor brings. It is fetched on first use. */
import { pageLanguage } from "../common/catalog.ts";
import type { Arena, Language, ScriptOptions } from "../editor/host.ts";
import type { Shell } from "../page/shell.ts";
import type { Bench, Selection } from "./bench/bench.ts";
import { Bookmark, keptIn } from "./bookmark.ts";
import { Brain } from "./brain.ts";
import { Frame } from "./frame.ts";
import type { Offer, Studio } from "./host.ts";
import { filesFromBytes, readOffer } from "./intake.ts";
import { type FileMap, Problem } from "./problem.ts";
import { figureIn, keysIn, keysOf, lastOf } from "./replay/figure.ts";
import { ReplayView } from "./replay/replay-view.ts";
import { type Scene, Session, wholeRun } from "./replay/session.ts";
import { particularsOf, stateOf, stillOf } from "./report.ts";
import { openShare } from "./share-dialog.ts";
import { shelf } from "./shelf.ts";
import type { Starter } from "./starters.ts";
import { say } from "./texts.ts";

/** The playground keeps the theme and the language, and knows whether the page is an embed. */
const keysOfPage = ["theme", "lang", "embed"];

const encoder = new TextEncoder();

class Workroom implements Studio {
  readonly #shell: Shell;
  readonly #brain: Brain;
  readonly #session: Session;
  readonly #view: ReplayView;
  readonly #frame: Frame;
  readonly #bookmark: Bookmark;
  #bench: Bench | undefined;
  #looks = "";
  /** The address is still that of what was on show before. */
  #isOpening = false;

  constructor(shell: Shell, brain: Brain) {
    this.#shell = shell;
    this.#brain = brain;
    const session = (this.#session = new Session(brain));
    this.#view = new ReplayView(session);
    this.#frame = new Frame(shell, this.#view.element);
    this.#bookmark = new Bookmark(session, () => this.#bench?.place());
    this.#view.board.onReading = (reading) => {
      session.change({ reading });
      this.#bench?.keepReading(reading);
    };
    session.listen((before) => {
      if (!shell.away || this.#isOpening) return;
      this.#bookmark.writeSoon();
      if (session.scene.replay !== before.replay || session.figure.embed) this.#showHeadline();
      shell.announce();
    });
    shell.listen(() => this.#followLooks());
    new MutationObserver(() => this.#followLooks()).observe(document.documentElement, {
      attributes: true,
    });
    new ResizeObserver(() => shell.announce()).observe(this.#frame.element);
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("hashchange", () => this.#bookmark.cancel());
  }

  async openReplay(text: string | Uint8Array, visit?: { kept: unknown }): Promise<void> {
    const keys = keysIn(typeof text === "string" ? text : "");
    const kept = keptIn(visit?.kept);
    const isBare =
      typeof text === "string" &&
      !["v", "check", "run"].some((key) => keys.has(key)) &&
      !text.includes("{");
    const bytes = typeof text === "string" ? encoder.encode(text) : text;
    const scene =
      kept?.scene ??
      (isBare
        ? undefined
        : { ...this.#brain.ask("open-replay", bytes), recorded: true, variables: "", hand: null });
    const figure = figureIn(keys);

    const id = kept?.bench?.problem ?? (scene ? undefined : (await shelf.labels())[0]?.id);
    let problem = id === undefined ? undefined : await Problem.fromShelf(this.#brain, id);
    if (!problem && scene && scene.replay.files.length > 0 && !figure.embed) {
      const files = scene.replay.files.map(
        ({ path, text: content }) => [path, encoder.encode(content)] as const,
      );
      problem = new Problem(this.#brain, scene.replay.title, new Map(files));
    }
    if (!problem && !scene) problem = await this.#starter("number", "cpp");

    const ofPage = keysOfPage
      .filter((key) => keys.has(key))
      .map((key) => `${key}=${encodeURIComponent(lastOf(keys, key))}`);
    if (ofPage.length > 0)
      await this.#shell.open("visit", { link: ofPage.join("&"), program: null, traced: null });
    this.#session.figure = figure;
    await this.#show(problem, { scene, selection: kept?.bench, isVisit: visit !== undefined });
    if (lastOf(keys, "autoplay") === "1" && !matchMedia("(prefers-reduced-motion: reduce)").matches)
      this.setPlaying(true);
  }

  async openProblem(files: Readonly<Record<string, string>>): Promise<void> {
    const entries = Object.entries(files).map(([path, text]): [string, Uint8Array] => [
      path,
      encoder.encode(text),
    ]);
    await this.#adopt(new Problem(this.#brain, say("title"), filesFromBytes(this.#brain, entries)));
  }

  async take(offer: Offer): Promise<boolean> {
    const { name, files } = await readOffer(this.#brain, offer);
    const [only] = files.size === 1 ? files : [];
    if (only?.[0].endsWith(".json")) return this.openReplay(only[1]).then(() => true);
    const isPackage = [...files.keys()].some((path) =>
      /^problem\.(?:yaml|xml)$|\/|testing_tool/.test(path),
    );
    const bench = this.#shell.away ? this.#bench : undefined;
    if (bench && !isPackage && !this.#isProblem(files)) return bench.add(files).then(() => true);
    if (!isPackage && !this.#shell.away && files.size > 1 && !this.#isProblem(files)) return false;
    await this.#adopt(
      new Problem(
        this.#brain,
        /^inter/.test(name) || (files.size > 1 && !isPackage) ? say("title") : name,
        files,
      ),
    );
    return true;
  }

  async choose(): Promise<void> {
    const { openStart } = await import("./start-dialog.ts");
    await this.#brain.followLanguage();
    await openStart(this.#shell, {
      current: this.#shell.away ? this.#bench?.problem.id : undefined,
      start: async (starter, language) => this.#adopt(await this.#starter(starter, language)),
      bring: async (offer) => {
        const { name, files } = await readOffer(this.#brain, offer);
        const [only] = files.size === 1 ? files : [];
        await (only?.[0].endsWith(".json")
          ? this.openReplay(only[1])
          : this.#adopt(new Problem(this.#brain, name, files)));
      },
      resume: async (id) => {
        const problem = await Problem.fromShelf(this.#brain, id);
        if (!problem) throw new Error(say("start.gone"));
        await this.#adopt(problem);
      },
    });
  }

  async tabulate(arena: Arena, offer: Offer = []): Promise<void> {
    const { openTable } = await import("./table/dialog.ts");
    await this.#brain.followLanguage();
    openTable(this.#shell, this.#brain, arena, offer);
  }

  leave(): void {
    this.#bookmark.cancel();
    this.#bench?.stop();
    this.#frame.element.hidden = true;
    this.#shell.away = false;
    this.#session.setPlaying(false);
  }

  state = () => stateOf(this.#session, this.#view, this.#bookmark.fragment());
  particulars = () => particularsOf(this.#session, this.#view);
  still = () => stillOf(this.#session, this.#view);
  height = () => this.#frame.element.offsetHeight;
  seek = (step: number) => this.#session.seek(step);
  setPlaying = (playing: boolean) => this.#session.setPlaying(playing);

  async runSource(language: Language, source: string, options: ScriptOptions): Promise<void> {
    if (!this.#bench) throw new Error(say("error.no_sources"));
    await this.#bench.runSource({ language, source }, options);
  }

  #isProblem(files: FileMap): boolean {
    try {
      return Boolean(new Problem(this.#brain, "", files));
    } catch {
      return false;
    }
  }

  async #starter(starter: Starter, language: Language): Promise<Problem> {
    const { starterFiles } = await import("./starters.ts");
    return new Problem(this.#brain, "", starterFiles(starter, language, say(`starter.${starter}`)));
  }

  async #adopt(problem: Problem): Promise<void> {
    await problem.keep();
    this.#session.figure = wholeRun;
    await this.#show(problem, { isVisit: false });
  }

  async #show(
    problem: Problem | undefined,
    how: { scene?: Scene; selection?: Selection; isVisit: boolean },
  ): Promise<void> {
    const shell = this.#shell;
    const benches = problem && (await import("./bench/bench.ts"));
    await this.#brain.followLanguage();
    if (shell.away && !how.isVisit) this.#bookmark.write();
    this.#bench?.close();
    this.#bench = undefined;
    shell.execute("pause");
    this.#isOpening = true;
    shell.away = true;
    this.#frame.element.hidden = false;
    this.#frame.turnTo("run");
    if (how.scene) this.#session.change(how.scene);
    const parts = { shell, session: this.#session, view: this.#view, frame: this.#frame };
    this.#bench =
      problem &&
      benches &&
      new benches.Bench(problem, parts, how.scene ? (how.selection ?? {}) : undefined);
    if (this.#bench)
      this.#bench.onChange = () => {
        if (!shell.away) return;
        this.#bookmark.writeSoon();
        this.#showHeadline();
      };
    this.#looks = "";
    this.#followLooks();
    this.#isOpening = false;
    shell.announce();
    this.#bookmark.write(how.isVisit || this.#session.figure.embed ? "replaceState" : "pushState");
  }

  #showHeadline(): void {
    const { scene, figure } = this.#session;
    const bench = this.#bench;
    const title = (bench?.problem.title ?? scene.replay.title) || say("title");
    document.title = `${title} · gridprobe`;
    this.#frame.show({
      title,
      fullLink: figure.embed
        ? this.#shell.link(this.#session.fragment(keysOf({ ...figure, embed: false })) ?? "")
        : undefined,
      hasBench: bench !== undefined,
      onShare: () =>
        openShare(this.#shell, this.#session, this.#view, bench && (() => bench.sources())),
      onChoose: () => this.#shell.attempt(() => this.choose()),
    });
  }

  #followLooks(): void {
    const looks = [
      pageLanguage(),
      document.documentElement.dataset.theme,
      this.#shell.text("ui.share"),
    ].join();
    if (!this.#shell.away || looks === this.#looks) return;
    this.#looks = looks;
    const rebuild = () => {
      this.#view.rebuild();
      this.#bench?.rebuild();
      this.#showHeadline();
    };
    rebuild();
    this.#shell.attempt(() => this.#brain.followLanguage().then(rebuild));
  }

  #onKey(event: KeyboardEvent): void {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    if (!this.#shell.away || altKey || document.querySelector("dialog[open]")) return;
    const isTyping = (target as Element).closest(
      "input:not([type=range], [type=checkbox]), select, .cm-editor",
    );
    if ((ctrlKey || metaKey) && key === "Enter") this.#bench?.run();
    else if (ctrlKey || metaKey || isTyping || !this.#view.transport.takeKey(event)) return;
    event.preventDefault();
  }
}

export async function createStudio(shell: Shell): Promise<Studio> {
  return new Workroom(shell, await Brain.start());
}
