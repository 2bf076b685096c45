// What reaches a person on any page: announcements, friend requests, refusals, a ban, a blocked socket.
import { announce } from "../announcer.js";
import { find, findAll, setText } from "../dom.js";
import { t } from "../i18n.js";
import "./challenges.js";
import { on, subscribe } from "./connection.js";
import "./reminders.js";
import { toast } from "./toasts.js";

const READING_MS = 1200;
const ERROR_MS = 6000;
const OUTAGE_MS = 3000;

const refusal = find("#refusal");
let refusalTimer = 0;
/** Null until a `desk` frame has come. @type {number | null} */
let requests = null;

/** @param {number | null} count */
function showRequests(count) {
  if (count !== null && requests !== null && count > requests) announce(t("You have a new friend request."));
  requests = count;
  for (const badge of findAll("[data-requests]")) {
    badge.hidden = !count;
    setText(badge, String(count ?? 0));
  }
}

/** @param {string} id @param {string} text */
function showBanner(id, text) {
  const banner = find(id);
  if (text !== banner.textContent) announce(text);
  banner.hidden = !text;
  setText(banner, text);
}

on("desk", (frame) => showRequests(frame.friend_requests));
// No `desk` frame comes when nothing waits for the person, so a new connection starts with nothing.
on("ready", () => {
  showBanner("#blocked", "");
  showRequests(null);
});
on("blocked", () =>
  showBanner(
    "#blocked",
    t(
      "Live play cannot connect, though pages load: a proxy or firewall is blocking WebSockets. If you run this site, make the proxy pass the Upgrade and Connection headers for /ws/, and check CARO_PUBLIC_URL.",
    ),
  ),
);
// A room says so itself, and a page with nothing live on it need not.
if (findAll(".live").length) {
  const warn = () => showBanner("#blocked", find("#blocked").textContent || t("Connection lost. Reconnecting…"));
  let timer = 0;
  on("lost", () => {
    timer ||= window.setTimeout(warn, OUTAGE_MS);
  });
  on("ready", () => {
    clearTimeout(timer);
    timer = 0;
  });
}
on("announcement", (frame) => showBanner("#announcement", frame.announcement));
on("error", (frame) => {
  if (frame.about === "say") return;
  if (frame.about === "access") {
    showBanner("#barred", frame.message);
    if (frame.code === "unauthenticated") setTimeout(() => location.reload(), READING_MS);
    return;
  }
  announce(frame.message);
  refusal.replaceChildren(toast(frame.message, ""));
  clearTimeout(refusalTimer);
  refusalTimer = window.setTimeout(() => refusal.replaceChildren(), ERROR_MS);
});
const banners = find("body > aside");
new ResizeObserver(() => document.body.style.setProperty("--banners", `${banners.offsetHeight}px`)).observe(banners);
subscribe("announcement");
