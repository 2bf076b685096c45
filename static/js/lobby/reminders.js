// What goes on while a person is on another page: a game, someone who waits for them, a search.
import { button, el, find, findAll, redraw, setText } from "../dom.js";
import { minutesAndSeconds, t } from "../i18n.js";
import { on, send, subscribe } from "./connection.js";
import { tellOnce, toast, toasts } from "./toasts.js";

/** @typedef {{room: string, opponents: string[], terms: string, reason: "turn" | "away" | "playing" | "awaited", until: number | null, expected: boolean}} Reminder */
/** @typedef {{room: string, opponents: {name: string, rating: number | null}[], terms: string, from_event: boolean}} Matched */
/** @typedef {{room: string | null, title: string, detail: string, terms: string}} Row */

const READING_MS = 1200;
const CALL_MS = 2000;
/** Long enough for a page that is in sight to go first, which ends the call. */
const HIDDEN_CALL_MS = 8000;
const LAST_CALL_SECONDS = 10;

const list = find("#reminders");
const ownRoom = toasts.dataset.room ?? null;
const hasSearchDialog = findAll("#search").length > 0;
/** @type {Set<string>} */
const expected = new Set();
/** @type {Reminder[]} */
let reminders = [];
/** @type {Matched | null} */
let matched = null;
/** In site time. @type {number | null} */
let searchBegan = null;
let siteTimeAhead = 0;
let connected = true;
/** Nobody is taken off the projector, or out of a game. The notice asks them instead. */
let stays = ownRoom !== null || findAll("[data-stays]").length > 0;
/** The room that an event calls the reader to, and since when. @type {{room: string, since: number} | null} */
let call = null;

/** This page asked for a match, so it is the one that goes there. @param {"search" | "challenge"} from @param {boolean} yes */
export function expectMatch(from, yes) {
  if (yes) expected.add(from);
  else expected.delete(from);
}

/** @param {boolean} isPlaying on this page */
export function stayForGame(isPlaying) {
  stays = isPlaying;
}

function followCall() {
  // A page out of sight does not know whether its reader is busy in another.
  const mayBeBusy = document.hidden && reminders.some(({ room }) => room !== matched?.room);
  if (!matched?.from_event || stays || mayBeBusy) call = null;
  else if (call?.room !== matched.room) call = { room: matched.room, since: Date.now() };
  else if (Date.now() - call.since >= (document.hidden ? HIDDEN_CALL_MS : CALL_MS)) {
    call.since = Infinity;
    location.assign(`/rooms/${call.room}/`);
  }
}

const siteTime = () => Date.now() + siteTimeAhead;

/** @param {number} until */
const secondsTo = (until) => Math.max(0, Math.ceil((until - siteTime()) / 1000));

/** @param {Reminder} reminder */
function countdown({ reason, until }) {
  if (until === null) return "";
  const time = minutesAndSeconds(secondsTo(until));
  return reason === "turn" ? t("Your turn: {time} left.", { time }) : t("Return within {time}.", { time });
}

/** @param {Reminder} reminder @param {boolean} isOneOfSeveral so its terms must tell it apart @returns {Row} */
function gameRow(reminder, isOneOfSeveral) {
  const { room, opponents, reason, until } = reminder;
  let title = t("Your game is running.");
  const players = opponents.join(", ");
  if (reminder.expected && players) title = t("You will play {players}.", { players });
  else if (reason === "awaited") title = t("{player} is waiting for you.", { player: opponents[0] });
  else if (players) title = t("Your game with {players} is running.", { players });
  const terms = isOneOfSeveral ? reminder.terms : "";
  const detail = [countdown(reminder), terms].filter(Boolean).join(" ");
  // The call to an event's game is the same news, and may come before this or after it.
  if (reminder.expected) tellOnce(room, `${title} ${reminder.terms}`);
  else tellOnce(`${room} ${reason}`, `${title} ${detail}`);
  if (until !== null && secondsTo(until) <= LAST_CALL_SECONDS) tellOnce(`${room} ${until}`, detail);
  return { room, title, detail, terms };
}

/** @param {Matched} matched @returns {Row} */
function matchRow({ room, opponents, terms }) {
  const players = opponents.map(({ name, rating }) => (rating === null ? name : `${name} (${rating})`)).join(", ");
  const title = players ? t("You will play {players}.", { players }) : t("Your game is running.");
  const reminder = reminders.find((other) => other.room === room);
  tellOnce(room, `${title} ${terms}`);
  return { room, title, detail: [reminder && countdown(reminder), terms].filter(Boolean).join(" "), terms };
}

/** @param {number} began @returns {Row} */
function searchRow(began) {
  const title = t("Looking for an opponent");
  tellOnce(`search ${began}`, title);
  const detail = minutesAndSeconds(Math.max(0, Math.floor((siteTime() - began) / 1000)));
  return { room: null, title, detail, terms: "" };
}

/** @param {Row} row */
function draw({ room, title, terms }) {
  const cancel = () => send({ type: "seek", queues: [] });
  const way = el("a", { class: "btn primary", href: `/rooms/${room}/` }, t("Go to the game"));
  if (terms) way.setAttribute("aria-label", `${way.textContent}: ${title} ${terms}`);
  return toast(title, "", room ? way : button(t("Cancel"), "btn", cancel));
}

function render() {
  followCall();
  const others = reminders.filter(({ room }) => room !== matched?.room);
  const areSeveral = others.length > 1 || matched !== null;
  const rows = others.map((reminder) => gameRow(reminder, areSeveral));
  if (matched) rows.unshift(matchRow(matched));
  if (searchBegan !== null) rows.push(searchRow(searchBegan));
  const headings = rows.map(({ room, title, terms }) => [room, title, terms]);
  redraw(list, headings, () => rows.map(draw));
  findAll("small", list).forEach((line, index) => {
    // Clocks stand still while the site is down.
    setText(line, connected ? rows[index].detail : t("Connection lost. Reconnecting…"));
  });
}

on("reminders", (frame) => {
  reminders = frame.reminders;
  siteTimeAhead = frame.now - Date.now();
  render();
});
on("desk", (frame) => {
  /** @type {{searches: {since: number, background: boolean}[], challenges: {kind: string, declined: boolean}[]}} */
  const { searches, challenges } = frame;
  // An offer takes the search's place, since a room's page has space for only one notice.
  const hasOffer = challenges.some(({ kind, declined }) => kind !== "friend" && !declined);
  const starts = searches
    .filter(({ background }) => !hasOffer && (background || !hasSearchDialog))
    .map(({ since }) => since);
  searchBegan = starts.length ? Math.min(...starts) : null;
  matched = frame.matched?.room === ownRoom ? null : frame.matched;
  siteTimeAhead = frame.now - Date.now();
  if (matched && expected.size) {
    expected.clear();
    setTimeout(() => location.assign(`/rooms/${frame.matched.room}/`), READING_MS);
  }
  render();
});
// No `desk` frame comes when nothing waits for the person, so a new connection starts with nothing.
on("ready", () => {
  [connected, matched, searchBegan] = [true, null, null];
  render();
});
on("lost", () => {
  connected = false;
});
on("error", (frame) => {
  if (frame.about === "access") [reminders, matched, searchBegan] = [[], null, null];
});
// The focus must not come to rest behind the bar.
new ResizeObserver(() => {
  document.documentElement.style.scrollPaddingTop = list.offsetHeight ? `${list.offsetHeight}px` : "";
}).observe(list);
setInterval(render, 250);
subscribe("reminders", { room: ownRoom });
