// Going back through what was announced, by category.
import { answer, kept } from "../announcer.js";
import { t } from "../i18n.js";

/** @import { Command } from "../room/types.js" */

const CATEGORIES = [
  ["", t("Everything")],
  ["game", t("Game")],
  ["chat", t("Chat")],
  ["activity", t("Activity")],
];

let chosen = 0;
/** The message read last. New ones do not move it. @type {(typeof kept)[number] | undefined} */
let place;

const messages = () => kept.filter(({ category }) => !chosen || category === CATEGORIES[chosen][0]);

/** @param {number} step */
function changeCategory(step) {
  chosen = (chosen + step + CATEGORIES.length) % CATEGORIES.length;
  place = messages().pop();
  answer(`${CATEGORIES[chosen][1]}. ${place?.text ?? t("No messages.")}`);
}

/** @param {number} step */
function read(step) {
  const all = messages();
  const wanted = (place ? all.indexOf(place) : all.length) + step;
  place = all[Math.max(0, Math.min(wanted, all.length - 1))];
  const edge = wanted < 0 ? t("Oldest message.") : wanted >= all.length ? t("Newest message.") : "";
  answer(place ? `${edge} ${place.text}`.trim() : t("No messages."));
}

/** @type {Command[]} */
export const rereading = [
  { keys: [","], label: t("Reread an older message"), press: () => read(-1), repeats: true },
  { keys: ["."], label: t("Reread a newer message"), press: () => read(1), repeats: true },
  { keys: [">"], label: t("Reread the newest message"), press: () => read(Infinity) },
  { keys: ["]"], label: t("Next category of messages"), press: () => changeCategory(1) },
  { keys: ["["], label: t("Previous category of messages"), press: () => changeCategory(-1) },
];
