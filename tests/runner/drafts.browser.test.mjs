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
    await editor.says("incomplete");
    await editor.panel.getByText("The first run downloads").waitFor();
  },
);
