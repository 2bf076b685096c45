// Keeps the streak true while its page stays open.
import { announce } from "../js/announcer.js";
import { find, findAll } from "../js/dom.js";
import { call } from "../js/network/api.js";
import "../js/time-zone.js";

const PATIENCE_MS = 10_000;
const MINUTE_MS = 60_000;

const localDate = () => new Date(Date.now() - new Date().getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);
const heading = () => find(".streak b").textContent?.trim();
/** The date that the streak was last drawn or asked for. */
let drawnFor = find(".streak [data-today]").dataset.today;

async function refresh() {
  const parts = await call("/me/streak/", { method: "GET", patienceMs: PATIENCE_MS }).catch(() => null);
  if (!parts) return;
  if (drawnFor !== localDate()) document.dispatchEvent(new CustomEvent("day-changed"));
  drawnFor = localDate();
  for (const week of findAll(".streak")) week.innerHTML = parts.week;
  for (const chip of findAll(".streak-chip")) chip.innerHTML = parts.chip.trim();
}

async function afterStudy() {
  const before = heading();
  await refresh();
  if (heading() !== before) announce(heading());
}

/** Also catches a first page, which was drawn before the site knew the reader's zone. */
function followTheDate() {
  if (!document.hidden && drawnFor !== localDate()) refresh();
}

document.addEventListener("puzzle-solved", afterStudy);
document.addEventListener("lesson-finished", afterStudy);
document.addEventListener("visibilitychange", followTheDate);
setInterval(followTheDate, MINUTE_MS);
followTheDate();
