/** The site's service worker: it keeps the first page, so that it opens with no network. A new edition replaces it. */
const worker = /** @type {any} */ (globalThis);
const { scope } = worker.registration;

worker.addEventListener("install", (/** @type {any} */ event) => {
  worker.skipWaiting();
  event.waitUntil(caches.open(scope).then((cache) => cache.add(new Request(scope, { cache: "no-cache" }))));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.url.replace(/(index\.html)?([?#].*)?$/, "") !== scope) return;
  event.respondWith(caches.match(scope).then((kept) => kept ?? fetch(event.request)));
});
