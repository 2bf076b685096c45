// The service worker. It asks the network first, always, and uses what it keeps only when that fails.
// It keeps only what `kept` lists (caro_site/web/offline.py), fetched without cookies.
(() => {
  /** @typedef {Record<"version" | "pack" | "notice", string> & Record<"copies" | "files" | "unpacked", string[]>} Kept */

  // TypeScript cannot have the types of workers and of pages in one project.
  const worker = /** @type {any} */ (self);
  /** @type {Kept} */
  const { version, pack, notice, copies, files, unpacked } = worker.kept;
  const PREFIX = "offline-";
  const cacheName = PREFIX + version;

  /** @param {string} address */
  const recall = (address) => caches.match(address, { cacheName, ignoreVary: true });

  /** @param {string} address */
  const anonymous = (address) => new Request(address, { credentials: "omit" });

  /** @param {Cache} cache */
  async function unpack(cache) {
    const answer = await fetch(anonymous(pack));
    if (!answer.ok) throw new Error(`${pack} gave ${answer.status}`);
    const headers = new Headers(answer.headers);
    for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
    for (const [address, { type, text }] of Object.entries(await answer.json())) {
      headers.set("Content-Type", type);
      await cache.put(address, new Response(text, { headers }));
    }
  }

  async function keep() {
    const cache = await caches.open(cacheName);
    await Promise.all([unpack(cache), cache.addAll(unpacked.map(anonymous))]);
    await worker.skipWaiting();
  }

  async function takeOver() {
    const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== cacheName);
    await Promise.all(older.map((name) => caches.delete(name)));
    // A page is then asked for while the worker is still waking.
    await worker.registration.navigationPreload?.enable();
    await worker.clients.claim();
  }

  /**
   * @param {() => Promise<Response>} ask
   * @param {string | undefined} ifFailing kept for an answer that is an error, such as a proxy's
   * @param {string | undefined} ifUnreachable kept for no answer at all
   */
  async function networkFirst(ask, ifFailing, ifUnreachable) {
    try {
      const answer = await ask();
      return (ifFailing && answer.status >= 500 && (await recall(ifFailing))) || answer;
    } catch {
      return (ifUnreachable && (await recall(ifUnreachable))) || Response.error();
    }
  }

  worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keep()));
  worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));
  worker.addEventListener("fetch", (/** @type {any} */ event) => {
    /** @type {Request} */
    const request = event.request;
    const { origin, pathname, search } = new URL(request.url);
    if (request.method !== "GET" || origin !== location.origin) return;
    if (request.mode === "navigate") {
      const copy = copies.find((path) => path === pathname);
      const ask = async () => (await event.preloadResponse) ?? fetch(request);
      event.respondWith(networkFirst(ask, copy, request.destination === "document" ? (copy ?? notice) : undefined));
    } else if (files.includes(pathname + search)) {
      event.respondWith(networkFirst(() => fetch(request), request.url, request.url));
    }
  });
})();
