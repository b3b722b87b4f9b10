// The service worker. The network comes first, so a new version shows at once. Each version keeps
// a whole copy of itself, which serves when there is no network.

/** tools/build.ts gives these. */
declare const VERSION: string;
declare const FILES: string[];

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

/** A network that is this slow to begin answering counts as none. */
const PATIENCE_MS = 4000;
/** Someone who only plays needs none of these. The compiler has a cache of its own. */
const KEPT_ONCE_USED = ["chunks/", "studio/"];

const { scope } = self.registration;
const own = `${scope} ${VERSION}`;

async function install(): Promise<void> {
  const cache = await caches.open(own);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOlderCopies(): Promise<void> {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(`${scope} `) && name !== own,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function fetchAndKeep(request: Request): Promise<Response> {
  const response = await fetch(request, { cache: "no-cache" });
  if (response.ok && KEPT_ONCE_USED.some((folder) => request.url.startsWith(scope + folder))) {
    const copy = response.clone();
    void Promise.allSettled([caches.open(own).then((cache) => cache.put(request, copy))]);
  }
  return response;
}

async function answer(request: Request): Promise<Response> {
  const kept = await caches.match(request, {
    cacheName: own,
    ignoreSearch: true,
    ignoreVary: true,
  });
  if (!kept) return fetchAndKeep(request);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fetchAndKeep(request).catch(() => kept), late]);
}

self.addEventListener("install", (event) => {
  event.waitUntil(install());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderCopies());
});
self.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
});

export {};
