// Keeps one page shell and the site's own code. It never sees an API call's reply, so no balance
// or account detail can be stored here.

interface WorkerEvent {
  request: Request;
  preloadResponse?: Promise<Response | undefined>;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

interface WorkerScope {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  registration: ServiceWorkerRegistration;
}

/** The first page's scripts and font, filled in by the build. Their names hold their hashes. */
declare const SHELL_FILES: string[];

const worker = self as unknown as WorkerScope;
const SHELL = "/m/offline";
const CACHE = SHELL_FILES.join();
const PLAYER_PAGE = /^\/(m(\/|$)|$)/;
const PLAYER_ASSET = /^\/assets\/[^/]+$/;

async function install(): Promise<void> {
  await (await caches.open(CACHE)).addAll([SHELL, ...SHELL_FILES]);
  await worker.skipWaiting();
}

async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

async function openPage({ request, preloadResponse }: WorkerEvent): Promise<Response> {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    return (await caches.match(SHELL, { ignoreVary: true })) ?? Response.error();
  }
}

async function openAsset(event: WorkerEvent): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(event.request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(cache.put(event.request, response.clone()));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const { origin, pathname } = new URL(url);
  if (method !== "GET" || origin !== location.origin) return;
  if (mode === "navigate" && PLAYER_PAGE.test(pathname)) event.respondWith(openPage(event));
  else if (PLAYER_ASSET.test(pathname)) event.respondWith(openAsset(event));
});

export {};
