/** The snippets, each beside its Copy button. */
import { button, element } from "../common/dom.ts";
import { snippets, type SnippetKind, type Subject } from "./snippets.ts";
import { say } from "./texts.ts";

export interface RowActions {
  /** Hears which snippet the writer has turned to. */
  chosen: (kind: SnippetKind) => void;
  savePicture: () => void;
}

/** A browser may refuse, and offers no clipboard at all to a page on plain HTTP. */
async function copy(field: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return false;
  }
}

export class SnippetRows {
  readonly view = element("div");

  readonly #actions: RowActions;
  readonly #fields = new Map<SnippetKind, HTMLTextAreaElement>();
  readonly #outcome = element("p", { className: "error", role: "alert" });

  constructor(kinds: readonly SnippetKind[], actions: RowActions) {
    this.#actions = actions;
    this.view.append(...kinds.map((kind) => this.#row(kind)), this.#outcome);
  }

  /** There are none where no link can hold what is shared. */
  show(subject: Subject | undefined): void {
    this.view.hidden = !subject;
    for (const [kind, field] of this.#fields) field.value = subject ? snippets[kind](subject) : "";
  }

  #row(kind: SnippetKind): HTMLElement {
    const name = say(`snippet.${kind}`);
    const field = element("textarea", { readOnly: true, rows: 1, wrap: "off", ariaLabel: name });
    field.onfocus = () => field.select();
    this.#fields.set(kind, field);

    const copyButton = button(
      say("copy"),
      () => void this.#copy(field, copyButton),
      kind === "link",
    );
    copyButton.ariaLabel = say("copy.named", name);
    copyButton.autofocus = kind === "link";
    const controls = element("div", {}, field, copyButton);
    if (kind === "markdown") {
      field.after(button(say("snippet.picture"), () => this.#actions.savePicture()));
    }
    const about = element("small", {}, say(`snippet.${kind}.about`));
    const row = element("div", { className: "snippet" }, element("h3", {}, name, about), controls);
    row.addEventListener("focusin", () => this.#actions.chosen(kind));
    return row;
  }

  async #copy(field: HTMLTextAreaElement, copyButton: HTMLButtonElement): Promise<void> {
    const copied = await copy(field);
    this.#outcome.textContent = copied ? "" : say("copy.refused");
    if (!copied) return;
    const label = copyButton.ariaLabel;
    copyButton.textContent = say("copied");
    copyButton.ariaLabel = null;
    await new Promise((resolve) => setTimeout(resolve, 2000));
    copyButton.textContent = say("copy");
    copyButton.ariaLabel ??= label;
  }
}
