/** The embedded page's side of the messages in web/embed/types.d.ts. */
import type { Page } from "./api.ts";
import type { Shell } from "./shell.ts";
import { snapshot } from "./snapshot.ts";
import { byId } from "../common/dom.ts";
import type { HostMessage, Report, State, Still } from "../embed/types.d.ts";

/** Any site may embed a figure, and a figure holds nothing that its host did not give it. */
function post(report: Report): void {
  parent.postMessage({ gridprobe: 1, ...report }, "*");
}

function stateOf({ shell: { status, core }, brought }: Page): State {
  if (brought.studio) return brought.studio.state();
  const { problem, n, m, solver, game, games, step, firstStep, lastStep } = status;
  const { queries, limit, playing, view, verdict, message } = status;
  const { query = null, reply = null } = core.read("exchange") ?? {};
  return {
    ...{ problem, n, m, solver, game, games, step, firstStep, lastStep },
    ...{ queries, limit, playing, view, verdict, message },
    ...{ query, reply },
    fragment: core.read("fragment"),
  };
}

/** The strip of a still that web/embed/element.css keeps for the Play button. */
const playButtonHeight = 52;

/** Made to fit the figure, since a picture that is scaled down takes its text along. */
function stillOf(shell: Shell): Still {
  const { status, core, preferredHeight } = shell;
  const dark = document.documentElement.dataset.theme === "dark";
  const width = Math.min(innerWidth, 640);
  const mostHeight = Math.min(innerHeight, preferredHeight || Infinity) - playButtonHeight;
  return {
    svg: core.read("svg", { step: status.step, dark, width, mostHeight, zoom: status.zoom }),
    snapshot: snapshot(shell, byId("canvas") as HTMLCanvasElement),
    description: `${status.caption} ${core.read("announcement")}`.trim(),
  };
}

/** Returns why the command failed, or null. Nothing checks a message's types on its way here. */
async function obey(
  { shell, address, brought }: Page,
  message: HostMessage,
): Promise<string | null> {
  if (message.command === "load") return brought.openLink(message.link).catch(String);
  if (address.error !== null) return address.error;
  switch (message.command) {
    case "seek":
      return shell.seek(message.step, brought.studio);
    case "play":
    case "pause":
      brought.studio?.setPlaying(message.command === "play");
      return brought.studio ? null : shell.execute(message.command);
    case "theme":
      return shell.execute("theme", message.theme);
    case "state":
    case "still":
      return null;
    default:
      return `There is no command named ${String((message as { command: unknown }).command)}.`;
  }
}

async function answer(page: Page, message: HostMessage): Promise<void> {
  const { id, command } = message;
  const error = await obey(page, message);
  if (error !== null) {
    post({ event: "error", id, message: error });
    return;
  }
  const still =
    command === "still" ? { still: page.brought.studio?.still() ?? stillOf(page.shell) } : {};
  post({ event: "reply", id, state: stateOf(page), ...still });
}

function reportChanges(page: Page): void {
  const { shell } = page;
  let last = stateOf(page);
  let height = 0;
  const report = () => {
    if (!shell.status.embed) return;
    const before = last;
    const state = (last = stateOf(page));
    if (state.step !== before.step || state.game !== before.game) post({ event: "step", state });
    else if (state.fragment !== before.fragment) post({ event: "change", state });
    if (state.playing !== before.playing) post({ event: state.playing ? "play" : "pause", state });
    const wanted = Math.ceil(page.brought.studio?.height() ?? shell.preferredHeight);
    if (wanted > 0 && wanted !== height) post({ event: "resize", height: (height = wanted) });
  };
  shell.listen(report);
  report();
}

/**
 * Talks with the page that embeds this one. Commands that come before the start wait for it.
 * A framed playground that is no embed stays silent, since it holds its visitor's own work.
 */
export function connectHost(starting: Promise<Page>): void {
  if (parent === window) return;
  const listening = ({ shell, address }: Page) => shell.status.embed || address.error !== null;
  const announce = (page: Page) => {
    if (!listening(page)) return;
    reportChanges(page);
    const message = page.address.error;
    post(message === null ? { event: "ready", state: stateOf(page) } : { event: "error", message });
  };
  starting.then(announce, (reason: unknown) => post({ event: "error", message: String(reason) }));

  // A `load` may have to fetch its problem, and what follows it is meant for that problem.
  let lastAnswer: Promise<unknown> = starting;
  addEventListener("message", ({ source, data }: MessageEvent<Partial<HostMessage> | null>) => {
    if (source !== parent || data?.gridprobe !== 1 || !("command" in data)) return;
    const inTurn = async () => {
      const page = await starting;
      if (listening(page)) await answer(page, data as HostMessage);
    };
    lastAnswer = lastAnswer.then(inTurn, inTurn);
  });
}
