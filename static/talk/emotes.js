// The tray of emotes, and the bubble that shows one in its sender's seat.
import { announce, answer } from "../js/announcer.js";
import { button, el, find, findAll, loadStyles, setText, svg } from "../js/dom.js";
import { t } from "../js/i18n.js";
import { myId, on, send } from "../js/lobby/connection.js";
import { preference, setPreference } from "../js/preferences.js";

/** @import { Choice } from "../js/lobby/chat.js" */

const SHOWN_MS = 4000;
/** @type {Record<string, string>} */
const FEATURES = {
  hello: "M8.8 9v1.5M15.2 9v1.5M7.8 14q4.2 4.5 8.4 0",
  nice: "M8.8 9v1.5M13.8 10h3M8 14q5 4.5 8.5-.8M21 1v4M19 3h4",
  wow: "M8.8 9.3v1M15.2 9.3v1M7 7l2.5-1M17 7l-2.5-1M12 13.3a2 2.5 0 1 0 .01 0",
  hmm: "M9.5 10v1M16 10v1M7 8h3.5M14 7q2-1.5 3.5 0M9.5 16.2l5.5-1.2",
  oops: "M7 8.5l3 1.5-3 1.5M17 8.5 14 10l3 1.5M8 16q1-1.5 2 0t2 0 2 0 2 0",
  thanks: "M6.8 10q1.7-2.6 3.4 0M13.8 10q1.7-2.6 3.4 0M7.8 13.5h8.4c-.5 6-7.9 6-8.4 0",
};

const styled = loadStyles(new URL("talk.css", import.meta.url));
const opener = find("#emote");
const faces = el("div", { class: "faces" });
const problem = el("p", { class: "error", hidden: true });
const muter = button("", "mute", () => setPreference("emotes", isMuted() ? "on" : "off"));
const tray = el("div", { class: "panel emotes", role: "group", "aria-label": t("Emotes"), hidden: true });
tray.append(faces, problem, muter);
opener.after(tray);

const isMuted = () => preference("emotes") === "off";

/** @param {string} emote */
const face = (emote) =>
  svg(
    "svg",
    { class: "emote", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("circle", { cx: 12, cy: 12, r: 9.5 }),
    svg("path", { d: FEATURES[emote] }),
  );

/** @param {boolean} open */
function setOpen(open) {
  if (!open && tray.contains(document.activeElement)) opener.focus();
  tray.hidden = !open;
  problem.hidden = true;
  opener.setAttribute("aria-expanded", String(open));
}

/** @param {string} room @param {Choice[]} choices */
export async function toggle(room, choices) {
  await styled;
  const buttons = choices.map(({ id, text }) => {
    const made = button(text, "", () => {
      send({ type: "emote", room, emote: id });
      setOpen(false);
    });
    made.prepend(face(id));
    return made;
  });
  faces.replaceChildren(...buttons);
  setOpen(Boolean(tray.hidden));
  buttons[0]?.focus();
}

/** @param {{seat: number, user: number, emote: string, text: string}} emoted @param {string | null} name */
export async function show({ seat, user, emote, text }, name) {
  const isOwn = user === myId();
  if (isMuted() && !isOwn) return;
  await styled;
  const bubble = el("span", { class: "said", "aria-hidden": true }, face(emote), text);
  for (const place of findAll(`.player[data-seat="${seat}"] .time`)) {
    place.querySelector(".said")?.remove();
    place.querySelector(".status")?.before(bubble);
  }
  setTimeout(() => bubble.remove(), SHOWN_MS);
  announce(`${name}: ${text}`, "chat");
}

function showMuting() {
  setText(muter, isMuted() ? t("Show the others’ emotes") : t("Mute the others’ emotes"));
}
showMuting();
document.addEventListener("preference", showMuting);

on("error", ({ about, message }) => {
  if (about !== "emote") return;
  setOpen(true);
  problem.hidden = false;
  setText(problem, message);
  answer(message);
});
on("chat_rules", (rules) => rules.emotes.length || setOpen(false));
tray.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  event.preventDefault();
  setOpen(false);
});
document.addEventListener("pointerdown", (event) => {
  if (!event.composedPath().some((target) => target === tray || target === opener)) setOpen(false);
});
