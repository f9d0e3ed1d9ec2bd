import assert from "node:assert/strict";

import { browserTest } from "../browser/harness/index.mjs";
import { load, openEditor, runSource, watchDownloads } from "./support.mjs";

browserTest(
  "drafts are kept by problem and language, across a reload",
  async ({ page, context, open }) => {
    const downloads = watchDownloads(context);
    await open("p=down-or-right");
    let editor = await openEditor(page);
    assert.match(await editor.code.innerText(), /bits\/stdc\+\+\.h/);
    await editor.paste("// first");
    await editor.code.press("Backspace");
    await editor.paste("import sys # second");
    assert.equal(await editor.panel.getByRole("button", { pressed: true }).innerText(), "Python");
    await load(page, "p=battleship");
    await editor.code.getByText("find_empty_square").first().waitFor();
    await page.getByRole("heading", { name: "Your solution to Battleship: New Rules" }).waitFor();
    await load(page, "p=last-rook&lang=ko");
    await page.getByRole("heading", { name: "내 풀이: 마지막 룩" }).waitFor();

    await open("p=down-or-right");
    editor = await openEditor(page);
    assert.equal(await editor.code.innerText(), "import sys # second");
    await editor.press("C++");
    assert.equal(await editor.code.innerText(), "// firs");
    await editor.press("Starter code");
    assert.match(await editor.code.innerText(), /bits\/stdc\+\+\.h/);
    await editor.press("Undo");
    assert.equal(await editor.code.innerText(), "// firs");
    assert.deepEqual(downloads, []);
  },
);

browserTest(
  "a file opens in its language; a bad one is refused and the draft kept",
  async ({ page, open }) => {
    await open();
    const editor = await openEditor(page);
    const choose = async (name, buffer) => {
      const [picker] = await Promise.all([
        page.waitForEvent("filechooser"),
        editor.press("Open file"),
      ]);
      await picker.setFiles({ name, mimeType: "text/plain", buffer });
    };
    await choose("e.py", Buffer.from("\uFEFFx = '询问'", "utf16le"));
    await editor.code.getByText("询问").waitFor();
    await choose("a.out", Buffer.from("\x7fELF\0"));
    await editor.says("“a.out” is not a text file");
    await choose("long.cpp", Buffer.alloc(256 * 1024 + 1, "x"));
    await editor.says("over the limit of 256 KB");
    assert.equal(await editor.code.innerText(), "x = '询问'");
    assert.equal(await editor.panel.getByRole("button", { pressed: true }).innerText(), "Python");

    await assert.rejects(runSource(page, "java", ""), /no language “java”/);
    await assert.rejects(runSource(page, "cpp", "x".repeat(256 * 1024 + 1)), /256 KB/);
  },
);

browserTest(
  "a failed download is explained, and can be tried again",
  async ({ page, context, open, allowErrors }) => {
    allowErrors(/503/);
    await context.route("**/*.bin", (route) => route.fulfill({ status: 503 }));
    await open();
    const editor = await openEditor(page);
    await editor.press("Run");
    await editor.says("HTTP 503");
    await context.route("**/*.bin", (route) => route.fulfill({ body: "Please log in" }));
    await editor.press("Run");
    await editor.says("damaged");
    await editor.panel.getByText("The first run downloads").waitFor();
  },
);

browserTest("a draft follows across tabs, and a conflict keeps both", async (tools) => {
  const { page, context, site, open } = tools;
  await open();
  const first = await openEditor(page);
  const other = await context.newPage();
  // While it is deaf, this tab misses what the other writes, as a frozen one would.
  await other.addInitScript(() => {
    for (const type of ["storage", "focus"]) {
      addEventListener(type, (event) => window.deaf && event.stopImmediatePropagation());
    }
  });
  await other.goto(site);
  const second = await openEditor(other);

  await first.paste("// written in the first");
  await second.code.getByText("written in the first").waitFor();
  await second.code.press("End");
  await second.code.press("!");
  await first.code.getByText("written in the first!").waitFor();

  await other.evaluate(() => (window.deaf = true));
  await first.paste("// the first goes on");
  await other.waitForFunction(() => Object.values(localStorage).includes("// the first goes on"));
  await second.code.press("?");
  await second.says("Its version is kept too");
  assert.equal(await second.code.innerText(), "// written in the first!?");
  await open();
  const again = await openEditor(page);
  await again.press(/^Code from another tab/);
  assert.equal(await again.code.innerText(), "// the first goes on");
});

browserTest(
  "a real paste replaces an untouched starter, and no other language replaces a draft",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async ({ page, open }) => {
    await open();
    const editor = await openEditor(page);
    const paste = async (text) => {
      await page.evaluate((data) => navigator.clipboard.writeText(data), text);
      await page.keyboard.press("ControlOrMeta+v");
    };
    const program = "#include <cstdio>\nint main() {}";
    await paste(program);
    assert.equal(await editor.code.innerText(), program);
    await paste("// more\n");
    assert.equal(await editor.code.innerText(), `// more\n${program}`);

    const stored = () => page.evaluate(() => JSON.stringify(localStorage));
    const before = await stored();
    await page.keyboard.press("ControlOrMeta+a");
    await paste(
      "import java.util.*;\npublic class Main { public static void main(String[] a) {} }",
    );
    await editor.says("gridprobe run down-or-right grid.txt -- COMMAND");
    await paste("x".repeat(256 * 1024 + 1));
    await editor.says("over the limit of 256 KB");
    assert.equal(await stored(), before);
  },
);

browserTest("drafts that the first release stored open whole", async ({ page, open }) => {
  await open("p=battleship");
  await page.evaluate(() => {
    localStorage["gridprobe/draft/battleship/python"] = "# 草稿";
    localStorage["gridprobe/draft-language"] = "python";
  });
  assert.equal(await (await openEditor(page)).code.innerText(), "# 草稿");
});

browserTest("a draft that is replaced out of sight outlives a reload", async ({ page, open }) => {
  await open();
  let editor = await openEditor(page);
  await editor.paste("import first");
  await editor.press("C++");
  await editor.paste("import second");
  await editor.says("Your Python draft was replaced");
  await open();
  editor = await openEditor(page);
  await editor.press(/^A replaced draft \(Python/);
  assert.equal(await editor.code.innerText(), "import first");
});

browserTest("a draft that the starter replaced outlives a reload", async ({ page, open }) => {
  await open();
  const editor = await openEditor(page);
  await editor.paste("// mine");
  await editor.press("Starter code");
  await page.reload();
  await editor.press(/^A replaced draft \(C\+\+/);
  assert.equal(await editor.code.innerText(), "// mine");
});

browserTest("a reload leaves the editor as it was, open or closed", async ({ page, open }) => {
  const isOpenAfterReload = async () => {
    await page.reload();
    await page.evaluate(() => window.gridprobe.ready);
    await page.waitForLoadState("networkidle");
    return page.getByRole("region", { name: "Your solution" }).isVisible();
  };
  await open();
  const editor = await openEditor(page);
  await editor.paste("// mine");
  await page.reload();
  assert.equal(await editor.code.innerText(), "// mine");
  await page.goto("about:blank");
  await page.goBack();
  assert.equal(await editor.code.innerText(), "// mine");
  await editor.press("Close");
  assert.equal(await isOpenAfterReload(), false);

  await openEditor(page);
  await open("p=battleship");
  assert.equal(await isOpenAfterReload(), false, "a new visit forgets it");
});
