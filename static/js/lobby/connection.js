// The page's one lobby socket, shared by everything that needs it.
import { csrfToken } from "../csrf.js";
import { t } from "../i18n.js";
import { LiveSocket } from "../socket.js";

const root = document.documentElement;
/** @type {Record<string, ((frame: any) => void)[]>} */
const handlers = {};
/** @type {object[]} */
const subscriptions = [];
/** @type {object[]} */
const unsent = [];

/** @param {{type: string}} frame */
function dispatch(frame) {
  for (const handler of handlers[frame.type] ?? []) handler(frame);
}

const socket = new LiveSocket(
  "/ws/lobby/",
  {
    opened: () => {
      for (const frame of [...subscriptions, ...unsent.splice(0)]) socket.send(frame);
    },
    frame: dispatch,
    lost: (final) => final || dispatch({ type: "lost" }),
    blocked: () => dispatch({ type: "blocked" }),
  },
  { beatMs: 10_000 },
);

/** Besides the server's frames there are `lost` and `blocked`. @param {string} type @param {(frame: any) => void} handler */
export function on(type, handler) {
  handlers[type] = [...(handlers[type] ?? []), handler];
}

/** @param {string} topic @param {string | null} [room] */
export function subscribe(topic, room = null) {
  const frame = { type: "subscribe", topic, room };
  subscriptions.push(frame);
  socket.send(frame);
}

export const myId = () => Number(root.dataset.user) || null;

/** @type {Promise<void> | null} */
let becoming = null;

async function becomeGuest() {
  const reply = await fetch("/me/guest/", { method: "POST", headers: { "X-CSRFToken": csrfToken() } });
  if (!reply.ok) throw new Error(reply.statusText);
  root.dataset.user = await reply.text();
  socket.hangUp();
  socket.connect();
}

/** Sends as soon as it can. A visitor's first action makes them a guest. @param {{type: string, [field: string]: unknown}} frame */
export async function send(frame) {
  if (!myId()) {
    becoming ??= becomeGuest();
    try {
      await becoming;
    } catch {
      becoming = null;
      dispatch(
        /** @type {any} */ ({ type: "error", about: frame.type, message: t("That did not work. Reload the page.") }),
      );
      return;
    }
  }
  if (socket.ready) socket.send(frame);
  else unsent.push(frame);
}
