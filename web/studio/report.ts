/** The studio's state, as the page's API and an embed's host get it. */
import { Variables } from "../editor/variables.ts";
import type { State, Still } from "../embed/types.d.ts";
import type { Particulars } from "./host.ts";
import type { ReplayView } from "./replay/replay-view.ts";
import type { Session } from "./replay/session.ts";
import { captionOf } from "./share-dialog.ts";

/** As for the playground's stills. */
const playButtonHeight = 52;

export function stateOf(session: Session, { view }: ReplayView, fragment: string): State {
  const { scene, overview, firstStep, lastStep, playing } = session;
  const { queries, verdict, message, player } = scene.replay;
  return {
    ...{ problem: "own", n: overview.rows, m: overview.cols, game: 1, games: 1, limit: 0 },
    ...{ step: scene.step, firstStep, lastStep, queries, playing, verdict, message, fragment },
    solver: player === "" && (scene.hand !== null || queries > 0) ? "hand" : "program",
    view: scene.showsTest ? "truth" : "player",
    query: scene.step > 0 ? view.solution.said : null,
    reply: scene.step > 0 ? view.judge.said : null,
  };
}

export function particularsOf({ scene }: Session, { view }: ReplayView): Particulars {
  const { stack, site } = view.solution;
  const variables = site === null ? [] : new Variables(scene.variables).at(site);
  return {
    grid: scene.replay.test,
    stack,
    phase: view.phase,
    marks: view.marks,
    recorded: scene.recorded,
    variables: Object.fromEntries(variables.map(({ name, text }) => [name, text])),
    note: [view.solution.note, view.judge.note].filter(Boolean).join("\n"),
    score: scene.replay.score === null ? null : Number(scene.replay.score),
  };
}

export function stillOf(session: Session, view: ReplayView): Still {
  const caption = captionOf(session, view, session.figure.caption);
  const framing = {
    caption,
    width: Math.min(innerWidth, 640),
    mostHeight: innerHeight - playButtonHeight,
  };
  return { svg: view.board.picture(framing), description: caption.join(" ") };
}
