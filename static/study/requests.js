// Asking the site about positions and reviews.
import { csrfToken } from "../js/csrf.js";
import { t } from "../js/i18n.js";

const PATIENCE_MS = 20_000;

/** `passing` is true if the same request may well succeed later. */
export class Refused extends Error {
  /** @param {string} message fit to show @param {boolean} passing */
  constructor(message, passing) {
    super(message);
    this.passing = passing;
  }
}

/** Fails only with `Refused`. @param {string} url @param {object} [body] */
export async function post(url, body = {}) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const reply = await fetch(url, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      "Accept-Language": document.documentElement.lang,
      "X-CSRFToken": csrfToken(),
    },
    body: JSON.stringify(body),
    signal: patience.signal,
  }).catch(() => null);
  const answer = await reply?.json().catch(() => null);
  clearTimeout(timer);
  if (reply?.ok && answer) return answer;
  const passing = !reply || reply.ok || reply.status === 429 || reply.status >= 500;
  throw new Refused(answer?.message ?? t("The site could not be reached. Try again."), passing);
}

/** @param {unknown} error what `post` threw */
export const refusal = (error) => /** @type {Refused} */ (error);

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
