/** Chooses the language, and fetches its characters and the texts that all problems share. */
import koreanFont from "#generated/fonts/ko.ttf?url";
import chineseFont from "#generated/fonts/zh.ttf?url";
import koreanTexts from "#generated/texts/ko.txt?url";
import chineseTexts from "#generated/texts/zh.txt?url";
import { download } from "../common/files.ts";
import { loadScript } from "./fonts.ts";
import type { Shell } from "./shell.ts";
import { offerWayOut } from "./trouble.ts";

/** Each in its own words. */
export const languages: Record<string, string> = { en: "English", zh: "简体中文", ko: "한국어" };

const files: Record<string, { texts: string; font: string }> = {
  zh: { texts: chineseTexts, font: chineseFont },
  ko: { texts: koreanTexts, font: koreanFont },
};

export class Language {
  /** Settles once the page is in the language that its state asks for. */
  applied: Promise<void> = Promise.resolve();

  readonly #shell: Shell;
  readonly #onApplied: () => void;
  #wanted = "en";

  constructor(shell: Shell, onApplied: () => void) {
    this.#shell = shell;
    this.#onApplied = onApplied;
    shell.listen(() => {
      if (this.#choose() !== this.#wanted) this.#turn();
    });
  }

  /** Makes `language` the visitor's own choice, which stays out of the links that they share. */
  prefer(language: string): void {
    this.#shell.preferences.set("language", language);
    this.#wanted = ""; // Its download may have failed before.
    this.#shell.execute("language", "");
  }

  #turn(): void {
    this.#wanted = this.#choose();
    this.applied = this.#apply(this.#wanted).catch((reason: unknown) => {
      void offerWayOut(this.#shell, reason, () => this.#turn());
    });
  }

  #choose(): string {
    const { status, preferences } = this.#shell;
    const tags = [status.language, preferences.get("language") ?? "", ...navigator.languages];
    const codes = tags.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
    return codes.find((code) => Object.hasOwn(languages, code)) ?? "en";
  }

  async #apply(language: string): Promise<void> {
    const urls = files[language];
    const [texts, script] = urls
      ? await Promise.all([download(urls.texts), loadScript(urls.font, language)])
      : [undefined, new Uint8Array()];
    if (language !== this.#wanted) return;
    document.documentElement.lang = language;
    this.#shell.core.embed(texts ? { [`site/texts/${language}.txt`]: texts } : {});
    this.#shell.core.setFont("script", script);
    this.#shell.execute("translate", language);
    this.#onApplied();
  }
}
