import { button, element, pickFiles } from "../../common/dom.ts";
import { openSheet } from "../../page/dialogs/sheet.ts";
import type { Shell } from "../../page/shell.ts";
import { say } from "../texts.ts";

const home = "https://github.com/MikeMirzayanov/testlib";
const largestBytes = 2 ** 22;

export const isTestlib = (text: string) =>
  text.includes("registerInteraction") && text.includes("InStream");

/** Resolves to the header's text. Rejects, for the user, if they close the dialog. */
export function askForTestlib(shell: Shell): Promise<string> {
  return new Promise((resolve, reject) => {
    const error = element("p", { className: "error", role: "alert" });
    const take = async (file: File | undefined) => {
      const text = (await file?.slice(0, largestBytes).text()) ?? "";
      if (!isTestlib(text))
        return void (error.textContent = say("testlib.other", file?.name ?? ""));
      resolve(text);
      dialog.close();
    };
    const dialog = openSheet(
      shell,
      say("testlib"),
      element("p", {}, say("testlib.about")),
      element(
        "p",
        {},
        element("a", { href: home, target: "_blank", rel: "noopener" }, say("testlib.get")),
      ),
      error,
      element(
        "div",
        { className: "actions" },
        button(say("testlib.choose"), () => pickFiles("one", ([file]) => void take(file)), true),
      ),
    );
    dialog.ondrop = (event) => {
      event.preventDefault();
      event.stopPropagation();
      void take(event.dataTransfer?.files[0]);
    };
    dialog.addEventListener("close", () => reject(new Error(say("testlib.missing"))));
  });
}
