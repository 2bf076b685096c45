// Calling the site's HTTP API from a page.

import { t } from "../i18n.js";
import { csrfToken } from "./csrf.js";

const PATIENCE_MS = 10_000;

/** `passing` is true if the same request may well succeed later. */
export class Refused extends Error {
  /** @param {string} message fit to show @param {boolean} passing @param {string} [code] the API's */
  constructor(message, passing, code) {
    super(message);
    this.code = code;
    this.passing = passing;
  }
}

/**
 * Fails only with `Refused`.
 * @param {string} url @param {{method: string, body?: object, patienceMs: number, keepalive?: boolean}} options
 */
export async function call(url, { method, body, patienceMs, keepalive = false }) {
  /** @type {Record<string, string>} */
  const headers = { "Accept-Language": document.documentElement.lang, "X-CSRFToken": csrfToken() };
  if (body) headers["Content-Type"] = "application/json";
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  const sent = { method, headers, body: body ? JSON.stringify(body) : null, signal: patience.signal, keepalive };
  const reply = await fetch(url, sent).catch(() => null);
  const answer = await reply?.json().catch(() => null);
  clearTimeout(timer);
  if (reply?.ok && answer) return answer;
  const passing = !reply || reply.ok || reply.status === 429 || reply.status >= 500;
  throw new Refused(answer?.message ?? t("The site could not be reached. Try again."), passing, answer?.code);
}

/** @param {string} path below /api/v1/ @param {"GET" | "POST"} [method] */
export const ask = (path, method = "GET") => call(`/api/v1/${path}`, { method, patienceMs: PATIENCE_MS });

/** @param {unknown} error what `ask` threw */
export const reasonOf = (error) => /** @type {Error} */ (error).message;
