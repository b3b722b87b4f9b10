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

async function answer(request: Request): Promise<Response> {
  const kept = await caches.match(request, {
    cacheName: own,
    ignoreSearch: true,
    ignoreVary: true,
  });
  if (!kept) return fetch(request);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fetch(request, { cache: "no-cache" }).catch(() => kept), late]);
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
