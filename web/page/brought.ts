/** The page's side of web/studio/, whose code is fetched only when it is first needed. */
import { DownloadError } from "../common/files.ts";
import type { Offer, Studio } from "../studio/host.ts";
import { errorOf } from "./core.ts";
import type { OwnCode } from "./own-code.ts";
import type { Shell } from "./shell.ts";
import { toast } from "./toast.ts";

/** Whether the start of a text is that of a link or a saved run of a brought problem. */
export const isBrought = (text: string) =>
  /(?:^|[#&;])p=own(?:&|\s*$)|"problem":\s*"own"/.test(text.slice(0, 2000));

export class Brought {
  readonly #shell: Shell;
  readonly #ownCode: OwnCode;
  #loading: Promise<Studio> | undefined;
  #studio: Studio | undefined;

  constructor(shell: Shell, ownCode: OwnCode) {
    this.#shell = shell;
    this.#ownCode = ownCode;
    shell.define("own-problem", async () => (await this.load()).choose());
    shell.define("table", () => this.#tabulate());
    shell.comeBack = () => this.studio?.leave();
  }

  /** Only while it is on show, in place of the playground. */
  get studio(): Studio | undefined {
    return this.#shell.away ? this.#studio : undefined;
  }

  async load(): Promise<Studio> {
    this.#loading ??= import("../studio/index.ts").then(({ createStudio }) =>
      createStudio(this.#shell),
    );
    try {
      return (this.#studio = await this.#shell.awaitCode(this.#loading));
    } catch (error) {
      this.#loading = undefined;
      throw error;
    }
  }

  /** Opens a link of either kind. Resolves to why it cannot, or null. Rejects if a download fails. */
  async openLink(link: string): Promise<string | null> {
    if (isBrought(link)) return this.refusalOf((studio) => studio.openReplay(link));
    const error = errorOf(await this.#shell.open("load", link));
    if (error === null) this.#shell.comeBack();
    return error;
  }

  /** A package, or else solutions for a table. */
  take(offer: Offer): void {
    this.attempt(async (studio) => (await studio.take(offer)) || this.#tabulate(offer));
  }

  /** For the visitor, who is told of a refusal. */
  attempt(work: (studio: Studio) => Promise<unknown>): void {
    this.#shell.attempt(async () => toast((await this.refusalOf(work)) ?? ""));
  }

  async refusalOf(work: (studio: Studio) => Promise<unknown>): Promise<string | null> {
    const studio = await this.load();
    try {
      await work(studio);
      return null;
    } catch (error) {
      // A module that fails to arrive is a TypeError.
      if (error instanceof DownloadError || error instanceof TypeError) throw error;
      return (error as Error).message;
    }
  }

  async #tabulate(offer?: Offer): Promise<void> {
    const [studio, arena] = await Promise.all([this.load(), this.#ownCode.arena()]);
    await studio.tabulate(arena, offer);
  }
}
