// Hands a finished game to the site for review, which is the one thing here that needs a connection.
import { t } from "../js/i18n.js";
import { csrfToken } from "../js/network/csrf.js";
import { remembered } from "../js/storage.js";

/** @import { Series } from "./series.js" */

/** The last game that was sent, a line break, and the address of its review. */
const KEY = "one-device-review";

/** @param {Series} series */
function gameOf({ saved, result }) {
  const { names, rule, size } = saved.settings;
  const winner = result?.winner === null ? "draw" : result?.winner === saved.black ? "black" : "white";
  const [black, white] = [names[saved.black], names[1 - saved.black]];
  return JSON.stringify({ rule, size, moves: saved.moves, black, white, winner });
}

/** @param {string} body @returns {Promise<{url?: string, message?: string}>} */
async function send(body) {
  const [sent, url] = (remembered(KEY) ?? "").split("\n");
  if (sent === body && (await fetch(url, { method: "HEAD" })).ok) return { url };
  // The page may be a kept copy, so this makes sure of the CSRF cookie, and of being let in.
  const page = await fetch(location.pathname, { method: "HEAD" });
  if (page.redirected) return { url: page.url };
  const reply = await fetch("/one-device/review/", { method: "POST", headers: { "X-CSRFToken": csrfToken() }, body });
  const answer = await reply.json();
  if (reply.ok) remembered(KEY, `${body}\n${answer.url}`);
  return answer;
}

/** Goes to the review, or says why not. @param {Series} series */
export async function openReview(series) {
  const { url, message } = await send(gameOf(series)).catch(() => ({ url: "", message: "" }));
  if (url) location.assign(url);
  return url ? "" : message || t("A review needs a connection. The game stays here until you start the next one.");
}
