// Starts the service worker. Browsers offer one only over HTTPS, or on localhost.
import { find } from "./dom.js";

function register() {
  // The address holds the site's version and the language, so either change brings a new worker.
  const address = find('meta[name="service-worker"]').getAttribute("content") ?? "";
  // It fails with no connection, and where storage is forbidden. The next page tries again.
  navigator.serviceWorker?.register(address, { updateViaCache: "all" }).catch(() => {});
}

window.addEventListener("load", register);
