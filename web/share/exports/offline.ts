/** One HTML file that plays a figure from disk, with no network. */
import templateUrl from "virtual:offline-page";
import { download } from "../../common/files.ts";
import { embedded, escapeHtml } from "../snippets.ts";

async function fetchText(url: string): Promise<string> {
  return new TextDecoder().decode(await download(url));
}

/** Its base is the link: the page takes its state from there, and points to the playground there. */
export async function offlinePage(link: string): Promise<Blob> {
  const [template, notices] = await Promise.all([
    fetchText(templateUrl),
    fetchText("./third-party-notices.txt"),
  ]);
  const page = template.replace("<base>", () => `<base href="${escapeHtml(embedded(link))}">`);
  const comment = `<!--\n${notices.replace(/--(?=!?>)/g, "- -")}-->\n`;
  return new Blob([page, comment], { type: "text/html" });
}
