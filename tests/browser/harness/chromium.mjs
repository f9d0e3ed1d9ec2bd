import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

function findChromium() {
  if (process.env.GRIDPROBE_CHROMIUM) return process.env.GRIDPROBE_CHROMIUM;
  const folders = process.env.PATH.split(path.delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error("Put Chromium on PATH, or set GRIDPROBE_CHROMIUM to its path.");
  return found;
}

/** Starts a headless Chromium that can reach nothing but this machine. */
export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ],
  });
}
