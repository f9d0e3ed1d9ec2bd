import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";
import sirv from "sirv";

const contentTypes = { ".js": "text/javascript", ".css": "text/css", ".json": "application/json" };

async function listen(handler, base) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

function notFound(request, response) {
  // Browsers ask every origin for an icon, and log an error if there is none.
  response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
}

/** Serves a folder as GitHub Pages serves a project: under a sub-path, open to every origin. */
export function serveFolder(folder) {
  const base = "/some/sub-path/";
  const files = sirv(folder, { dev: true, extensions: ["html"] });
  return listen((request, response) => {
    if (!request.url.startsWith(base)) return notFound(request, response);
    request.url = request.url.slice(base.length - 1);
    response.setHeader("Access-Control-Allow-Origin", "*");
    files(request, response);
  }, base);
}

/** Serves `{"index.html": "<p>text"}` from an origin of its own. */
export function servePages(pages) {
  return listen((request, response) => {
    const name = request.url.slice(1).replace(/\?.*/, "") || "index.html";
    if (!Object.hasOwn(pages, name)) return notFound(request, response);
    const type = contentTypes[path.extname(name)] ?? "text/html";
    response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(pages[name]);
  }, "/");
}
