// A service worker: what the network cannot give comes from what play.js has put by.

addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(/** @type {any} */ (self).clients.claim()));

addEventListener("fetch", (/** @type {any} */ event) => {
  const kept = async () => (await caches.match(event.request, { ignoreSearch: true })) ?? Response.error();
  event.respondWith(fetch(event.request).catch(kept));
});
