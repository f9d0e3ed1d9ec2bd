/** The theme, the page's title and what screen readers hear, all following the state. */
import { byId } from "../common/dom.ts";
import { magnify } from "./magnifier.ts";
import type { Shell } from "./shell.ts";

function connectTheme(shell: Shell): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { dataset, classList } = document.documentElement;
  const apply = () => {
    const { theme, embed } = shell.status;
    // An embed matches its article, not what the visitor once chose in the playground.
    const preferred = embed ? null : shell.preferences.get("theme");
    const wanted = theme !== "system" ? theme : (preferred ?? (system.matches ? "dark" : "light"));
    classList.toggle("embedded", embed);
    if (dataset.theme === wanted) return;
    dataset.theme = wanted;
    shell.painter.invalidate();
  };
  shell.listen(apply);
  system.addEventListener("change", apply);
  // The choice is the visitor's own, so it stays out of the links that they share.
  shell.define("toggle-theme", () => {
    shell.preferences.set("theme", dataset.theme === "dark" ? "light" : "dark");
    shell.execute("theme", "system");
  });
}

function connectWords(shell: Shell): void {
  const announcer = byId("announcer");
  shell.listen(({ playing, n }) => {
    if (playing || shell.away) return; // Speech could not keep up.
    const words = shell.core.read("announcement");
    if (words !== announcer.textContent) announcer.textContent = words;
    const title = `${shell.text("title")}, n = ${n} · gridprobe`;
    if (title !== document.title) document.title = title;
  });
}

function connectMotion(shell: Shell): void {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const apply = () => shell.core.execute("reduced-motion", calm.matches);
  calm.addEventListener("change", apply);
  apply();
}

function connectMagnifier(shell: Shell): void {
  const apply = () => {
    if (magnify(shell.status.presenting && !shell.status.embed && !shell.away))
      shell.painter.invalidate();
  };
  shell.listen(apply);
  addEventListener("resize", apply);
}

export function connectAppearance(shell: Shell): void {
  connectMagnifier(shell);
  connectMotion(shell);
  connectTheme(shell);
  connectWords(shell);
}
