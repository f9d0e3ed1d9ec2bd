// Much of a compiler's start is V8 compiling it. V8 does that once for a process, while anything there holds the module.
import { readdirSync } from "node:fs";
import path from "node:path";
import { serveFolder } from "./server.mjs";

/** Keeps all of a context's pages in one process, since their origins differ only by port. */
export const oneProcess = "--process-per-site";

/** Opens a page in `context` that holds the modules of Clang and Python for as long as it lives. */
export async function holdCompilers(context, root) {
  const clang = readdirSync(path.join(root, "dist/assets")).find((name) =>
    /^clang-[\w-]{8}\.bin$/.test(name),
  );
  const server = await serveFolder(root);
  const page = await context.newPage();
  await page.goto(`${server.url}package.json`);
  await page.evaluate(async (archive) => {
    const compile = async (body) => WebAssembly.compile(await new Response(body).arrayBuffer());
    window.held = [
      await compile((await fetch(archive)).body.pipeThrough(new DecompressionStream("gzip"))),
      await compile((await fetch("node_modules/pyodide/pyodide.asm.wasm")).body),
    ];
  }, `dist/assets/${clang}`);
  server.close();
}
