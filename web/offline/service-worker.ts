/**
 * Serves one release of the site from the device. It stores a release whole or not at all, and a
 * newer worker waits until a visitor asks for it or every tab has closed. The compilers are too
 * large to fetch unasked: web/runner/download.ts keeps those.
 */

declare const self: ServiceWorkerGlobalScope;
/** From tools/site/service-worker.ts: a name for all of it, and each file's integrity by its path. */
declare const release: { name: string; files: Record<string, string> };

const { scope } = self.registration;
/** Named for the folder, so that two copies of the site on one origin leave each other alone. */
const family = `gridprobe-site ${scope} `;
const { name: releaseName, files } = release;
const ownCache = family + releaseName;

async function store(): Promise<void> {
  const cache = await caches.open(ownCache);
  // One at a time, to leave the connection to the page.
  for (const [path, integrity] of Object.entries(files)) {
    const url = scope + path;
    const isNamedForContents = path.startsWith("assets/");
    const response =
      (isNamedForContents ? await caches.match(url) : undefined) ??
      (await fetch(url, { integrity, cache: isNamedForContents ? "default" : "no-cache" }));
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    // A copy, since a response that was redirected may not answer a navigation.
    await cache.put(url, new Response(response.body, response));
  }
}

/** A tab that is still open may need the files of its own release. */
async function forgetOlderReleases(): Promise<void> {
  if ((await self.clients.matchAll({ includeUncontrolled: true })).length > 0) return;
  // They come in the order of their making.
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  for (const name of names.slice(0, Math.max(names.indexOf(ownCache), 0)))
    await caches.delete(name);
}

async function answer(request: Request, path: string): Promise<Response> {
  // A file that is named for its contents is right in any release.
  const cacheName = path.startsWith("assets/") ? undefined : ownCache;
  return (await caches.match(scope + path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(store());
self.onactivate = (event) => event.waitUntil(self.clients.claim());
self.onmessage = () => void self.skipWaiting();
self.onfetch = (event) => {
  const { url, method, mode, cache } = event.request;
  const isNavigation = mode === "navigate";
  if (method !== "GET" || !url.startsWith(scope) || (cache === "reload" && !isNavigation)) return;
  const path = url
    .slice(scope.length)
    .replace(/[?#].*/s, "")
    .replace(/(^|\/)$/, "$1index.html");
  if (path.endsWith(".bin")) return;
  if (isNavigation) event.waitUntil(forgetOlderReleases());
  event.respondWith(answer(event.request, path));
};

export {};
