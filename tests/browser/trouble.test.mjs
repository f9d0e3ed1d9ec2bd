// Whatever fails to arrive, the visitor is told, and has a way on.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { browserTest, dist } from "./harness/index.mjs";
import { button, state } from "./playground.mjs";

browserTest("a language whose download was cut can be chosen again", async (tools) => {
  const { page, context, open, allowErrors } = tools;
  allowErrors(/ERR_FAILED/);
  await open();
  await context.route("**/ko-*.txt", (route) => route.abort(), { times: 1 });
  const chooseKorean = async () => {
    await button(page, "Language").click();
    await button(page, "한국어").click();
  };
  await chooseKorean();
  await button(page, "Try again").waitFor();
  await chooseKorean();
  await page.locator("html[lang=ko]").waitFor({ state: "attached" });
});

for (const [name, files, opened] of [
  ["Share", "**/share-*.js", ".share .snippet > div"],
  ["Share", "**/snippet-rows-*.css", ".share .snippet > div"],
  ["Your code", "**/editor-*.js", ".own-panel"],
]) {
  browserTest(`${name} can be tried again after ${files} was cut`, async (tools) => {
    const { page, context, open, allowErrors } = tools;
    allowErrors(/ERR_FAILED/);
    await open();
    await context.route(files, (route) => route.abort());
    await button(page, name).click();
    await button(page, "Try again").waitFor();
    await context.unroute(files);
    await button(page, "Try again").click();
    const isStyled = (one) => getComputedStyle(one).display === "flex";
    assert.ok(await page.locator(opened).first().evaluate(isStyled));
  });
}

browserTest(
  "a tab that outlives its release offers a reload, with its work kept",
  async (tools) => {
    const { page, context, open, allowErrors } = tools;
    allowErrors(/404/);
    await open("p=battleship&n=8&play=1");
    await page.getByRole("textbox", { name: "Protocol line" }).fill("? 2 2");
    await page.keyboard.press("Enter");
    const newer = readFileSync(path.join(dist, "index.html"), "utf8").replace(/index-/, "newer-");
    await context.route("**/index.html", (route) => route.fulfill({ body: newer }), { times: 1 });
    await context.route("**/share-*.js", (route) => route.fulfill({ status: 404 }));
    await button(page, "Share").click();
    await page.getByText("gridprobe has been updated").waitFor();
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
    await page.evaluate(() => window.gridprobe.ready);
    const { solver, queries } = await state(page);
    assert.deepEqual([solver, queries], ["hand", 1]);
  },
);

for (const files of ["**/index-*.js", "**/playground-*.wasm"]) {
  browserTest(`a page that lacks ${files} says so, and reloads`, async (tools) => {
    const { page, context, site, allowErrors } = tools;
    allowErrors(/ERR_FAILED|fetch|wasm|instantiation/i);
    await context.route(files, (route) => route.abort());
    await page.goto(site);
    await page.getByText("gridprobe could not start").waitFor();
    await context.unroute(files);
    await button(page, "Reload").click();
    await button(page, "Share").waitFor();
  });
}

browserTest("lost graphics are explained until they come back", async ({ page, open }) => {
  await open();
  const graphics = await page.evaluateHandle(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await graphics.evaluate((one) => one.loseContext());
  await page.getByText("taken the graphics away").waitFor();
  assert.equal(await button(page, "Share").count(), 0);
  await graphics.evaluate((one) => one.restoreContext());
  await button(page, "Share").waitFor();
});
