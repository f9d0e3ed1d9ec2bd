/** Takes text in by the paste dialog, the clipboard, a dropped file or the file picker. */
import { button, byId, offerIn, pickFiles, takesText } from "../common/dom.ts";
import { type Brought, isBrought } from "./brought.ts";
import type { Gives } from "./core.ts";
import type { PasteDialog } from "./dialogs/paste.ts";
import type { Shell } from "./shell.ts";
import { toast } from "./toast.ts";

export type Imported = Gives<"import">;

/** Another way to take a text: as one of `problem`, or as a log of the grid on show. */
export interface Way {
  problem: string;
  gridNamed: boolean;
}

export class Importer {
  readonly #shell: Shell;
  readonly #brought: Brought;
  #dialog: PasteDialog | undefined;
  /** The last text that came before the dialog's code did. */
  #early: Uint8Array | undefined;

  constructor(shell: Shell, brought: Brought) {
    this.#shell = shell;
    this.#brought = brought;
    shell.define("paste", async () => (await this.#load()).open());
    shell.define("open-file", () => this.pickFile());
    addEventListener("paste", (event) => this.#onPaste(event));
    this.#watchDrops();
  }

  /** Opens a text, or shows it in the dialog with the reason why not. */
  take(input: string | Uint8Array, way?: Way): void {
    if (
      isBrought(
        typeof input === "string" ? input : new TextDecoder().decode(input.subarray(0, 2000)),
      )
    ) {
      this.#putAway(new Uint8Array());
      this.#brought.attempt((studio) => studio.openReplay(input));
      return;
    }
    if (this.#refuses(input.length)) return;
    const text = typeof input === "string" ? new TextEncoder().encode(input) : input;
    if (this.#refuses(text.length)) return;
    this.#shell.attempt(() => this.#import(text, way));
  }

  /** A button for each problem that `imported` fits. */
  problemButtons({ fits }: Imported, choose: (way: Way) => void): HTMLElement[] {
    return fits.map(({ id, title }) =>
      button(this.#shell.text("page.paste.as", title), () =>
        choose({ problem: id, gridNamed: false }),
      ),
    );
  }

  pickFile(): void {
    pickFiles("one", ([file]) => void this.#takeFile(file));
  }

  async #import(text: Uint8Array, way: Way | undefined): Promise<void> {
    const shell = this.#shell;
    const opening = way ? shell.open("import-as", { text, ...way }) : shell.open("import", text);
    const reply = await opening.catch((reason: unknown) => {
      this.#putAway(text); // The dialog would cover the offer to try again.
      throw reason;
    });
    if ("error" in reply) throw new Error(reply.error);
    const imported = reply.value;
    if (imported.error !== null) {
      this.#inDialog((dialog) => dialog.refuse(text, imported));
      return;
    }
    shell.comeBack();
    this.#putAway(text);
    this.#offerOtherWays(text, imported);
  }

  /** Closes the dialog, which will open with `text` next time. */
  #putAway(text: Uint8Array): void {
    if (this.#dialog) this.#dialog.accept(text);
    else this.#early = text;
  }

  async #load(): Promise<PasteDialog> {
    // Even a loaded module takes a task to import, and a key pressed meanwhile would miss the box.
    if (this.#dialog) return this.#dialog;
    const { PasteDialog } = await this.#shell.awaitCode(import("./dialogs/paste.ts"));
    this.#dialog ??= new PasteDialog(this.#shell, this, this.#early);
    this.#early = undefined;
    return this.#dialog;
  }

  #inDialog(work: (dialog: PasteDialog) => void): void {
    toast("");
    this.#shell.attempt(async () => work(await this.#load()));
  }

  #offerOtherWays(text: Uint8Array, imported: Imported): void {
    const shell = this.#shell;
    const { scenesShown, problem } = shell.status;
    const instead = (way: Way) => {
      const isOnShow = shell.status.scenesShown === scenesShown;
      if (isOnShow) shell.execute("undo");
      toast("");
      if (isOnShow || !way.gridNamed) this.take(text, way);
    };
    if (imported.wantsGridNamed) {
      const judge = button(shell.text("page.paste.judge_last"), () =>
        instead({ problem, gridNamed: true }),
      );
      toast(shell.text("page.paste.alone"), judge);
    } else {
      const choices = this.problemButtons(imported, instead);
      toast(choices.length > 0 ? shell.text("page.paste.elsewhere") : "", ...choices);
    }
  }

  /** Refuses a text past the limit before anything reads or shows it. */
  #refuses(bytes: number): boolean {
    const refusal = this.#shell.core.read("size-refusal", bytes);
    if (refusal) this.#inDialog((dialog) => dialog.open(refusal));
    return refusal !== "";
  }

  async #takeFile(file: File | undefined): Promise<void> {
    if (!file) return;
    const start = await file
      .slice(0, 2000)
      .text()
      .catch(() => "");
    if (/^interact|testing_tool|\.(?:zip|kpp)$/i.test(file.name) || isBrought(start)) {
      this.#brought.take([file]);
      return;
    }
    if (this.#refuses(file.size)) return;
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (buffer) this.take(new Uint8Array(buffer));
    else this.#inDialog((dialog) => dialog.open(this.#shell.text("page.unreadable", file.name)));
  }

  #onPaste(event: ClipboardEvent): void {
    const data = event.clipboardData;
    if (!data || this.#shell.status.embed || takesText(event.target)) return;
    // The browser would paste it again, into the dialog that a refusal opens.
    event.preventDefault();
    const text = data.getData("text/plain");
    if (this.#shell.away && !/^\s*(?:https?:|#|\{)/.test(text)) return;
    if (text) this.take(text);
    else void this.#takeFile(data.files[0]);
  }

  #watchDrops(): void {
    const { classList } = byId("stage");
    addEventListener("dragover", (event) => {
      if (this.#shell.status.embed) return;
      event.preventDefault();
      classList.add("dropping");
    });
    addEventListener("dragleave", () => classList.remove("dropping"));
    addEventListener("drop", (event) => {
      classList.remove("dropping");
      const data = event.dataTransfer;
      if (!data || this.#shell.status.embed) return;
      if (data.files.length === 0 && takesText(event.target)) return;
      event.preventDefault();
      const offer = offerIn(data);
      const [first] = offer;
      if (!first) this.take(data.getData("text/plain"));
      else if (first instanceof File && offer.length === 1 && !this.#shell.away)
        void this.#takeFile(first);
      else this.#brought.take(offer);
    });
  }
}
