/** Keeps the studio's state in the address bar, and beside it what no link may carry. */
import { Ration } from "../common/ration.ts";
import type { Selection } from "./bench/bench.ts";
import { keysOf } from "./replay/figure.ts";
import type { Scene, Session } from "./replay/session.ts";
import { withoutSources } from "./share-dialog.ts";

export interface Kept {
  /** Absent if it is too large. */
  scene?: Scene;
  /** Absent until the browser keeps the problem. */
  bench?: Selection & { problem: string };
}

const mostCharacters = 1_000_000;
/** A longer address makes the browser slow. Share still has the link. */
const longestFragment = 100_000;

export function keptIn(state: unknown): Kept | undefined {
  return (state as { studio?: Kept } | null)?.studio;
}

export class Bookmark {
  readonly #session: Session;
  readonly #bench: () => Kept["bench"];
  readonly #ration = new Ration();
  #bare: { of: Scene["replay"]; replay: Scene["replay"] } | undefined;

  constructor(session: Session, bench: () => Kept["bench"]) {
    this.#session = session;
    this.#bench = bench;
  }

  /** The keys of a link to the run on show. It has sources only if it came with them. */
  fragment(): string {
    const { scene, figure } = this.#session;
    if (this.#bare?.of !== scene.replay) {
      this.#bare = {
        of: scene.replay,
        replay: scene.recorded ? scene.replay : withoutSources(scene.replay),
      };
    }
    return this.#session.fragment(keysOf(figure), this.#bare.replay) ?? "p=own";
  }

  writeSoon(): void {
    this.#ration.request(() => this.write());
  }

  write(how: "pushState" | "replaceState" = "replaceState"): void {
    this.cancel();
    const { scene } = this.#session;
    const fits =
      scene.replay.transcript.length + scene.replay.test.length + scene.variables.length <=
      mostCharacters;
    const fragment = fits ? this.fragment() : "";
    const studio: Kept = { scene: fits ? scene : undefined, bench: this.#bench() };
    this.#ration.write(how, fits && fragment.length <= longestFragment ? fragment : "p=own", {
      studio,
    });
  }

  cancel(): void {
    this.#ration.cancel();
  }
}
