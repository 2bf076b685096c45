// Calling the site's HTTP API from a page.
import { csrfToken } from "./csrf.js";
import { t } from "./i18n.js";

const PATIENCE_MS = 10_000;

/**
 * Fails with an error whose message is fit to show.
 * @param {string} path below /api/v1/ @param {"GET" | "POST"} [method]
 */
export async function ask(path, method = "GET") {
  const headers = { "Accept-Language": document.documentElement.lang, "X-CSRFToken": csrfToken() };
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const reply = await fetch(`/api/v1/${path}`, { method, headers, signal: patience.signal }).catch(() => null);
  const body = await reply?.json().catch(() => null);
  clearTimeout(timer);
  if (reply?.ok && body) return body;
  throw new Error(body?.message ?? t("The site could not be reached. Try again."));
}

/** @param {unknown} error what `ask` threw */
export const reasonOf = (error) => /** @type {Error} */ (error).message;
