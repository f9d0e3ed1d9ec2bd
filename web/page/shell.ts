/** The hub of the page: every change goes through it, and every other module listens to it. */
import {
  type Command,
  type Core,
  errorOf,
  type Gives,
  type Reply,
  type Status,
  type Takes,
} from "./core.ts";
import type { Library } from "./library.ts";
import type { Mirror } from "./mirror.ts";
import { Painter } from "./painter.ts";
import { Preferences } from "../common/preferences.ts";
import { toast } from "./toast.ts";
import { offerWayOut } from "./trouble.ts";

type Listener = (status: Status, before: Status) => void;

/** The commands that may turn to another problem. */
type Opening = "import" | "import-as" | "load" | "problem" | "visit";

/** What controls and shortcuts can ask for that the page carries out itself. */
export type Action =
  | "choose-language"
  | "editor"
  | "gallery"
  | "help"
  | "ideas"
  | "open-file"
  | "own-problem"
  | "paste"
  | "run-program"
  | "share"
  | "show-source"
  | "statement"
  | "stop-program"
  | "stress"
  | "stress-larger"
  | "table"
  | "toggle-theme";

export class Shell {
  readonly core: Core;
  readonly mirror: Mirror;
  readonly painter: Painter;
  readonly preferences = new Preferences();
  /** The height that an embed would like, as of the last frame. */
  preferredHeight = 0;
  /** Puts pasted or dropped source code in the editor. */
  openSource: (source: string) => void = () => undefined;
  /** Shows a C++ program in the editor, beside the visitor's draft. */
  openExample: (source: string) => void = () => undefined;
  /** Loads the page again, at the state on show. */
  reload: () => void = () => location.reload();
  /** Puts the playground back, if the studio has taken its place. */
  comeBack: () => void = () => undefined;

  #status: Status;
  #onTheirWay = 0;
  #lastOpening: Promise<unknown> = Promise.resolve();
  readonly #library: Library;
  readonly #listeners: Listener[] = [];
  readonly #actions = new Map<string, () => unknown>();

  constructor(core: Core, library: Library, mirror: Mirror, canvas: HTMLCanvasElement) {
    this.core = core;
    this.#library = library;
    this.mirror = mirror;
    this.#status = core.read("status");
    this.painter = new Painter(core, canvas, ({ nodes, preferredHeight }) => {
      mirror.show(nodes);
      this.preferredHeight = preferredHeight;
      this.announce();
    });
  }

  get status(): Status {
    return this.#status;
  }

  /** Whether the studio is on show, in place of the playground. */
  get away(): boolean {
    return document.body.classList.contains("away");
  }

  set away(away: boolean) {
    document.body.classList.toggle("away", away);
    this.announce();
  }

  /** Calls `listener` after every command and every frame. */
  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  define(name: Action, action: () => unknown): void {
    this.#actions.set(name, action);
  }

  /** Runs `change`, which may call the core's commands, and then tells every listener. */
  change<Result>(change: (core: Core) => Result): Result {
    const result = change(this.core);
    this.painter.invalidate();
    this.announce();
    return result;
  }

  /** Runs a command of the playground. Returns why it failed, or null. */
  execute(...[name, argument]: Command): string | null {
    return errorOf(this.change((core) => core.execute(name, argument)));
  }

  /**
   * Runs a command, after those before it and with the files of the problem that it turns to.
   * If they cannot be fetched it rejects, and nothing has changed.
   */
  open<Name extends Opening>(name: Name, ...rest: Takes<Name>): Promise<Reply<Gives<Name>>> {
    const opening = this.#lastOpening.then(async () => {
      let reply = this.core.execute(name, ...rest);
      if ("error" in reply && reply.needs !== undefined) {
        await this.#library.bring(this.core, reply.needs);
        reply = this.core.execute(name, ...rest);
      }
      return this.change(() => reply);
    });
    this.#lastOpening = opening.catch(() => undefined);
    return opening;
  }

  /** Takes any number that a script may give, Infinity included. */
  seek(step: number, instead?: { seek(step: number): void }): string | null {
    if (Number.isNaN(Math.trunc(step))) return this.text("error.number", "step", step);
    if (instead) return (instead.seek(step), null);
    const limit = Number.MAX_SAFE_INTEGER;
    return this.execute("seek", Math.trunc(Math.max(-limit, Math.min(step, limit))));
  }

  /** Does something on the visitor's behalf, and tells them if it fails. */
  perform(...request: Command | [Action]): boolean {
    const action = this.#actions.get(request[0]);
    if (action) this.attempt(action);
    const error = action ? null : this.execute(...(request as Command));
    toast(error ?? "");
    return error === null;
  }

  /** For work that downloads something first. If that fails, the visitor is offered a way out. */
  attempt(work: () => unknown): void {
    Promise.resolve(work()).catch((reason: unknown) =>
      offerWayOut(this, reason, () => this.attempt(work)),
    );
  }

  /** Waits for the code of a dialog or a panel. What is typed meanwhile is meant for that. */
  awaitCode<Code>(code: Promise<Code>): Promise<Code> {
    this.#onTheirWay++;
    return code.finally(() => this.#onTheirWay--);
  }

  get takesShortcuts(): boolean {
    return !this.away && this.#onTheirWay === 0;
  }

  text(key: string, ...args: (string | number)[]): string {
    return this.core.read("text", { key, args: args.map(String) });
  }

  /** The page's address with `fragment`, which by default holds the state on show. */
  link(fragment = this.core.read("fragment")): string {
    return `${document.baseURI.replace(/#.*/s, "")}#${fragment}`;
  }

  /** Tells every listener that something may have changed. */
  announce(): void {
    const before = this.#status;
    this.#status = this.core.read("status");
    for (const listener of this.#listeners) listener(this.#status, before);
  }
}
