import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { launchChromium } from "./chromium.mjs";
import { serveFolder, servePages } from "./server.mjs";
import { holdCompilers, oneProcess } from "./warm.mjs";

export { Picture, screenshot, similar } from "./picture.mjs";

export const root = path.resolve(import.meta.dirname, "../../..");
export const dist = path.join(root, "dist");

// Drawing in software is most of a test's time, so a screen has half the pixels each way.
export const desktop = { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 0.5 };
/** For a test that looks at thin lines. */
export const sharp = { deviceScaleFactor: 1 };
export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
export const smallPhone = { ...phone, viewport: { width: 375, height: 667 } };
/**
 * For a test that runs programs on a desktop. It shares a context with earlier ones, so it must leave
 * the clock and the permissions alone. Its origin, and with that its storage, is still its own.
 */
export const warm = { isWarm: true };

/** No test runs the compiler for long enough to repay all of V8's work on it. The engines' journey has V8 as it comes. */
const briefVisit =
  "--js-flags=--no-wasm-inlining --wasm-lazy-validation --wasm-tiering-budget=1000000000";

/** Tests that run at once have a browser each, since its tabs share a clipboard. */
const idleBrowsers = [];
const warmContexts = new Map();
/** They stay open, so that no later test gets the origin of an earlier one. */
const spentServers = [];
after(() => {
  for (const server of spentServers) server.close();
  return Promise.all(idleBrowsers.map((browser) => browser.close()));
});

async function newContext(browser, options) {
  const context = await browser.newContext({ ...desktop, serviceWorkers: "block", ...options });
  // One wait may cover a cold start of Python, a compile or a search, on a busy machine.
  context.setDefaultTimeout(100_000);
  return context;
}

async function warmContext(browser) {
  if (!warmContexts.has(browser)) {
    warmContexts.set(browser, await newContext(browser));
    await holdCompilers(warmContexts.get(browser), root);
  }
  return warmContexts.get(browser);
}

async function clear(context) {
  context.removeAllListeners();
  await context.unrouteAll();
  for (const page of context.pages().slice(1)) await page.close();
}

/** Collects what no test should cause: errors in a page, and requests to anyone else. */
function watchForFaults(context, servers) {
  const faults = [];
  context.on("weberror", (event) => faults.push(`Uncaught: ${event.error().stack}`));
  context.on("console", (message) => {
    if (message.type() !== "error") return;
    faults.push(`Logged: ${message.text()} (${message.location().url})`);
  });
  context.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    const ours = servers.some((server) => new URL(server.url).origin === origin);
    if (protocol.startsWith("http") && !ours) faults.push(`Third-party request: ${request.url()}`);
  });
  return faults;
}

async function savePicture(page, name) {
  const file = path.join(root, "build-site/failures", `${name.replaceAll(/\W+/g, "-")}.png`);
  await page.screenshot({ path: file, timeout: 5000 }).catch(() => {});
}

/**
 * Declares a test that runs in a fresh browser context, against dist/. It fails if a page throws,
 * logs an error or makes a third-party request; a failure leaves a picture in build-site/failures/.
 *
 * `options` may be left out. It takes Playwright's context options and `skip`, or is `warm`.
 * Service workers are blocked unless it allows them, since they would answer before a test's routes.
 * `body` is given:
 * - `page`, `context`: Playwright's; `t`: node:test's
 * - `site`: the address of dist/, ending in a slash
 * - `open(fragment)`: loads the playground in `page` and waits until it is ready
 * - `serve(pagesOrFolder)`: starts another origin and returns its address
 * - `allowErrors(pattern)`: excuses the errors that the test causes on purpose
 */
export function browserTest(name, ...rest) {
  const body = rest.pop();
  const { skip, isWarm, ...contextOptions } = rest[0] ?? {};

  test(name, { timeout: 600_000, skip }, async (t) => {
    assert.ok(existsSync(dist), "There is no dist/ to test. Run ./build_wasm.sh first.");
    const browser = idleBrowsers.pop() ?? (await launchChromium(briefVisit, oneProcess));
    const context = await (isWarm ? warmContext(browser) : newContext(browser, contextOptions));
    const servers = [];
    t.after(async () => {
      await (isWarm ? clear(context) : context.close());
      spentServers.push(...servers);
      if (browser.isConnected()) idleBrowsers.push(browser);
    });

    async function serve(source) {
      const server = await (typeof source === "string" ? serveFolder(source) : servePages(source));
      servers.push(server);
      return server.url;
    }

    const faults = watchForFaults(context, servers);
    const allowed = [];
    const allowErrors = (pattern) => void allowed.push(pattern);
    const unexpected = () => faults.filter((fault) => !allowed.some((one) => one.test(fault)));
    const page = await context.newPage();
    const site = await serve(dist);

    async function open(fragment = "") {
      // A change of fragment alone would not load the page anew.
      if (page.url() !== "about:blank") await page.goto("about:blank");
      await page.goto(`${site}index.html${fragment && `#${fragment}`}`);
      await page.evaluate(() => window.gridprobe.ready);
    }

    try {
      await body({ t, page, context, site, open, serve, allowErrors });
      assert.deepEqual(unexpected(), []);
    } catch (error) {
      for (const fault of unexpected()) t.diagnostic(fault);
      await savePicture(page, name);
      throw error;
    }
  });
}
