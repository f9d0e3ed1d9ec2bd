/** Keeps the address bar and the state in step, each following the other. */
import { type Brought, isBrought } from "./brought.ts";
import { errorOf } from "./core.ts";
import { cover, uncover } from "./cover.ts";
import { button } from "../common/dom.ts";
import { Ration } from "../common/ration.ts";
import type { Program, Traced } from "../editor/host.ts";
import type { Shell } from "./shell.ts";

/** With no link to follow, show the grid: all fog would make a poor welcome. */
const welcome = "view=truth";

/** What the browser keeps beside an address. No link can carry it, so it is the visitor's own. */
interface Kept {
  program: Program | null;
  traced: Traced | null;
}

/** It is stored again at every step. */
const mostVariablesKept = 200_000;

/** Each change of address is work for the whole browser, so play is followed at a distance. */
const millisecondsBehindPlay = 1000;

export class Address {
  /** Why the address is not a link that opens, while it is not. */
  error: string | null = null;

  readonly #shell: Shell;
  readonly #brought: Brought;
  #wasAway = false;
  #visitsUnderWay = 0;
  /** The last one that was visited. */
  #link = "";
  #written = "";
  #gridsShown = 0;
  #scenesShown = 0;
  #catchingUp: number | undefined;
  readonly #ration = new Ration();

  constructor(shell: Shell, brought: Brought) {
    this.#shell = shell;
    this.#brought = brought;
    addEventListener("hashchange", () => shell.attempt(() => this.visit()));
    shell.listen(({ playing, step }, before) => this.#follow(playing && step !== before.step));
    shell.reload = () => {
      if (this.error === null) this.#write("replaceState");
      location.reload();
    };
  }

  /** Opens what the address says. A broken link is explained, and stays in the address bar. */
  async visit(): Promise<void> {
    const shell = this.#shell;
    const link = location.hash.slice(1) || welcome;
    const { program = null, traced = null } = (history.state ?? {}) as Partial<Kept>;
    this.#visitsUnderWay++;
    try {
      this.error = isBrought(link)
        ? await this.#brought.refusalOf((studio) =>
            studio.openReplay(link, { kept: history.state }),
          )
        : errorOf(await shell.open("visit", { link, program, traced }));
      if (this.error !== null || !isBrought(link)) shell.comeBack();
    } finally {
      this.#visitsUnderWay--;
    }
    this.#link = link;
    this.#wasAway = shell.away;
    this.#gridsShown = shell.status.gridsShown;
    this.#scenesShown = shell.status.scenesShown;
    // The link stays as it was written until something changes.
    this.#written = shell.core.read("fragment");
    this.explain();
  }

  /** Shows or hides the explanation of a broken link, in the current language. */
  explain(): void {
    const shell = this.#shell;
    if (this.error === null) {
      if (shell.painter.canDraw) uncover();
      return;
    }
    const reply = shell.core.execute("visit", { link: this.#link, program: null, traced: null });
    const reason = (isBrought(this.#link) ? null : errorOf(reply)) ?? this.error;
    const start = button(shell.text("page.start_afresh"), () => (location.hash = ""), true);
    cover(shell.text("page.bad_link", reason), ...(window === top ? [start] : []));
  }

  #follow(isPlayedOn: boolean): void {
    if (this.#visitsUnderWay > 0) return;
    const { gridsShown, embed } = this.#shell.status;
    const { away } = this.#shell;
    const newGrid = gridsShown !== this.#gridsShown || away !== this.#wasAway;
    this.#wasAway = away;
    if (away) this.#written = "";
    this.#gridsShown = gridsShown;
    if (newGrid && this.error !== null) {
      this.error = null;
      this.explain();
    }
    if (this.error !== null) return;
    // An embed shares its history with the article around it.
    if (newGrid) this.#write(embed ? "replaceState" : "pushState");
    else if (!isPlayedOn) this.#catchUp();
    else this.#catchingUp ??= window.setTimeout(() => this.#catchUp(), millisecondsBehindPlay);
  }

  #catchUp(): void {
    clearTimeout(this.#catchingUp);
    this.#catchingUp = undefined;
    this.#ration.request(() => {
      if (this.error === null && this.#visitsUnderWay === 0) this.#write("replaceState");
    });
  }

  #write(how: "pushState" | "replaceState"): void {
    const { core, status, away } = this.#shell;
    // The studio writes the address itself.
    if (away) return;
    const fragment = core.read("fragment");
    const isOwn = status.origin !== null && status.origin !== "link";
    // Another source may make the same moves, and so the same link.
    const newSource = isOwn && status.scenesShown !== this.#scenesShown;
    if (fragment === this.#written && !newSource) return;
    if (fragment === this.#written) how = "replaceState";
    this.#written = fragment;
    this.#scenesShown = status.scenesShown;
    const kept = isOwn ? this.#kept() : { program: null, traced: null };
    this.#ration.write(how, fragment, kept);
  }

  #kept(): Kept {
    const { core } = this.#shell;
    const { trace, variables } = core.read("traced");
    return {
      program: core.read("program")?.program ?? null,
      traced: { trace, variables: variables.length <= mostVariablesKept ? variables : "" },
    };
  }
}
