// The tutorials: that their prose and their figures agree, in every language.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { gridprobe as command } from "../runner/support.mjs";
import { browserTest, dist, phone } from "./harness/index.mjs";

const { problems } = JSON.parse(await command(["list", "--json"]));
const names = readdirSync(`${dist}/web/tutorials`)
  .filter((file) => /^[\w-]+\.html$/.test(file) && file !== "index.html")
  .map((file) => file.replace(".html", ""));

/** Each figure's keys, and what the prose says of the queries that it links to. The `file` is only read. */
function claimsOn(page, file) {
  return page.evaluate(async (address) => {
    const html = await (await fetch(address)).text();
    const article = new DOMParser().parseFromString(html, "text/html");
    return [...article.querySelectorAll("grid-probe")].map((figure) => ({
      id: figure.id,
      keys: [...figure.attributes].map(({ name, value }) => `${name}=${value}`).join("&"),
      cells: figure.textContent.replaceAll(/\s/g, " ").match(/\(\d+, \d+\)/g) ?? [],
      links: [...article.querySelectorAll(`a[href="#${figure.id}"]`)].map((link) => ({
        step: Number(link.dataset.step),
        named: Number(/\d+/.exec(link.textContent) ?? link.dataset.step),
        query: link.querySelector("code")?.textContent.replaceAll(/\s+/g, " "),
        reply: link.nextElementSibling?.matches("samp")
          ? link.nextElementSibling.textContent
          : undefined,
      })),
    }));
  }, file);
}

for (const name of names) {
  browserTest(
    `${name}: each query in the prose is the one shown`,
    phone,
    async ({ page, site }) => {
      await page.goto(`${site}web/tutorials/${name}.html`);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 390));
      const claims = await claimsOn(page, `${name}.html`);
      assert.ok(claims.flatMap(({ links }) => links).length >= 6);

      for (const { id, links } of claims) {
        const state = () => page.locator(`#${id}`).evaluate((figure) => figure.state());
        for (const { step, named, query, reply } of links) {
          const link = page.locator(`a[href="#${id}"][data-step="${step}"]`).first();
          await link.dispatchEvent("click");
          const shown = await state();
          assert.deepEqual(
            [shown.step, shown.query, shown.reply],
            [named, query ?? shown.query, reply ?? shown.reply],
          );
          assert.equal(await link.getAttribute("aria-current"), "step");
        }
        const { solver, verdict } = await state();
        if (solver === "hand") continue;
        const { solvers } = problems.find((problem) => problem.id === name);
        assert.equal(
          verdict === "accepted",
          solvers.find((one) => one.name === solver).correct,
          id,
        );
      }

      for (const language of ["zh", "ko"]) {
        assert.deepEqual(await claimsOn(page, `${name}.${language}.html`), claims);
      }
    },
  );
}

browserTest("a translated tutorial's figures follow its links", phone, async ({ page, site }) => {
  for (const language of ["zh", "ko"]) {
    await page.goto(`${site}web/tutorials/${names[0]}.${language}.html`);
    const link = page.locator("a[data-step]").first();
    await link.click();
    const shown = await page
      .locator(await link.getAttribute("href"))
      .evaluate((one) => one.state());
    assert.equal(String(shown.step), await link.getAttribute("data-step"));
  }
});

browserTest("the cells that a caption names are as it says", async ({ page, site }) => {
  const figureOf = async (name, id) => {
    await page.goto(`${site}web/tutorials/${name}.html`);
    const { cells } = (await claimsOn(page, `${name}.html`)).find((claim) => claim.id === id);
    return { cells, figure: page.locator(`#${id}`) };
  };
  for (const name of ["last-rook", "battleship"]) {
    const { cells, figure } = await figureOf(name, "mistake");
    const { message } = await figure.evaluate((one) => one.state());
    assert.ok(cells.length > 0 && cells.every((cell) => message.includes(cell)), message);
  }

  const { cells, figure } = await figureOf("down-or-right", "proof");
  const rows = (await figure.getAttribute("rows")).split(",");
  const digits = cells.map((cell) => cell.match(/\d+/g)).map(([r, c]) => rows[r - 1][c - 1]);
  assert.deepEqual(digits, ["1", "1"]);
});

browserTest(
  "the playground links each problem to its tutorial, or else to the index",
  async (tools) => {
    const { page, site, open } = tools;
    assert.ok(names.length >= 3);
    await open();
    for (const { id: problem } of problems) {
      await page.evaluate((id) => gridprobe.load(`p=${id}`), problem);
      const href = await page.getByRole("link", { name: "Tutorial" }).evaluate((link) => link.href);
      assert.equal(
        href,
        `${site}web/tutorials/${names.includes(problem) ? problem : "index"}.html`,
      );
    }
    for (const ending of [".html", ".zh.html", ".ko.html"]) {
      await page.goto(`${site}web/tutorials/index${ending}`);
      const listed = await page
        .locator("li a")
        .evaluateAll((all) => all.map((link) => link.getAttribute("href")));
      assert.deepEqual(listed.sort(), names.map((name) => name + ending).sort());
    }
  },
);
