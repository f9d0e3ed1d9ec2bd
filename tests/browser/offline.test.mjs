// The site on a device with no network, and how a new release reaches it.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { scratchFolder } from "../support/scratch.mjs";
import { browserTest, dist } from "./harness/index.mjs";
import { serveFolder } from "./harness/server.mjs";
import { button, chooseProblem, state } from "./playground.mjs";

const allowed = { serviceWorkers: "allow" };

async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => window.gridprobe && navigator.serviceWorker.controller);
  await page.evaluate(() => gridprobe.ready);
}

browserTest(
  "after one visit it all works with the server gone",
  allowed,
  async ({ t, page, context, allowErrors }) => {
    const server = await serveFolder(dist);
    t.after(() => server.close());
    allowErrors(/Third-party request: http:\/\/127\.0\.0\.1/);
    await visit(page, server.url);
    const answer = () =>
      page.evaluate(() => gridprobe.runSource("python", "input(); print('! 1 1')"));
    await answer();
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    await session.send("Network.clearBrowserCache");
    server.close();

    await page.goto(`${server.url}web/tutorials/battleship.ko.html`);
    assert.equal((await page.locator("#frame").evaluate((figure) => figure.state())).view, "idea");
    await visit(page, `${server.url}?from=class`);
    await chooseProblem(page, "Last Rook");
    assert.match((await answer()).verdict, /^(wrong-answer|accepted)$/);
  },
);

browserTest(
  "a new release waits until it is whole, and until it is asked for",
  allowed,
  async ({ t, page, context, serve, allowErrors }) => {
    const folder = scratchFolder(t);
    cpSync(dist, folder, { recursive: true, filter: (file) => !file.endsWith(".bin") });
    const site = await serve(folder);
    await visit(page, `${site}#p=battleship&seed=7`);
    const { grid } = await state(page);

    const read = (name) => readFileSync(path.join(folder, name), "utf8");
    const digest = (text) => createHash("sha256").update(text).digest("base64");
    const oldPage = read("index.html");
    const newPage = oldPage.replace("<body", '<body data-release="2"');
    const worker = read("service-worker.js")
      .replace(digest(oldPage), digest(newPage))
      .replace(/name:\s*["`]/, "$&2");
    const look = () =>
      page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing.state;
      });
    allowErrors(/integrity|Failed to fetch/);
    writeFileSync(path.join(folder, "service-worker.js"), worker);
    assert.equal(await look(), "redundant");
    writeFileSync(path.join(folder, "index.html"), newPage);
    assert.equal(await look(), "installed");

    const release = (tab) => tab.evaluate(() => document.body.dataset.release ?? "1");
    const second = await context.newPage();
    await visit(second, site);
    assert.equal(await release(second), "1");
    await page.bringToFront();
    await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
    await page.evaluate(() => gridprobe.ready);
    assert.deepEqual([await release(page), (await state(page)).grid], ["2", grid]);
    await Promise.all([second.waitForEvent("load"), button(second, "Update").click()]);
    assert.equal(await release(second), "2");
  },
);
