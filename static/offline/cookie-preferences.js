// A page that the service worker keeps was made for nobody, so it takes this browser's own preferences.
const root = document.documentElement;

if ("copy" in root.dataset) {
  for (const [, name, value] of document.cookie.matchAll(/(?:^|; )caro_([a-z]+)=(\w+)/g)) {
    if (name in root.dataset && name !== "user") root.dataset[name] = value;
  }
}
