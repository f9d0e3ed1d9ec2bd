import { button, element } from "../../common/dom.ts";
import type { Shell } from "../shell.ts";

/** Opens a modal dialog, which leaves the page when it closes. */
export function openSheet(
  shell: Shell,
  title: string,
  ...content: (Node | string)[]
): HTMLDialogElement {
  const close = button("×", () => dialog.close());
  close.classList.add("close");
  close.ariaLabel = shell.text("page.close");
  const header = element("header", { role: "none" }, element("h2", {}, title), close);
  const dialog = element("dialog", { className: "sheet", ariaLabel: title }, header, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
  shell.execute("pause");
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
