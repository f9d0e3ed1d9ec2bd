/** The element's side of the messages in types.d.ts. Calls outlive the iframe that they were for. */
import type { Command, FigureMessage, HostMessage, Report } from "./types.d.ts";

type Reply = Extract<Report, { event: "reply" }>;

interface Call {
  message: HostMessage;
  resolve: (reply: Reply) => void;
  reject: (error: Error) => void;
}

export class Channel {
  readonly #calls = new Map<unknown, Call>();
  #lastId = 0;
  #listener: Window | null = null;

  get open(): boolean {
    return this.#listener !== null;
  }

  get busy(): boolean {
    return this.#calls.size > 0;
  }

  /** Sends `listener` every call that is still unanswered. With null, later calls wait. */
  connect(listener: Window | null): void {
    this.#listener = listener;
    for (const { message } of this.#calls.values()) listener?.postMessage(message, "*");
  }

  /** Sends a command that matters only to the present listener, if there is one. */
  tell(command: Command): void {
    this.#listener?.postMessage({ gridprobe: 1, id: 0, ...command }, "*");
  }

  call(command: Command): Promise<Reply> {
    const message = { gridprobe: 1, id: ++this.#lastId, ...command } as const;
    return new Promise((resolve, reject) => {
      this.#listener?.postMessage(message, "*");
      this.#calls.set(message.id, { message, resolve, reject });
    });
  }

  /** Returns whether `message` answers a call. */
  settle(message: FigureMessage): boolean {
    if (!("id" in message)) return false;
    const call = this.#calls.get(message.id);
    this.#calls.delete(message.id);
    if (message.event === "reply") call?.resolve(message);
    else call?.reject(new Error(message.message));
    return true;
  }

  rejectAll(reason: string): void {
    for (const { reject } of this.#calls.values()) reject(new Error(reason));
    this.#calls.clear();
  }
}
