// The files that the Share dialog saves.

import assert from "node:assert/strict";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "../support/scratch.mjs";
import { figureKeys, openShare, saved } from "./embed-helpers.mjs";
import { browserTest, Picture, screenshot, sharp, similar } from "./harness/index.mjs";

const highlight = [0xd6, 0x24, 0x9f];
const highlighted = (picture) => picture.count((colour) => similar(colour, highlight, 24));

/** The number of frames, and some of them as the browser's own decoder shows them. */
async function decodeGif(page, bytes, indexes) {
  const { frames, pictures } = await page.evaluate(
    async ([base64, wanted]) => {
      const data = Uint8Array.from(atob(base64), (one) => one.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const pictures = [];
      for (const frameIndex of wanted) {
        const { image } = await decoder.decode({ frameIndex });
        const canvas = document.createElement("canvas");
        [canvas.width, canvas.height] = [image.displayWidth, image.displayHeight];
        canvas.getContext("2d").drawImage(image, 0, 0);
        pictures.push(canvas.toDataURL().split(",")[1]);
      }
      return { frames: decoder.tracks.selectedTrack.frameCount, pictures };
    },
    [bytes.toString("base64"), indexes],
  );
  return { frames, pictures: pictures.map((one) => new Picture(Buffer.from(one, "base64"))) };
}

browserTest(
  "pictures honour the figure, and texts hold the run",
  async ({ page, context, open }) => {
    await open(`${figureKeys}&caption=a+%3Cb%3E&steps=2-5&mark=r2c2&zoom=r1c1-r5c5&step=9`);
    const { grid } = await page.evaluate(() => gridprobe.state());
    await openShare(page);

    const svg = (await saved(page, /^SVG/)).text;
    assert.match(svg, />a &#60;b&#62;<.*Query 5 of 12/s);
    assert.ok(
      svg.includes(">5</text>") && !svg.includes(">7</text>"),
      "rulers show only the region",
    );
    const png = new Picture((await saved(page, /^PNG/)).bytes);
    assert.equal(png.width, 1280);
    assert.ok(highlighted(png) > 200);

    const { frames, pictures } = await decodeGif(page, (await saved(page, /^GIF/)).bytes, [0, 3]);
    assert.equal(frames, 4);
    assert.match((await saved(page, /^Transcript/)).text, /^\? 5 1 7 7 -> NO/m);
    assert.match((await saved(page, /^Table/)).text, /^\| 4 \| `\? 5 1 7 7` \| `NO` \|/m);
    assert.equal((await saved(page, /^Grid/)).text, grid);

    const viewer = await context.newPage();
    await viewer.setContent(`<img src="data:image/svg+xml,${encodeURIComponent(svg)}">`);
    const lastStep = await screenshot(viewer.locator("img"));
    assert.ok(lastStep.difference(pictures[0]) > 5000);
    assert.ok(
      lastStep.difference(pictures[1]) < 2000,
      `${lastStep.difference(pictures[1])} differ`,
    );
  },
);

browserTest("a comparison's GIF shows both players to the later end", async ({ page, open }) => {
  await open("p=down-or-right&n=4&family=open&solver=line-up&vs=textbook");
  await openShare(page);
  const { frames, pictures } = await decodeGif(page, (await saved(page, /^GIF/)).bytes, [0, 4, 6]);
  assert.equal(frames, 7);
  assert.equal(new Set(pictures.map(({ width, height }) => `${width} ${height}`)).size, 1);
  // By step 4 the first player has stopped.
  const [, before, last] = pictures;
  const changedIn = (left) =>
    last.count(
      (colour, x, y) => x < 320 === left && y < 310 && !similar(colour, before.at(x, y), 24),
    );
  assert.equal(changedIn(true), 0);
  assert.ok(changedIn(false) > 1000);
});

browserTest(
  "a long run's GIF is sampled, shows its progress and can be cancelled",
  async (tools) => {
    const { page, open } = tools;
    await open("p=down-or-right&n=100&seed=1");
    let downloads = 0;
    page.on("download", () => downloads++);
    const dialog = await openShare(page);
    await dialog.getByRole("button", { name: /^GIF/ }).click();
    // From within the page, so that the drawing cannot be over first.
    const said = await dialog.evaluate(async (sheet) => {
      while (!(sheet.querySelector("progress")?.value > 0))
        await new Promise((next) => setTimeout(next));
      const words = sheet.textContent;
      sheet.querySelector(".progress button").click();
      return words;
    });
    assert.match(said, /Drawing 100 of the 199 steps/);
    await dialog.getByRole("progressbar").waitFor({ state: "hidden" });

    const { bytes } = await saved(page, /^GIF/);
    assert.equal((await decodeGif(page, bytes, [])).frames, 100);
    assert.equal(downloads, 1);
    assert.equal(await page.evaluate(() => gridprobe.state().step), 0);
  },
);

browserTest(
  "the HTML page plays from disk with no network",
  sharp,
  async ({ t, page, context, open, site }) => {
    const folder = scratchFolder(t);
    const caption = "</script> $& 格子";
    await open(`${figureKeys}&caption=${encodeURIComponent(caption)}&steps=3-5&mark=r2c2&step=3`);
    await openShare(page);
    const { download, name } = await saved(page, /^HTML page/);
    await download.saveAs(path.join(folder, name));

    await page.goto("about:blank");
    await context.setOffline(true);
    const requests = [];
    page.on("request", (request) => requests.push(request.url().split("#")[0]));
    const address = pathToFileURL(path.join(folder, name)).href;
    await page.goto(address);
    await page.getByText(caption).waitFor();
    await page.getByRole("button", { name: "Play" }).click();
    await page.waitForFunction(() => gridprobe.state().step === 5 && !gridprobe.state().playing);
    assert.ok(highlighted(await screenshot(page)) > 50);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith("data:")),
      [address],
    );
    const home = await page.getByRole("link", { name: "Open in gridprobe" }).getAttribute("href");
    assert.ok(home.startsWith(`${site}index.html#v=1&`));
  },
);

browserTest("an offline challenge keeps its game across a reload", async ({ t, page, open }) => {
  const folder = scratchFolder(t);
  await open("p=battleship&n=6&play=1");
  await openShare(page);
  const { download, name } = await saved(page, /^HTML page/);
  await download.saveAs(path.join(folder, name));
  await page.goto(pathToFileURL(path.join(folder, name)).href);
  await page.getByRole("application").click();
  await page.waitForFunction(() => location.hash.includes("moves="));
  await page.reload();
  await page.evaluate(() => gridprobe.ready);
  assert.equal(await page.evaluate(() => gridprobe.state().queries), 1);
});
