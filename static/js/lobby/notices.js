// What reaches a person on any page: announcements, challenges, a match just made, a ban, a blocked socket.
import { announce } from "../announcer.js";
import { button, el, find, findAll, redraw, setText } from "../dom.js";
import { t } from "../i18n.js";
import { chime } from "../sound.js";
import { on, send, subscribe } from "./connection.js";

/** @typedef {{id: number, incoming: boolean, declined: boolean, name: string, terms: string}} Invitation */
/** @typedef {{room: string, opponents: {name: string, rating: number | null}[], terms: string}} Matched */
/** @typedef {{challenges: Invitation[], matched: Matched | null, friend_requests: number}} Desk */

const READING_MS = 1200;
const ERROR_MS = 6000;
const OUTAGE_MS = 3000;
/** @type {Desk} */
const EMPTY = { challenges: [], matched: null, friend_requests: 0 };

let desk = EMPTY;
let expecting = false;
let error = "";
/** @type {Set<string>} */
const told = new Set();

/** This page asked for a match, so it is the one that goes there. @param {boolean} yes */
export function expectMatch(yes) {
  expecting = yes;
}

/** @param {string} key @param {string} title @param {string} detail @param {...HTMLElement} buttons */
function toast(key, title, detail, ...buttons) {
  if (!told.has(key)) {
    told.add(key);
    announce(`${title} ${detail}`);
    chime("notice");
  }
  const row = buttons.length > 0 && el("div", { class: "buttons" }, ...buttons);
  return el("div", { class: "panel toast" }, el("b", {}, title), el("small", {}, detail), row);
}

/** @param {Invitation} invitation */
function challengeToast({ id, incoming, declined, name, terms }) {
  /** @param {string} label @param {boolean} accept */
  const answer = (label, accept) =>
    button(label, accept ? "btn primary" : "btn", () => {
      expectMatch(accept);
      send({ type: "answer_challenge", id, accept });
    });
  const player = { player: name };
  if (declined) return toast(`no ${id}`, t("{player} declined.", player), terms, answer(t("Close"), false));
  if (!incoming) return toast(`out ${id}`, t("Waiting for {player}…", player), terms, answer(t("Withdraw"), false));
  const answers = [answer(t("Accept"), true), answer(t("Decline"), false)];
  return toast(`in ${id}`, t("{player} challenges you.", player), terms, ...answers);
}

/** @param {Matched} matched */
function matchToast({ room, opponents, terms }) {
  const players = opponents.map(({ name, rating }) => (rating === null ? name : `${name} (${rating})`)).join(", ");
  const go = el("a", { class: "btn primary", href: `/rooms/${room}/` }, t("Go to the game"));
  if (expecting) setTimeout(() => go.click(), READING_MS);
  expecting = false;
  return toast(room, t("You will play {players}.", { players }), terms, go);
}

function render() {
  const { challenges, matched, friend_requests: requests } = desk;
  const elsewhere = matched && !location.pathname.includes(matched.room) ? matched : null;
  redraw(find("#toasts"), [challenges, elsewhere, error], () => [
    elsewhere && matchToast(elsewhere),
    ...challenges.map(challengeToast),
    error && el("p", { class: "note bad" }, error),
  ]);
  for (const badge of findAll("[data-requests]")) {
    badge.hidden = !requests;
    setText(badge, String(requests));
  }
}

/** @param {string} id @param {string} text */
function showBanner(id, text) {
  const banner = find(id);
  if (text !== banner.textContent) announce(text);
  banner.hidden = !text;
  setText(banner, text);
}

on("desk", (/** @type {Desk} */ frame) => {
  if (frame.friend_requests > desk.friend_requests && desk !== EMPTY) announce(t("You have a new friend request."));
  desk = frame;
  render();
});
// An empty desk is not sent, so a new connection starts from one.
on("ready", () => {
  showBanner("#blocked", "");
  desk = EMPTY;
  render();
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
on("site", (frame) => showBanner("#announcement", frame.announcement));
on("error", (frame) => {
  if (frame.about === "say") return;
  if (frame.about === "access") {
    showBanner("#barred", frame.message);
    if (frame.code === "unauthenticated") setTimeout(() => location.reload(), READING_MS);
    return;
  }
  error = frame.message;
  announce(error);
  render();
  setTimeout(() => {
    error = "";
    render();
  }, ERROR_MS);
});
subscribe("site");
