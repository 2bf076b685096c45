// Reading and writing the chat of the lobby or of a room.
import { announce, answer, keep } from "../announcer.js";
import { el, find, findAll, setText } from "../dom.js";
import { t } from "../i18n.js";
import { ChatBox } from "./chat-box.js";
import { myId, on, send, subscribe } from "./connection.js";

/** @typedef {{room: string | null, id: number | null, user: number, name: string, text: string | null, spectator: boolean}} Line */

const KEPT = 200;

const element = find("#chat");
const room = element.dataset.room || null;
const box = new ChatBox(element);
const lines = find(".lines", element);
const input = /** @type {HTMLInputElement} */ (find("input", element));
const problem = find(".error", element);
/** @type {Set<number>} */
const seen = new Set();
let loaded = false;
let lastSent = "";

/** @param {Line} line */
function draw({ id, user, name, text, spectator }) {
  if (text === null) {
    const notice = spectator ? t("{player} is watching", { player: name }) : t("{player} came in", { player: name });
    // Arrivals are too many to be read aloud.
    return el("p", { "aria-hidden": true }, el("small", {}, notice));
  }
  const link = { href: `/players/${user}/?message=${id}`, target: "_blank", class: user === myId() && "own" };
  const author = el("a", link, el("bdi", {}, name));
  return el("p", {}, author, spectator && el("small", {}, ` (${t("watching")})`), " ", el("bdi", {}, text));
}

/** @param {Line} line */
function add(line) {
  if (line.room !== room || (line.id !== null && seen.has(line.id))) return;
  if (line.id !== null) seen.add(line.id);
  const atEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
  lines.append(draw(line));
  if (lines.children.length > KEPT) lines.firstElementChild?.remove();
  if (atEnd || line.user === myId()) lines.scrollTop = lines.scrollHeight;
  if (line.text === null) return;
  const isNews = loaded && line.user !== myId();
  if (isNews) box.signal();
  // The lobby's chat is too busy to be read aloud.
  (isNews && room ? announce : keep)(`${line.name}: ${line.text}`, "chat");
}

on("chat", add);
on("chat_history", (frame) => {
  frame.lines.forEach(add);
  loaded = true;
});
on("error", (frame) => {
  if (frame.about !== "say") return;
  problem.hidden = false;
  setText(problem, frame.message);
  answer(frame.message);
  input.value ||= lastSent;
});
on("site", (frame) => {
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
subscribe("chat", room);
