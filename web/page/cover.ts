/** A message in place of the playground: while it loads, or when it has nothing true to show. */
import { byId } from "../common/dom.ts";

export function cover(message: string, ...extras: HTMLElement[]): void {
  const text = byId("cover-text");
  text.textContent = message;
  text.role = "alert";
  while (text.nextSibling) text.nextSibling.remove();
  text.after(...extras);
  byId("cover").hidden = false;
  byId("mirror").hidden = true;
}

export function uncover(): void {
  byId("cover").hidden = true;
  byId("mirror").hidden = false;
}
