/** Starts the page. */
import { connectHost } from "./host-messages.ts";
import { Address } from "./address.ts";
import { createApi, type Page } from "./api.ts";
import { connectAppearance } from "./appearance.ts";
import { connectBoard } from "./board.ts";
import { Brought } from "./brought.ts";
import { connectControls } from "./controls.ts";
import { Core } from "./core.ts";
import { cover } from "./cover.ts";
import { chooseLanguage, showHelp, showStatement } from "./dialogs/reading.ts";
import { button, byId } from "../common/dom.ts";
import { keepOffline } from "../common/offline.ts";
import { loadFonts } from "./fonts.ts";
import { Importer } from "./importer.ts";
import { connectKeys } from "./keys.ts";
import { Language } from "./language.ts";
import { Library } from "./library.ts";
import { Mirror } from "./mirror.ts";
import { OwnCode } from "./own-code.ts";
import { Shell } from "./shell.ts";
import { toast } from "./toast.ts";
import { reloadButton } from "./trouble.ts";

async function start(): Promise<Page> {
  const canvas = byId("canvas") as HTMLCanvasElement;
  const mirror = new Mirror(byId("mirror"));
  const library = new Library();
  library.expect(location.hash.slice(1));
  const [core, fonts] = await Promise.all([Core.start(canvas, mirror), loadFonts()]);
  for (const [name, file] of Object.entries(fonts)) core.setFont(name, file);
  await library.open(core);

  const shell = new Shell(core, library, mirror, canvas);
  const ownCode = new OwnCode(shell);
  const brought = new Brought(shell, ownCode);
  const address = new Address(shell, brought);
  const explain = () => {
    if (shell.painter.canDraw) address.explain();
    else if (core.canDraw) cover(shell.text("page.lost_webgl"), reloadButton(shell));
    else cover(shell.text("page.no_webgl"));
  };
  shell.painter.onContext = explain;
  const language = new Language(shell, explain);
  new Importer(shell, brought);
  connectAppearance(shell);
  connectControls(shell);
  connectBoard(shell);
  connectKeys(shell);
  shell.define("share", async () =>
    (await shell.awaitCode(import("../share/index.ts"))).openShare(shell),
  );
  shell.define("gallery", async () =>
    (await shell.awaitCode(import("../gallery/index.ts"))).openGallery(shell),
  );
  shell.define("ideas", async () =>
    (await shell.awaitCode(import("../ideas/index.ts"))).openIdeas(shell),
  );
  shell.define("statement", () => showStatement(shell));
  shell.define("help", () => showHelp(shell));
  shell.define("choose-language", () => chooseLanguage(shell, language));

  await address.visit();
  await language.applied;
  explain();
  shell.painter.start();
  if (!shell.status.embed) {
    if (address.error === null) ownCode.resume();
    void keepOffline(
      "./",
      (update) => toast(shell.text("page.new_release"), button(shell.text("page.update"), update)),
      () => shell.reload(),
    );
  }
  return { shell, address, language, ownCode, brought };
}

const starting = start();
window.gridprobe = createApi(starting);
connectHost(starting);
starting.catch((reason: unknown) => {
  cover(
    `gridprobe could not start. Check your connection, and reload the page. (${String(reason)})`,
    button("Reload", () => location.reload(), true),
  );
});
