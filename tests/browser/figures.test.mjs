// Comparisons, verdicts and figures are whole, and the controls around them keep to their own keys.

import assert from "node:assert/strict";
import { load, openEditor, runSource } from "../runner/support.mjs";
import { figure, openArticle } from "./embed-helpers.mjs";
import { browserTest, phone, smallPhone, screenshot, sharp } from "./harness/index.mjs";
import { button, sampleText, settle, state } from "./playground.mjs";

const languages = ["en", "zh", "ko"];
/** Line up stops after 11 queries, and Textbook after 22. */
const comparison = "p=down-or-right&n=12&family=open&solver=line-up&vs=textbook";
const twoGames = "2\n4\n1101\n0001\n1000\n1011\n5\n11101\n00000\n10111\n10000\n10101\n";
const list = (page, name) => page.getByRole("combobox", { name, exact: true });

/** Fails if any of the elements is cut by the window or a panel, covered, or has to be scrolled. */
async function assertWhole(locator, count, where) {
  await settle(locator.page());
  const whole = await locator.evaluateAll((elements) =>
    elements.map((one) => {
      const { left, right, top, bottom } = one.getBoundingClientRect();
      const shows = (y) => one.contains(document.elementFromPoint((left + right) / 2, y));
      const scrolls = [one, ...one.querySelectorAll("p")].some(
        (part) => part.scrollHeight > part.clientHeight + 1,
      );
      return shows(top + 1) && shows(bottom - 1) && !scrolls;
    }),
  );
  assert.deepEqual(whole, Array(count).fill(true), where);
}

const verdicts = (page) => page.getByRole("group", { name: /^(Verdict|评测结果|채점 결과)$/ });

/** An article of one figure, at the height that the figure asks for. */
async function openFigure(tools, markup) {
  await openArticle(tools, `${markup}<div style="height: 4000px"></div>`);
  const element = tools.page.locator("grid-probe");
  const now = () => element.evaluate((one) => one.state());
  await now();
  await settle(tools.page);
  return { element, now, inside: element.locator("iframe").contentFrame() };
}

browserTest("a comparison's log and title run to the longer player's end", async (tools) => {
  const { page, open } = tools;
  await open(`${comparison}&step=11`);
  await page.getByRole("button", { name: /^Line up: Answer: .*; Textbook: Query 12: / }).click();
  assert.equal((await state(page)).step, 12);
  await button(page, "Last").click();
  assert.match(
    await page.locator("[aria-current=step]").getAttribute("aria-label"),
    /^Textbook: Query 22: /,
  );
  await page.getByRole("button", { name: /^Textbook: Answer: / }).waitFor();
  assert.equal(await page.getByRole("slider").getAttribute("aria-valuetext"), "Query 22 of 22");

  await open(`${comparison}&step=20&embed=1`);
  await page.getByText("Query 20 of 22", { exact: true }).waitFor();
  assert.match(
    await page.locator("#mirror p").innerText(),
    /^Line up: The answer is right, after 11 .*\nTextbook: /,
  );
});

browserTest("a list keeps only the keys that go through its options", async (tools) => {
  const { page, context, open } = tools;
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open();
  await page.evaluate((text) => navigator.clipboard.writeText(text), sampleText);
  for (const name of ["Grid family", "Solver", "Compare with", "Speed"]) {
    await load(page, "p=down-or-right&n=12");
    const before = await list(page, name).inputValue();
    await list(page, name).press("ArrowRight");
    assert.deepEqual([await list(page, name).inputValue(), (await state(page)).step], [before, 1]);
    await page.keyboard.press("ArrowDown");
    assert.notEqual(await list(page, name).inputValue(), before, name);
    await page.keyboard.press("ArrowUp");
    assert.equal(await list(page, name).inputValue(), before, name);
    await page.keyboard.press("ControlOrMeta+v");
    assert.equal((await state(page)).n, 4, name);
  }

  // After a choice by mouse even a letter is a shortcut, and not the start of an option.
  await list(page, "Solver").click();
  await list(page, "Solver").selectOption("line-up");
  await page.keyboard.press("p");
  await button(page, "Done").waitFor();
  assert.equal((await state(page)).solver, "line-up");
});

browserTest("the help gives keys in the order of their meanings", async ({ page, open }) => {
  await open();
  await page.keyboard.press("?");
  const keys = page.locator("dt:has(+ dd:text('Zoom in')) kbd");
  assert.deepEqual(await keys.allTextContents(), ["+", "-", "0"]);
});

browserTest("on a phone every speed can be read", smallPhone, async ({ page, open }) => {
  await open();
  for (const lang of languages) {
    await load(page, `p=battleship&lang=${lang}`);
    for (const speed of ["30", "1000"]) {
      await page.locator("select").selectOption(speed);
      const spare = await page.locator("select").evaluate((select) => {
        const { font, paddingLeft, paddingRight } = getComputedStyle(select);
        const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
        const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
        return room - ruler.measureText(select.selectedOptions[0].label).width;
      });
      assert.ok(spare >= 0, `${speed} in ${lang} lacks ${-spare} px`);
    }
  }
});

const crashing = `import sys
input()
print("thinking\\n" * 12, file=sys.stderr)
print("? 1 1 1 1", flush=True)
input()
raise ValueError("a message that goes on and on " * 12)
`;

browserTest("verdicts are whole on every screen, in every language", async ({ page, open }) => {
  await open("p=last-rook&n=8");
  assert.equal((await runSource(page, "python", crashing)).verdict, "runtime-error");
  const crash = await page.evaluate(() => gridprobe.link());
  const caption = `caption=${"A+caption+of+several+lines.+".repeat(5)}`;
  const fork = "p=down-or-right&n=12&family=fork&solver=always-vertical&step=99";
  const runs = [
    ["p=down-or-right&step=last", 1],
    [crash, 1],
    [`p=battleship&n=30&solver=scan&step=999&${caption}`, 1],
    [`${fork}&vs=forward-only`, 2],
  ];
  for (const [width, height] of [
    [1280, 800],
    [1366, 768],
    [1440, 900],
    [375, 667],
  ]) {
    await page.setViewportSize({ width, height });
    for (const lang of languages) {
      for (const [link, count] of runs) {
        await load(page, `${link}&lang=${lang}`);
        await assertWhole(verdicts(page), count, `${width} px, ${lang}, ${link}`);
      }
    }
  }
});

browserTest("a phone shows each new failure's verdict", smallPhone, async ({ page, open }) => {
  const setup = () => page.getByRole("tab", { name: "Setup" }).tap();
  await open("p=down-or-right&solver=always-vertical");
  await setup();
  await button(page, "Show a grid that breaks it").tap();
  await assertWhole(verdicts(page), 1, "after a counterexample");

  await load(page, "p=last-rook&solver=line-by-line&n=4");
  await setup();
  await button(page, "Find a failing grid").tap();
  await button(page, "Too many queries").waitFor();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await assertWhole(verdicts(page), 1, "after a search");

  await setup();
  const editor = await openEditor(page);
  await editor.paste(crashing);
  await editor.press("Run");
  await editor.says("Runtime error");
  await editor.press("Close");
  await assertWhole(verdicts(page), 1, "after Run");

  await page.getByRole("region", { name: "Step" }).evaluate((panel) => panel.scrollTo(0, 999));
  await runSource(page, "python", "print('! 0 0')");
  await assertWhole(verdicts(page), 1, "in a panel that was scrolled");
});

browserTest("a finger on the timeline scrolls or scrubs, never both", smallPhone, async (tools) => {
  const { page, context } = tools;
  const { now, inside } = await openFigure(tools, figure());
  const session = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const swipe = async (right, down) => {
    const box = await inside.getByRole("slider").boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await touch("touchStart", { x, y });
    for (const share of [0.02, 0.05, 0.2, 0.4, 0.7, 1]) {
      await touch("touchMove", { x: x + share * right, y: y + share * down });
    }
    await touch("touchEnd");
    await settle(page);
  };
  await swipe(-120, -10);
  await swipe(120, -10);
  assert.deepEqual([(await now()).step, await page.evaluate(() => scrollY)], [12, 0]);
  await swipe(15, -150);
  await page.waitForFunction(() => scrollY > 50);
  assert.equal((await now()).step, 12);
});

browserTest("a figure of two games goes on to the second", smallPhone, async (tools) => {
  const markup = `<grid-probe p="battleship">${twoGames}</grid-probe>`;
  const { now, inside } = await openFigure(tools, markup);
  await button(inside, "Next game").tap();
  assert.deepEqual([(await now()).game, (await now()).n], [2, 5]);
  assert.ok(await button(inside, "Next game").isDisabled());
  await list(inside, "Game").selectOption("1");
  await list(inside, "Game").press("ArrowRight");
  assert.deepEqual([(await now()).game, (await now()).step], [1, 1]);
});

browserTest("a challenge names its problem and goal, and zooms", smallPhone, async (tools) => {
  const { inside } = await openFigure(tools, `<grid-probe p="last-rook" n="40" play></grid-probe>`);
  await inside.getByText("Last Rook", { exact: true }).first().waitFor();
  await inside.getByText("Find the one safe cell").waitFor();
  await button(inside, "Zoom in").tap();
  await button(inside, "Fit the grid").tap();
});

browserTest("a figure fits a small phone with its controls", smallPhone, async (tools) => {
  const caption = `caption=${"A+caption+of+two+lines.+".repeat(3)}`;
  for (const [index, keys] of [
    `p=battleship&n=30&${caption}`,
    `${comparison}&${caption}`,
    "p=palindromic-paths&n=9&vs=first-twin",
    `p=down-or-right&n=12&play=1&${caption}`,
    "p=battleship&n=12&play=1",
    "p=last-rook&n=12&play=1",
  ].entries()) {
    const markup = `<grid-probe link="${keys}" lang="${languages[index % 3]}"></grid-probe>`;
    const { element, inside } = await openFigure(tools, markup);
    const { height } = await element.boundingBox();
    assert.ok(height <= 667, `${keys} is ${height} px tall`);
    const controls = inside.locator("#mirror :is(button, a, input)");
    await assertWhole(controls, await controls.count(), keys);
    assert.ok((await inside.getByRole("application").first().boundingBox()).height >= 130, keys);
  }
});

browserTest(
  "a sleeping figure looks like the live one, and its SVG fits",
  { ...smallPhone, ...sharp },
  async (tools) => {
    const caption = "A caption of several lines. ".repeat(4);
    for (const keys of ["p=palindromic-paths&n=3&step=99", `${comparison}&step=11`]) {
      const markup = `<grid-probe link="${keys}" caption="${caption}"></grid-probe>`;
      const { element } = await openFigure(tools, markup);
      const live = await screenshot(element);
      await tools.page.route("**/index.html*", () => {}); // Or it would soon be live again.
      const svg = await element.locator("iframe").evaluate(({ contentWindow }) => {
        contentWindow.postMessage({ gridprobe: 1, command: "still" }, "*");
        return new Promise((resolve) => {
          addEventListener("message", ({ data }) => data.still && resolve(data.still.svg));
        });
      });
      await element.locator("img").evaluate((image) => image.decode());
      const changed = (await screenshot(element)).difference(live) / (live.width * live.height);
      assert.ok(changed < 0.06, `${changed} of ${keys} has changed`);
      assert.ok(Number(/height="(\d+)"/.exec(svg)[1]) <= live.height - 52, keys);
      assert.ok(Number(/font-size="([\d.]+)"[^>]*>Query/.exec(svg)[1]) >= 13);
      await tools.page.unrouteAll();
    }
  },
);

browserTest("long stderr on a phone leaves the header in view", phone, async ({ page, open }) => {
  await open("p=down-or-right&n=4");
  // A clipped screenshot does not show the fault.
  const inkInHeader = async () =>
    (await screenshot(page)).count(([red], _, y) => y < 46 && red < 150);
  const before = await inkInHeader();
  const talkative = "import sys\nprint('x' * 9000, file=sys.stderr)\nprint('? 1 1 4 4\\n! DD')";
  await runSource(page, "python", talkative);
  await page.evaluate(() => gridprobe.seek(1));
  await page.getByText(/^…x+$/).first().waitFor();
  await settle(page);
  assert.equal(await inkInHeader(), before);
});
