/** Turns events on the mirror's controls into their commands. */
import { tutorialUrl } from "../tutorials/address.ts";
import type { Command } from "./core.ts";
import { placeIn } from "./magnifier.ts";
import type { Node } from "./nodes.ts";
import type { Shell } from "./shell.ts";
import { connectTimeline } from "./timeline.ts";

/** The interface names a control's command, and gives its argument as text. */
function operate(shell: Shell, { command }: Node, argument: string | undefined): boolean {
  return shell.perform(...([command, argument] as Command));
}

function submit(shell: Shell, node: Node, field: HTMLInputElement | HTMLSelectElement): void {
  if (!node.command) return;
  const accepted = operate(shell, node, field.value);
  field.ariaInvalid = accepted ? null : "true";
  if (accepted && node.kind === "prompt") field.value = "";
}

/** These fit a figure to the article around it. In the playground the visitor chooses. */
const hostsKeys = /&(?:embed|theme|lang|was)=[^&]*/g;

function connectLinks(shell: Shell): void {
  const point = (link: HTMLAnchorElement) => {
    const { problem } = shell.status;
    link.href =
      shell.mirror.nodeOf(link)?.value === "tutorial"
        ? tutorialUrl(problem, document.documentElement.lang)
        : shell.link(shell.core.read("fragment").replace(hostsKeys, ""));
  };
  const pointAll = (selector: "a" | "a:not([href])") =>
    shell.mirror.root.querySelectorAll<HTMLAnchorElement>(selector).forEach(point);
  // In play the state changes with every frame, so a link catches up only as it is used.
  shell.listen(({ playing }) => pointAll(playing ? "a:not([href])" : "a"));
  for (const type of ["pointerdown", "click"]) {
    shell.mirror.root.addEventListener(type, () => pointAll("a"), true);
  }
}

/** A choice by mouse or finger gives the keys back to the page. A choice by keys may not be the last. */
function connectLists({ mirror: { root } }: Shell): void {
  let pointed = false;
  root.addEventListener("pointerdown", () => (pointed = true));
  root.addEventListener("keydown", () => (pointed = false));
  root.addEventListener("change", ({ target }) => {
    if (pointed && target instanceof HTMLSelectElement) target.blur();
  });
}

/** ImGui needs the mouse only to tint what it is over. */
function connectMouse(shell: Shell): void {
  const { root } = shell.mirror;
  let last: unknown[] = [];
  const report = (event: PointerEvent) => {
    const down = event.buttons === 1;
    const gone = event.type === "pointerleave" || (event.pointerType !== "mouse" && !down);
    shell.core.setMouse(gone ? null : placeIn(root, event), down);
    const now = [event.target, down, gone];
    if (now.some((value, i) => value !== last[i])) shell.painter.invalidate();
    last = now;
  };
  for (const type of ["down", "move", "up", "leave", "cancel"] as const) {
    root.addEventListener(`pointer${type}`, report);
  }
}

export function connectControls(shell: Shell): void {
  const { mirror, painter } = shell;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (node: Node, event: HTMLElementEventMap[Type], target: HTMLElement) => void,
  ) => {
    mirror.root.addEventListener(type, (event) => {
      const node = mirror.nodeOf(event.target);
      if (node && !node.disabled) handle(node, event, event.target as HTMLElement);
    });
  };

  on("click", (node, _, target) => {
    if (!node.command || !(target instanceof HTMLButtonElement)) return;
    operate(shell, node, node.argument);
    painter.draw();
  });
  on("change", (node, _, target) => {
    if (node.kind === "prompt" || node.kind === "slider") return;
    submit(shell, node, target as HTMLInputElement | HTMLSelectElement);
    painter.draw();
  });
  // A tap on the board need not take the focus, and must find the words as they are typed.
  on("input", (node, _, target) => {
    if (node.kind === "words") submit(shell, node, target as HTMLInputElement);
  });
  on("keydown", (node, event, target) => {
    if (node.kind === "prompt" && event.key === "Enter" && !event.isComposing) {
      submit(shell, node, target as HTMLInputElement);
    }
  });
  // Drawn at once, so that the canvas keeps up with the elements that scroll over it.
  mirror.root.addEventListener(
    "scroll",
    (event) => {
      if (mirror.movedByVisitor(event.target)) painter.draw();
    },
    true,
  );

  // A refused value stays for its writer to mend, until they go on without it.
  shell.listen(({ scenesShown }, before) => {
    if (scenesShown === before.scenesShown) return;
    for (const field of mirror.root.querySelectorAll<HTMLInputElement>("input[aria-invalid]")) {
      const node = mirror.nodeOf(field);
      if (node?.kind === "prompt") continue;
      field.value = node?.value ?? "";
      field.ariaInvalid = null;
    }
  });

  connectLinks(shell);
  connectLists(shell);
  connectTimeline(shell);
  connectMouse(shell);
}
