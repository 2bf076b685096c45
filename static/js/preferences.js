// Preferences stand as data- attributes of <html>. A cookie, and the account if any, keep them.
import { csrfToken } from "./network/csrf.js";

const root = document.documentElement;
const YEAR_SECONDS = 365 * 24 * 3600;
const RETRY_MS = 5000;

/** What the account lacks yet. Its values would overrule the cookies on the next page. @type {Map<string, string>} */
const unsaved = new Map();
let retry = 0;

async function save() {
  clearTimeout(retry);
  const sent = [...unsaved];
  if (!sent.length) return;
  const body = new URLSearchParams([...sent, ["csrfmiddlewaretoken", csrfToken()]]);
  const reply = await fetch("/me/preferences/", { method: "POST", body, keepalive: true }).catch(() => null);
  if (reply && reply.status < 500) {
    for (const [name, value] of sent) if (unsaved.get(name) === value) unsaved.delete(name);
  } else {
    clearTimeout(retry);
    retry = window.setTimeout(save, RETRY_MS);
  }
}
window.addEventListener("online", save);

/** @param {string} name */
export const preference = (name) => root.dataset[name] ?? "";

/** Whether a move made with this pointer takes a second press. @param {string} pointer */
export function needsConfirming(pointer) {
  const wish = preference("confirm");
  return wish === "always" || (wish === "touch" && (pointer === "touch" || pointer === "pen"));
}

/** @param {string} name @param {string} value */
export function setPreference(name, value) {
  root.dataset[name] = value;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a new browser.
  document.cookie = `caro_${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  if (root.dataset.user) {
    unsaved.set(name, value);
    save();
  }
  document.dispatchEvent(new CustomEvent("preference", { detail: { name, value } }));
}
