/** The snippets of a figure, and what their sharer should know first. */
import { button, element } from "../common/dom.ts";
import type { FileKind } from "./downloads.ts";
import type { Publication } from "./publication.ts";
import { SnippetRows } from "./snippet-rows.ts";
import { holdsGrid, longLink, snippets, type SnippetKind } from "./snippets.ts";
import { say } from "./texts.ts";

export interface SnippetActions {
  /** Hears which snippet the writer has turned to. */
  chosen: (kind: SnippetKind) => void;
  download: (kind: FileKind) => void;
}

export class SnippetList {
  readonly view = element("section");

  readonly #figure: Publication;
  readonly #actions: SnippetActions;
  readonly #rows: SnippetRows;
  readonly #notes = element("div", { role: "status" });

  constructor(figure: Publication, actions: SnippetActions) {
    this.#figure = figure;
    this.#actions = actions;
    this.#rows = new SnippetRows(Object.keys(snippets) as SnippetKind[], {
      chosen: actions.chosen,
      savePicture: () => actions.download("png"),
    });
    this.view.append(this.#notes, this.#rows.view);
    this.update();
  }

  update(): void {
    const { subject } = this.#figure;
    this.#rows.show(holdsGrid(subject.link) ? subject : undefined);
    this.#notes.replaceChildren(...this.#notesOn(subject.link));
  }

  #notesOn(link: string): HTMLElement[] {
    const { inHand, solver } = this.#figure.shell.status;
    const note = (...content: (Node | string)[]) => element("p", { className: "note" }, ...content);
    const notes: HTMLElement[] = [];
    if (!holdsGrid(link)) {
      const save = button(say("note.long.run"), () => this.#actions.download("run"));
      return [note(element("span", {}, say("note.no_link")), save)];
    }
    if (solver === "hand") notes.push(note(say(inHand ? "note.challenge" : "note.replay")));
    if (link.length > longLink) {
      // A saved run spells out the grid, which a challenge must not.
      const kind = inHand ? "html" : "run";
      const instead = button(say(`note.long.${kind}`), () => this.#actions.download(kind));
      notes.push(note(element("span", {}, say("note.long", link.length, longLink)), instead));
    }
    if (/^(localhost|127\.[\d.]+|\[::1])$/.test(location.hostname)) {
      notes.push(note(say("note.local")));
    }
    return notes;
  }
}
