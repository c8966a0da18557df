import { HOME } from "#player/session/navigation.ts";

/** Registers the service worker. A new release loads on the next return home, never in mid-game. */
export function keepUpdated(): void {
  // A plain-HTTP origin has no service workers.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers || import.meta.env.DEV) return;

  let runningWorker = workers.controller;
  let isOutOfDate = false;
  workers.addEventListener("controllerchange", () => {
    isOutOfDate = runningWorker !== null;
    runningWorker = workers.controller;
  });
  const reloadAtHome = (): void => {
    if (isOutOfDate && location.pathname === HOME) location.reload();
  };
  addEventListener("pushState", reloadAtHome);
  addEventListener("popstate", reloadAtHome);

  // Offline or in private browsing these fail, and the site works without them.
  const registered = workers.register("/sw.js").catch(() => undefined);
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) (await registered)?.update().catch(() => undefined);
  });
}
