// Reading and writing the chat of the lobby or of a room.
import { announce, answer, keep, kept } from "../announcer.js";
import { el, find, findAll, setText } from "../dom.js";
import { t } from "../i18n.js";
import { ChatBox } from "./chat-box.js";
import { myId, on, send, subscribe } from "./connection.js";

/** @typedef {{room: string | null, id: number | null, user: number, name: string, text: string | null, spectator: boolean}} Line */
/** @typedef {{id: string, text: string}} Choice */
/** @typedef {{room: string | null, speech: string, phrases: Choice[], emotes: Choice[], moderator: boolean}} Rules */

const KEPT = 200;

const element = find("#chat");
const room = element.dataset.room || null;
const box = new ChatBox(element);
const lines = find(".lines", element);
const input = /** @type {HTMLInputElement} */ (find("input", element));
const problem = find(".error", element);
/** Oldest first. @type {{line: Line, element: HTMLElement}[]} */
let shown = [];
let loaded = false;
let lastSent = "";
/** Only a chat that is not free, or its moderator, needs these. @type {Promise<typeof import("../../talk/rules.js")> | undefined} */
let extras;

/** @param {Line} line */
function draw({ id, user, name, text, spectator }) {
  if (text === null) {
    const notice = spectator ? t("{player} is watching", { player: name }) : t("{player} came in", { player: name });
    // Arrivals are too many to be read aloud.
    return el("p", { "aria-hidden": true }, el("small", {}, notice));
  }
  const link = { href: `/players/${user}/?message=${id}`, target: "_blank", class: user === myId() && "own" };
  const author = el("a", link, el("bdi", {}, name));
  return el(
    "p",
    { "data-id": id },
    author,
    spectator && el("small", {}, ` (${t("watching")})`),
    " ",
    el("bdi", {}, text),
  );
}

/** @param {Line} line */
const spoken = (line) => `${line.name}: ${line.text}`;

/** @param {Line} line */
function add(line) {
  const { id } = line;
  if (line.room !== room || (id !== null && shown.some((other) => other.line.id === id))) return;
  const atEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
  const later = shown.find((other) => id !== null && (other.line.id ?? 0) > id);
  const element = lines.insertBefore(draw(line), later?.element ?? null);
  shown.splice(later ? shown.indexOf(later) : shown.length, 0, { line, element });
  if (shown.length > KEPT) shown.shift()?.element.remove();
  if (atEnd || line.user === myId()) lines.scrollTop = lines.scrollHeight;
  if (line.text === null) return;
  const isNews = loaded && line.user !== myId();
  if (isNews) box.signal();
  // The lobby's chat is too busy to be read aloud.
  (isNews && room ? announce : keep)(spoken(line), "chat");
  if (line.user === myId() && !problem.hidden && input.value.trim() === line.text) {
    // It arrived after all.
    problem.hidden = true;
    input.value = "";
  }
}

/** Earlier lines, which are kept for rereading and not read out. @param {Line[]} earlier */
function addQuietly(earlier) {
  loaded = false;
  earlier.forEach(add);
  loaded = true;
}

/** @param {(line: Line) => boolean} isGone */
function remove(isGone) {
  for (const { line, element } of shown.filter(({ line }) => isGone(line))) {
    element.remove();
    const index = kept.findIndex(({ text }) => text === spoken(line));
    if (index >= 0) kept.splice(index, 1);
  }
  shown = shown.filter(({ line }) => !isGone(line));
}

/** @param {{user: number, name: string}} renamed */
function rename({ user, name }) {
  for (const entry of shown.filter(({ line }) => line.user === user && line.name !== name)) {
    const before = entry.element;
    entry.line = { ...entry.line, name };
    entry.element = draw(entry.line);
    before.replaceWith(entry.element);
  }
}

on("chat", add);
on("chat_rules", (/** @type {Rules} */ rules) => {
  if (rules.speech !== "free" || rules.moderator) extras ??= import("../../talk/rules.js");
  extras?.then(({ follow }) => follow(element, rules));
});
// After a reconnection, too, when anything may have changed.
on("chat_history", (/** @type {{lines: Line[]}} */ { lines: history }) => {
  remove(({ id }) => id !== null && !history.some((line) => line.id === id));
  history.forEach(rename);
  history.forEach(add);
  loaded = true;
});
on("chat_changed", ({ removed, revealed, renamed, unannounced }) => {
  remove(({ id, user }) => (id === null ? unannounced.includes(user) : removed.includes(id)));
  renamed.forEach(rename);
  addQuietly(revealed);
  if (revealed.length) box.signal();
});
on("error", (frame) => {
  if (frame.about !== "say" && frame.about !== "remove_message") return;
  problem.hidden = false;
  setText(problem, frame.message);
  answer(frame.message);
  if (frame.about === "say") input.value ||= frame.text ?? lastSent;
});
on("online", (frame) => {
  // The reader is here too, though not counted until they have a name of their own.
  const count = Math.max(1, frame.online);
  for (const counter of findAll("#people-online")) setText(counter, t("{count} here", { count }));
});

input.addEventListener("keydown", (event) => {
  // Enter that ends an input method's composition must not also send. Safari says so only by 229.
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
});
find("form", element).addEventListener("submit", (event) => {
  event.preventDefault();
  if (!input.value.trim()) return;
  lastSent = input.value;
  input.value = "";
  problem.hidden = true;
  send({ type: "say", room, text: lastSent });
});
subscribe("chat", { room, merged: true });
if (findAll("#people-online").length) subscribe("online");
