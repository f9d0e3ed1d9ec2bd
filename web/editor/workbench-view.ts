/** The debug switch, and the list of the visitor's own files. */
import { element, pickFiles } from "../common/dom.ts";
import type { Files } from "../runner/capture.ts";
import { linkButton } from "./dom.ts";
import { readFiles } from "./file-import.ts";
import { say } from "./texts.ts";
import type { Workbench } from "./workbench.ts";
import { messageOf } from "./wording.ts";

/** A file, or a folder with its slash. */
const topOf = (path: string) => path.replace(/\/.*/s, "/");

export class WorkbenchView {
  readonly #bench: Workbench;
  readonly #switch = element("input", { type: "checkbox", role: "switch" });
  readonly #switchName = element("span");
  readonly #message = element("p", { role: "alert" });

  readonly debugSwitch = element(
    "label",
    { className: "own-switch" },
    this.#switch,
    this.#switchName,
  );
  readonly opener = element("button", { type: "button", className: "own-link" });
  readonly list = element("div", { className: "own-files", hidden: true });

  constructor(bench: Workbench) {
    this.#bench = bench;
    this.#switch.onchange = () => (bench.debug = this.#switch.checked);
    this.opener.onclick = () => {
      this.list.hidden = !this.list.hidden;
      this.#tell();
    };
    addEventListener("storage", () => this.render());
  }

  /** Adds all of them or none. */
  async add(picked: readonly File[]): Promise<void> {
    this.list.hidden = false;
    try {
      const added = await Promise.all(picked.map(readFiles));
      this.#bench.files = added.reduce((all, files) => ({ ...all, ...files }), this.#bench.files);
      this.#tell(this.#bench.areFilesSaved ? "" : say("files.unsaved"));
    } catch (error) {
      this.#tell(element("span", { className: "own-bad" }, messageOf(error)));
    }
  }

  render(): void {
    this.#switch.checked = this.#bench.debug;
    this.#switchName.textContent = say("debug");
    this.debugSwitch.title = say("debug.about");
    this.opener.ariaExpanded = String(!this.list.hidden);
    const files = this.#bench.files;
    const tops = [...new Set(Object.keys(files).map(topOf))];
    this.opener.textContent = tops.length > 0 ? say("files.count", tops.length) : say("files");
    if (this.list.hidden) return;
    this.list.replaceChildren(
      element(
        "p",
        { className: "own-muted" },
        say("files.about"),
        " ",
        linkButton(say("files.add"), () => pickFiles("many", (files) => void this.add(files))),
      ),
      element("ul", {}, ...tops.map((top) => this.#item(top, files))),
      this.#message,
    );
  }

  #item(top: string, files: Files): HTMLElement {
    const entries = Object.entries(files);
    const within = entries.filter(([path]) => topOf(path) === top);
    const remove = linkButton("×", () => {
      this.#bench.files = Object.fromEntries(entries.filter(([path]) => topOf(path) !== top));
      const undo = () => {
        this.#bench.files = { ...Object.fromEntries(within), ...this.#bench.files };
        this.#tell();
      };
      this.#tell(say("files.removed", top), " ", linkButton(say("undo"), undo));
    });
    remove.ariaLabel = say("files.remove", top);
    return element(
      "li",
      {},
      top.endsWith("/") ? say("files.folder", top, within.length) : top,
      remove,
    );
  }

  #tell(...words: (Node | string)[]): void {
    this.#message.replaceChildren(...words);
    this.render();
  }
}
