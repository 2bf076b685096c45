// The page's one lobby socket, shared by everything that needs it.

import { t } from "../i18n.js";
import { csrfToken } from "../network/csrf.js";
import { LiveSocket } from "../network/socket.js";

/** @typedef {{type: string, [field: string]: unknown}} Frame */

/** How long a new connection may take to hear of searches, challenges and friend requests. */
export const CATCH_UP_MS = 2500;
const CONFIRM_MS = 8000;

const root = document.documentElement;
/** @type {Record<string, ((frame: any) => void)[]>} */
const handlers = {};
/** @type {object[]} */
const subscriptions = [];
/** What the person did, until the site confirms it. @type {Map<number, {frame: Frame, sent: boolean}>} */
const unconfirmed = new Map();
let lastId = 0;

/** @param {Frame} frame */
function dispatch(frame) {
  for (const handler of handlers[frame.type] ?? []) handler(frame);
}

/** A search says the whole of what is wanted, so it is harmless twice. @param {Frame} frame */
const isRepeatable = (frame) => frame.type === "seek";

/** Frames are handled in order, so the answer to the ping confirms this one. @param {number} id @param {Frame} frame */
function transmit(id, frame) {
  unconfirmed.set(id, { frame, sent: socket.ready });
  socket.send(frame);
  socket.send({ type: "ping", id });
}

/** @param {number} id */
function giveUp(id) {
  const frame = unconfirmed.get(id)?.frame;
  if (!frame) return;
  if (socket.ready) socket.drop(false);
  if (isRepeatable(frame)) return;
  unconfirmed.delete(id);
  const message = t("The connection failed, so that may not have been sent. Try again.");
  dispatch({ type: "error", about: frame.type, text: frame.text, message });
}

const socket = new LiveSocket(
  "/ws/lobby/",
  {
    opened: () => {
      for (const frame of subscriptions) socket.send(frame);
      for (const [id, { frame, sent }] of unconfirmed) if (!sent || isRepeatable(frame)) transmit(id, frame);
    },
    frame: dispatch,
    lost: (final) => final || dispatch({ type: "lost" }),
    blocked: () => dispatch({ type: "blocked" }),
  },
  // On a closed site, the pages that an outsider sees have no socket.
  { beatMs: 10_000, ended: "outside" in root.dataset },
);

/** Besides the server's frames there are `lost` and `blocked`. @param {string} type @param {(frame: any) => void} handler */
export function on(type, handler) {
  handlers[type] = [...(handlers[type] ?? []), handler];
}

/** @param {string} topic @param {{room?: string | null, id?: string, merged?: boolean}} [about] */
export function subscribe(topic, about = {}) {
  const frame = { type: "subscribe", topic, ...about };
  subscriptions.push(frame);
  socket.send(frame);
}

export const myId = () => Number(root.dataset.user) || null;

/** For a topic that a visitor gets only once they have become a guest. @param {string} topic */
export function subscribeAsUser(topic) {
  const ask = () => myId() && socket.send({ type: "subscribe", topic });
  on("ready", ask);
  ask();
}

/** @type {Promise<void> | null} */
let becoming = null;

async function becomeGuest() {
  const reply = await fetch("/me/guest/", { method: "POST", headers: { "X-CSRFToken": csrfToken() } });
  if (!reply.ok) throw new Error(reply.statusText);
  root.dataset.user = await reply.text();
  socket.hangUp();
  socket.connect();
}

/** Makes a visitor a guest. */
export async function ensureUser() {
  if (myId()) return;
  becoming ??= becomeGuest().finally(() => {
    becoming = null;
  });
  await becoming;
}

/** Sends as soon as it can, or dispatches an `error`. A visitor's first action makes them a guest. @param {Frame} frame */
export async function send(frame) {
  if (!myId()) {
    try {
      await ensureUser();
    } catch {
      dispatch({ type: "error", about: frame.type, message: t("That did not work. Reload the page.") });
      return;
    }
  }
  for (const [id, earlier] of unconfirmed)
    if (isRepeatable(frame) && isRepeatable(earlier.frame)) unconfirmed.delete(id);
  transmit(++lastId, frame);
  setTimeout(giveUp, CONFIRM_MS, lastId);
}

on("batch", ({ frames }) => frames.forEach(dispatch));
on("pong", (frame) => unconfirmed.delete(frame.id));
