// The header's two counts: unseen notifications, and correspondence games that wait for a move.
import { announce } from "../announcer.js";
import { find, findAll, setText } from "../dom.js";
import { t } from "../i18n.js";
import { call } from "../network/api.js";
import { on, subscribeAsUser } from "./connection.js";

/** @typedef {{unseen: number, newest: number, urls: string[], turns: string[]}} Bell */

const PATIENCE_MS = 10_000;

const [menu] = /** @type {HTMLDetailsElement[]} */ (findAll("#bell"));
/** @type {Bell | null} */
let bell = null;
/** @type {Set<string>} */
const reported = new Set();

/** The rooms in which it is the reader's turn, the most urgent first. */
export const roomsToMoveIn = () => bell?.turns ?? [];

/** @param {number} upTo @param {string | null} url null for all */
export const reportSeen = (upTo, url) =>
  call("/api/v1/me/notifications/seen/", { method: "POST", body: { up_to: upTo, url }, patienceMs: PATIENCE_MS });

/** What a page in sight shows has been seen, and is not pushed or mailed. */
export function showBell() {
  if (!bell) return;
  const { newest, urls, turns } = bell;
  const shown = [location.pathname, ...findAll("[data-notified]").map(({ dataset }) => dataset.notified)];
  const here = document.hidden ? [] : urls.filter((url) => shown.includes(url));
  for (const url of here) {
    const key = `${newest} ${url}`;
    if (!reported.has(key)) reportSeen(newest, url).catch(() => reported.delete(key));
    reported.add(key);
  }
  const unseen = urls.length - here.length;
  const badge = find(".badge", menu);
  badge.hidden = !unseen;
  setText(badge, String(unseen));
  const turnsLink = find("#turns");
  turnsLink.hidden = !turns.length;
  setText(find(".badge", turnsLink), String(turns.length));
  return unseen;
}

const list = () => menu.open && import("../notifications/list.js").then(({ fill }) => fill(menu, reportSeen));

on("bell", (/** @type {Bell} */ frame) => {
  const isNews = bell !== null && frame.newest > bell.newest;
  bell = frame;
  if (showBell() && isNews) announce(t("You have a new notification."));
  if (isNews) list();
});
// The admin shows challenges, but has no bell.
if (menu) {
  menu.addEventListener("toggle", list);
  document.addEventListener("visibilitychange", showBell);
  subscribeAsUser("bell");
}
