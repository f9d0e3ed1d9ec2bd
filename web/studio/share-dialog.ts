/** Links, snippets and files for a run on a brought problem. */
import { button, element, save } from "../common/dom.ts";
import { openSheet } from "../page/dialogs/sheet.ts";
import type { Shell } from "../page/shell.ts";
import { png } from "../share/exports/raster.ts";
import "../share/share.css";
import { SnippetRows } from "../share/snippet-rows.ts";
import { longLink } from "../share/snippets.ts";
import { say as sayShare } from "../share/texts.ts";
import type { Replay } from "./brain.ts";
import { checkbox, field } from "./controls.ts";
import { keysOf } from "./replay/figure.ts";
import type { ReplayView } from "./replay/replay-view.ts";
import type { Session } from "./replay/session.ts";
import { stepTitle } from "./replay/step-view.ts";
import { say } from "./texts.ts";

/** What a picture of the step on show says below its board. */
export function captionOf(session: Session, { view }: ReplayView, caption: string): string[] {
  const brief = (text: string) => text.replace(/\s+/g, " ").replace(/(?<=^.{80}).+/su, "…");
  const exchange = [view.solution.said, view.judge.said].filter(Boolean).map(brief).join("  →  ");
  return [
    caption,
    `${stepTitle(session)}${exchange && ": "}${exchange}`,
    view.solution.note,
  ].filter(Boolean);
}

/** The replay as it is shared unless its sources are: lines mean nothing without them. */
export const withoutSources = (replay: Replay): Replay => ({
  ...replay,
  files: [],
  solutionLines: null,
  judgeLines: null,
});

/** `sources` gives the problem's files, where there are any to include. */
export function openShare(
  shell: Shell,
  session: Session,
  view: ReplayView,
  sources?: () => Replay["files"],
): void {
  session.setPlaying(false);
  const { brain, scene } = session;
  const figure = { ...session.figure, embed: false };
  let replay = withoutSources(scene.replay);
  const name = `${replay.title || "own"}-${replay.testName}`.replace(/[^\p{L}\p{N}]+/gu, "-");
  const pictureName = `${name}-step${scene.step}`;
  const picture = () => view.board.picture({ caption: captionOf(session, view, figure.caption) });
  const makers = {
    png: async () => new File([await png(picture())], `${pictureName}.png`),
    svg: () => new File([picture()], `${pictureName}.svg`),
    text: () => new File([brain.ask("interaction")], `${name}.interaction`),
    run: () => new File([brain.ask("saved-run", { ...scene, replay })], `${name}.json`),
  };
  const download = (kind: keyof typeof makers) =>
    shell.attempt(async () => save(await makers[kind]()));
  const hasBoard = session.overview.rows > 0;
  const rows = new SnippetRows(
    hasBoard ? ["link", "element", "iframe", "markdown"] : ["link", "element", "iframe"],
    {
      chosen: () => undefined,
      savePicture: () => download("png"),
    },
  );

  const notes = element("div", { role: "status" });
  const update = () => {
    const fragment = session.fragment(keysOf(figure), replay);
    const link = shell.link(fragment ?? "");
    const note = (text: string, ...extras: HTMLElement[]) =>
      element("p", { className: "note" }, element("span", {}, text), ...extras);
    const instead = button(sayShare("note.long.run"), () => download("run"));
    const title = figure.caption || replay.title || say("title");
    rows.show(
      fragment === null
        ? undefined
        : { link, title, invitation: say("share.open"), picture: `${pictureName}.png` },
    );
    notes.replaceChildren(
      note(say("share.about")),
      fragment === null
        ? note(say("share.no_link"), instead)
        : link.length > longLink
          ? note(sayShare("note.long", link.length, longLink), instead)
          : "",
    );
  };

  const caption = element("input", { value: figure.caption, maxLength: 1000 });
  caption.oninput = () => {
    figure.caption = caption.value;
    update();
  };
  const choices = [field(sayShare("caption"), caption)];
  if (sources) {
    const include = (on: boolean) => {
      replay = on ? { ...scene.replay, files: sources() } : withoutSources(scene.replay);
      update();
    };
    choices.push(checkbox(say("share.sources"), false, include));
  }
  const kinds = hasBoard ? (["png", "svg", "text", "run"] as const) : (["text", "run"] as const);
  const tiles = kinds.map((kind) => {
    const tile = button(sayShare(`file.${kind}`), () => download(kind));
    tile.append(" ", element("small", {}, sayShare(`file.${kind}.about`)));
    return tile;
  });
  update();
  const parts = [
    element("section", {}, notes, rows.view),
    element("section", { className: "choices" }, ...choices),
    element(
      "section",
      {},
      element("h3", {}, sayShare("files")),
      element("div", { className: "files" }, ...tiles),
    ),
  ];
  openSheet(shell, shell.text("ui.share"), element("div", {}, ...parts)).classList.add(
    "share",
    "studio",
  );
}
