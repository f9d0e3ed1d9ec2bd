/** The hub of the page: every change goes through it, and every other module listens to it. */
import type { Core, Status, Word } from "./core.ts";
import { byId } from "../common/dom.ts";
import type { Mirror } from "./mirror.ts";
import { Painter } from "./painter.ts";
import { Preferences } from "../common/preferences.ts";

type Listener = (status: Status, before: Status) => void;

export class Shell {
  readonly core: Core;
  readonly mirror: Mirror;
  readonly painter: Painter;
  readonly preferences = new Preferences();
  /** The height that an embed would like, as of the last frame. */
  preferredHeight = 0;

  #status: Status;
  readonly #listeners: Listener[] = [];
  readonly #actions = new Map<string, () => unknown>();
  #toastTimer: number | undefined;

  constructor(core: Core, mirror: Mirror, canvas: HTMLCanvasElement) {
    this.core = core;
    this.mirror = mirror;
    this.#status = core.status();
    this.painter = new Painter(core, canvas, ({ nodes, preferredHeight }) => {
      mirror.show(nodes);
      this.preferredHeight = preferredHeight;
      this.#notify();
    });
  }

  get status(): Status {
    return this.#status;
  }

  /** Calls `listener` after every command and every frame. */
  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Gives controls and shortcuts a command that the page carries out itself. */
  define(command: string, action: () => unknown): void {
    this.#actions.set(command, action);
  }

  /** Runs a command of the playground. Returns why it failed, or null. */
  execute(command: string, ...args: Word[]): string | null {
    const error = this.core.execute(command, ...args);
    this.painter.invalidate();
    this.#notify();
    return error;
  }

  /** Opens a link, which may not start playing for a visitor who wants little motion. */
  open(command: "visit" | "load", link: string): string | null {
    const error = this.execute(command, link);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) this.execute("pause");
    return error;
  }

  /** Takes any number that a script may give, Infinity included. */
  seek(step: number): string | null {
    const limit = Number.MAX_SAFE_INTEGER;
    return this.execute("seek", Math.trunc(Math.max(-limit, Math.min(step, limit))));
  }

  /** Runs any command on the visitor's behalf, and tells them if it fails. */
  perform(command: string, ...args: Word[]): boolean {
    const action = this.#actions.get(command);
    if (action) {
      // Most actions fetch their code first, which fails when the visitor has gone offline.
      Promise.resolve(action()).catch((reason: unknown) => {
        this.toast(this.text("page.failed", String(reason)));
      });
      return true;
    }
    const error = this.execute(command, ...args);
    this.toast(error ?? "");
    return error === null;
  }

  text(key: string, ...args: Word[]): string {
    return this.core.read("text", key, ...args);
  }

  /** The address of this state, with the keys that `changes` names set or removed. */
  link(changes: Record<string, string | null> = {}): string {
    const kept = this.core
      .read("fragment")
      .split("&")
      .filter((pair) => !Object.hasOwn(changes, pair.slice(0, pair.indexOf("="))));
    for (const [key, value] of Object.entries(changes)) {
      if (value !== null) kept.push(`${key}=${encodeURIComponent(value)}`);
    }
    return `${document.baseURI.replace(/#.*/s, "")}#${kept.join("&")}`;
  }

  /** Shows a message for long enough to read it. An empty one hides the last. */
  toast(message: string): void {
    const toast = byId("toast");
    toast.textContent = message;
    clearTimeout(this.#toastTimer);
    if (message) this.#toastTimer = window.setTimeout(() => this.toast(""), 9000);
  }

  #notify(): void {
    const before = this.#status;
    this.#status = this.core.status();
    for (const listener of this.#listeners) listener(this.#status, before);
  }
}
