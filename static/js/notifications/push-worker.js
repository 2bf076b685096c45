// The service worker's part in notifications: it shows a pushed message, and opens its page.
(() => {
  const worker = /** @type {any} */ (self);

  /** @param {string} path */
  async function open(path) {
    const url = new URL(path, worker.location.origin).href;
    const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const there = pages.find((/** @type {{url: string}} */ page) => page.url === url);
    // Never another page's tab, which may hold a live game.
    return there ? there.focus() : worker.clients.openWindow(url);
  }

  worker.addEventListener("push", (/** @type {any} */ event) => {
    const { title, body, url, lang } = event.data.json();
    // Each message tells of everything unseen, so it takes the last one's place.
    const shown = { body, lang, data: url, tag: "notifications", renotify: true, icon: "/favicon.ico" };
    event.waitUntil(worker.registration.showNotification(title, shown));
  });

  worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.data));
  });
})();
