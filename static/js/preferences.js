// Preferences stand as data- attributes of <html>. A cookie, and the account if any, keep them.
import { csrfToken } from "./network/csrf.js";

const root = document.documentElement;
const YEAR_SECONDS = 365 * 24 * 3600;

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
    const body = new URLSearchParams({ [name]: value, csrfmiddlewaretoken: csrfToken() });
    fetch("/me/preferences/", { method: "POST", body, keepalive: true }).catch(() => {});
  }
  document.dispatchEvent(new CustomEvent("preference", { detail: { name, value } }));
}
