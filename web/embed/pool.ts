/** Decides which figures of a page are alive. Each costs a WebGL context and tens of megabytes. */

export interface Member {
  alive: boolean;
  /** Whether it is on the screen, and whether it is at least about to be. */
  visible: boolean;
  near: boolean;
  /** When the reader or a script last used it. */
  usedAt: number;
  /** Whether it must come alive for a moment: to answer a call, or to have its still made. */
  needsTurn: boolean;
  wake(): void;
  sleep(): Promise<void>;
}

/** One more is alive while it takes its turn. */
const mostResidents = 4;

/** Figures that fly past in a quick scroll never load. */
const patienceMilliseconds = 60;

const byClaim = (a: Member, b: Member) =>
  +b.visible - +a.visible ||
  (a.visible ? b.usedAt - a.usedAt : +b.near - +a.near) ||
  +b.alive - +a.alive ||
  b.usedAt - a.usedAt;

export class Pool {
  readonly members = new Set<Member>();
  #requested = false;
  #work = Promise.resolve();

  /** Call after any change to a member. */
  review(): void {
    if (this.#requested) return;
    this.#requested = true;
    setTimeout(() => {
      this.#work = this.#work.then(() => this.#rebalance());
    }, patienceMilliseconds);
  }

  async #rebalance(): Promise<void> {
    this.#requested = false;
    const ranked = [...this.members].sort(byClaim);
    const chosen = ranked.filter((one) => one.near || one.alive).slice(0, mostResidents);
    const waiting = ranked.filter((one) => one.needsTurn && !chosen.includes(one));
    const guest = waiting.find((one) => one.alive) ?? waiting[0];
    if (guest) chosen.push(guest);

    await Promise.all(ranked.filter((one) => !chosen.includes(one)).map((one) => one.sleep()));
    for (const one of chosen) if (this.members.has(one)) one.wake();
  }
}
