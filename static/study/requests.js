// Asking the site about positions and reviews.
import { call } from "../js/network/api.js";

/** @import { Refused } from "../js/network/api.js" */

const PATIENCE_MS = 20_000;

/** Fails only with `Refused`. @param {string} url @param {object} [body] */
export const post = (url, body = {}) => call(url, { method: "POST", body, patienceMs: PATIENCE_MS });

/** @param {unknown} error what `post` threw */
export const refusal = (error) => /** @type {Refused} */ (error);

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
