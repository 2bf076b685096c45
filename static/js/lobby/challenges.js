// Challenges to and from friends, and the offers that a search brings, on any page, and a word for each that ends unanswered.
import { button, find, redraw } from "../dom.js";
import { t } from "../i18n.js";
import { guarded } from "../tap-guard.js";
import { showBell } from "./bell.js";
import { CATCH_UP_MS, on, send } from "./connection.js";
import { expectMatch } from "./reminders.js";
import { tellOnce, toast } from "./toasts.js";

/** @typedef {{id: number, incoming: boolean, declined: boolean, name: string, terms: string, since: number, until: number, correspondence: boolean, kind: "friend" | "joined" | "paired"}} Invitation */
/** @typedef {{id: number, title: string, terms: string}} Ending */

const MAX_ENDINGS = 2;
const JUST_SENT_MS = 3000;

const list = find("#challenges");
/** @type {Invitation[]} */
let open = [];
/** @type {Ending[]} */
let endings = [];
/** @type {Set<number>} */
const answeredHere = new Set();
let catchingUp = 0;
/** All of them, with those that wait for days. @type {Invitation[]} */
let known = [];
/** @type {(all: Invitation[]) => void} */
let listener = () => {};

/** @param {(all: Invitation[]) => void} hear called now, and with each change */
export function onChallenges(hear) {
  listener = hear;
  hear(known);
}

/** @param {number} id @param {boolean} accept */
export function answerChallenge(id, accept) {
  answeredHere.add(id);
  if (accept) expectMatch("challenge", true);
  send({ type: "answer_challenge", id, accept });
}

/** @param {string} key @param {string} title @param {string} terms @param {...HTMLElement} buttons */
function spokenToast(key, title, terms, ...buttons) {
  for (const made of buttons) made.dataset.key = key;
  tellOnce(key, `${title} ${terms}`);
  return toast(title, terms, ...buttons);
}

/** @param {Invitation} invitation */
function openToast({ id, incoming, declined, name, terms, kind }) {
  /** @param {string} label @param {boolean} accept */
  const answer = (label, accept) => button(label, accept ? "btn primary" : "btn", () => answerChallenge(id, accept));
  const player = { player: name };
  if (declined) return spokenToast(`no ${id}`, t("{player} declined.", player), terms, answer(t("Close"), false));
  if (kind !== "friend" && incoming) {
    const answers = [answer(t("Play now"), true), answer(t("Stop searching"), false)];
    return spokenToast(`in ${id}`, t("{player} has come to play you.", player), terms, ...answers);
  }
  if (kind !== "friend") {
    const why = t("They are warming up, and have 30 seconds to answer.");
    const withdraw = kind === "joined" ? [answer(t("Withdraw"), false)] : [];
    return spokenToast(`out ${id}`, t("Waiting for {player}…", player), `${why} ${terms}`, ...withdraw);
  }
  if (!incoming) {
    return spokenToast(`out ${id}`, t("Waiting for {player}…", player), terms, answer(t("Withdraw"), false));
  }
  const answers = [answer(t("Accept"), true), answer(t("Decline"), false)];
  const shown = spokenToast(`in ${id}`, t("{player} challenges you.", player), terms, ...answers);
  shown.dataset.notified = `/me/games/?challenge=${id}`;
  return shown;
}

/** @param {Ending} ending */
function endingToast({ id, title, terms }) {
  const close = button(t("Close"), "btn", () => {
    endings = endings.filter((other) => other.id !== id);
    render();
  });
  return spokenToast(`ended ${id} ${title}`, title, terms, close);
}

function render() {
  guarded(() => {
    redraw(list, [open, endings], () => [...open.map(openToast), ...endings.map(endingToast)]);
    showBell();
  });
}

/** @param {Invitation} invitation @param {number} now @returns {Ending} */
function ending({ id, incoming, name, terms, until, kind }, now) {
  const player = { player: name };
  if (kind !== "friend" && now < until) return { id, terms, title: t("The game with {player} is off.", player) };
  if (kind !== "friend" && incoming) {
    return { id, terms, title: t("You did not answer {player}, so your search has ended.", player) };
  }
  if (incoming) return { id, terms, title: t("The challenge from {player} is no longer open.", player) };
  if (now >= until) return { id, terms, title: t("{player} did not answer in time.", player) };
  return { id, terms, title: t("Your challenge to {player} is no longer open.", player) };
}

/** @param {Invitation[]} all */
const sentForDays = (all) =>
  all.filter(({ correspondence, incoming, declined }) => correspondence && !incoming && !declined);

/** @param {{challenges: Invitation[], matched: {opponents: {name: string}[]} | null, now: number}} frame */
function show({ challenges: all, matched, now }) {
  clearTimeout(catchingUp);
  // One that waits for days must not cover every page, so its sender is only told where it is.
  const challenges = all.filter(({ correspondence }) => !correspondence);
  const [waited, waiting] = [sentForDays(known), sentForDays(all)];
  const settled = waited.filter(({ id }) => !waiting.some((other) => other.id === id));
  endings = endings.filter(({ id }) => !settled.some((other) => other.id === id));
  for (const { id, name, terms, since } of waiting) {
    if (now - since >= JUST_SENT_MS || known.some((other) => other.id === id)) continue;
    const replaced = settled.find((other) => other.name === name);
    if (replaced) endings.push(ending(replaced, now));
    endings.push({ id, terms, title: t("Your challenge to {player} waits under My games.", { player: name }) });
  }
  known = all;
  listener(all);
  const goingOn = new Set([...challenges, ...(matched?.opponents ?? [])].map(({ name }) => name));
  const gone = open.filter(({ id }) => !challenges.some((other) => other.id === id));
  for (const invitation of gone) {
    const { id, declined, name } = invitation;
    if (!declined && !answeredHere.has(id) && !goingOn.has(name)) endings.push(ending(invitation, now));
  }
  endings = endings.slice(-MAX_ENDINGS);
  const hasOwn = (/** @type {Invitation[]} */ some) => some.some(({ incoming, declined }) => !incoming && !declined);
  if (!matched && hasOwn(open) && !hasOwn(challenges)) expectMatch("challenge", false);
  open = challenges;
  render();
}

on("desk", show);
// No `desk` frame comes when nothing waits for the person.
on("ready", () => {
  clearTimeout(catchingUp);
  catchingUp = window.setTimeout(() => show({ challenges: [], matched: null, now: 0 }), CATCH_UP_MS);
});
on(
  "error",
  (frame) => ["challenge", "answer_challenge", "join_search"].includes(frame.about) && expectMatch("challenge", false),
);
