// Countdowns on the site's clock.
import { el, findAll, setText } from "../js/dom.js";
import { minutesAndSeconds, t } from "../js/i18n.js";

const TICK_MS = 250;

let ahead = 0;
/** @type {number | null} */
let pausedAt = null;

/** Call it with each state as it arrives. @param {{now: number, paused_at: number | null}} state */
export function setNow(state) {
  ahead = state.now - Date.now();
  pausedAt = state.paused_at;
}

export const siteTime = () => Date.now() + ahead;

/** @param {number} ms */
export function timeLeft(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  if (seconds < 3600) return minutesAndSeconds(seconds);
  const [days, hours] = [Math.floor(seconds / 86_400), Math.floor(seconds / 3600) % 24];
  if (days) return t("{days}d {hours}h", { days, hours });
  return `${Math.floor(seconds / 3600)}:${minutesAndSeconds(seconds % 3600).padStart(5, "0")}`;
}

/** @param {HTMLElement} element */
const show = (element) => setText(element, timeLeft(Number(element.dataset.until) - (pausedAt ?? siteTime())));

/** It stands still while the tournament is paused. @param {number} until in site time */
export function timer(until) {
  const element = el("span", { class: "timer", role: "timer", "data-until": until });
  show(element);
  return element;
}

setInterval(() => findAll("[data-until]").forEach(show), TICK_MS);
