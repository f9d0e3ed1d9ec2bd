import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";

export { load, state, until } from "../browser/playground.mjs";

export const programs = path.resolve(import.meta.dirname, "../programs");
const command = path.resolve(import.meta.dirname, "../../build/gridprobe");

export const readProgram = (name) => readFileSync(path.join(programs, name), "utf8");

/** What the native command prints. A solution's failure is an answer like any other. */
export function gridprobe(args, input) {
  return new Promise((resolve, reject) => {
    const child = execFile(command, args, { maxBuffer: 1 << 26 }, (error, stdout) => {
      if (error && error.code !== 1 && !stdout) reject(error);
      else resolve(stdout);
    });
    child.stdin.end(input);
  });
}

export const runSource = (page, language, source) =>
  page.evaluate((args) => window.gridprobe.runSource(...args), [language, source]);

/** Opens the editor as a visitor does, and returns its parts. */
export async function openEditor(page) {
  await page.getByRole("button", { name: "Your code" }).click();
  return shownEditor(page);
}

export async function shownEditor(page) {
  const panel = page.getByRole("region", { name: "Your solution" });
  const code = panel.getByRole("textbox", { name: "Source code" });
  await code.waitFor();
  const status = panel.getByRole("status");
  return {
    panel,
    code,
    status,
    press: (name) => panel.getByRole("button", { name, exact: true }).click(),
    says: (text) => status.getByText(text).first().waitFor(),
    async paste(text) {
      await code.press("ControlOrMeta+a");
      await code.evaluate((target, data) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", data);
        target.dispatchEvent(
          new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
        );
      }, text);
    },
  };
}

/** Collects the names of the compilers' files as they are requested. */
export function watchDownloads(context) {
  const names = [];
  context.on("request", (request) => {
    const name = /([^/]+)-[\w-]{8}\.bin$/.exec(request.url())?.[1];
    if (name) names.push(name);
  });
  return names;
}
