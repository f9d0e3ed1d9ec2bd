import { execFileSync } from "node:child_process";
import path from "node:path";
import { chromium } from "playwright-core";

/** The Chromium that ./test.sh uses, which this fetches if it must. */
function findChromium() {
  const script = "source tools/environment.sh && require chromium && find_chromium";
  const cwd = path.resolve(import.meta.dirname, "../../..");
  return execFileSync("bash", ["--norc", "-euc", script], { cwd, encoding: "utf8" }).trim();
}

/** Starts a headless Chromium that can reach nothing but this machine. */
export function launchChromium(...moreArguments) {
  const executablePath = findChromium();
  return chromium.launch({
    executablePath,
    args: [
      // Without it, some traps of wasm crash the headless shell's page.
      ...(executablePath.includes("headless") ? ["--enable-crash-reporter"] : []),
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ...moreArguments,
    ],
  });
}
