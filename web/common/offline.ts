/** Has web/offline/ keep the site on this device, and hears from it of new releases. */

/**
 * `site` is the address of its folder. A page in a frame stores nothing. `offer` is given the way to
 * take a release that is ready, which ends in `reload`.
 */
export async function keepOffline(
  site: string,
  offer: (update: () => void) => void,
  reload: () => void,
): Promise<void> {
  if (window !== top || !("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  // Storage may be blocked, and the site then works as any other does.
  const registration = await workers.register(`${site}service-worker.js`).catch(() => undefined);
  if (!registration) return;

  const watch = (worker: ServiceWorker | null) => {
    // With no worker in charge, this page is of the very release that is being stored.
    if (!worker || !workers.controller) return;
    const update = () => {
      if (worker.state === "activated") {
        reload();
        return;
      }
      worker.addEventListener("statechange", () => worker.state === "activated" && reload());
      worker.postMessage("take-over");
    };
    if (worker.state === "installed") offer(update);
    worker.addEventListener("statechange", () => worker.state === "installed" && offer(update));
  };
  watch(registration.waiting);
  watch(registration.installing);
  registration.onupdatefound = () => watch(registration.installing);
}
