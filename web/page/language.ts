/** Chooses the language, and fetches its texts and characters. English is compiled in. */
import { download, loadScript } from "./fonts.ts";
import type { Shell } from "./shell.ts";

/** Each in its own words. */
export const languages: Record<string, string> = { en: "English", zh: "简体中文", ko: "한국어" };

const files = import.meta.glob<string>(["#generated/texts/*.txt", "#generated/fonts/??.ttf"], {
  query: "?url",
  import: "default",
  eager: true,
});

function urlOf(name: string): string {
  const url = Object.entries(files).find(([path]) => path.endsWith(`/${name}`))?.[1];
  if (!url) throw new Error(`This build has no ${name}.`);
  return url;
}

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
      const wanted = this.#choose();
      if (wanted === this.#wanted) return;
      this.#wanted = wanted;
      this.applied = this.#apply(wanted).catch((reason: unknown) => {
        shell.toast(shell.text("page.failed", String(reason)));
      });
    });
  }

  #choose(): string {
    const { status, preferences } = this.#shell;
    const tags = [status.language, preferences.get("language") ?? "", ...navigator.languages];
    const codes = tags.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
    return codes.find((code) => Object.hasOwn(languages, code)) ?? "en";
  }

  async #apply(language: string): Promise<void> {
    const [texts, script] =
      language === "en"
        ? [new Uint8Array(), new Uint8Array()]
        : await Promise.all([
            download(urlOf(`${language}.txt`)),
            loadScript(urlOf(`${language}.ttf`), language),
          ]);
    if (language !== this.#wanted) return;
    document.documentElement.lang = language;
    this.#shell.core.setFont("script", script);
    this.#shell.mirror.forgetMeasurements();
    this.#shell.execute("translate", texts);
    this.#onApplied();
  }
}
