// What opens under the bell.
import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { ask, reasonOf } from "../network/api.js";

/** @typedef {{id: number, text: string, url: string, seen: boolean, at: string}} Notice */

const MOST_SHOWN = 20;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];

/** @param {string} at */
function ago(at) {
  const passed = Date.now() - Date.parse(at);
  const [unit, length] = UNITS.find(([, each]) => passed >= each) ?? ["second", Infinity];
  const format = new Intl.RelativeTimeFormat(document.documentElement.lang, { numeric: "auto" });
  return format.format(-Math.floor(Math.max(0, passed) / length), unit);
}

/** @param {Notice} notice */
const row = ({ text, url, seen, at }) =>
  el(
    "a",
    { class: "row notification", href: url },
    el("span", { class: "grow" }, text, el("small", {}, ago(at))),
    !seen && el("b", { class: "pill gold" }, t("New")),
  );

/** @param {HTMLDetailsElement} menu @param {(upTo: number, url: null) => Promise<unknown>} reportSeen */
export async function fill(menu, reportSeen) {
  const list = find(".list", menu);
  /** @param {string} text */
  const say = (text) => list.replaceChildren(el("p", { class: "empty" }, text));
  try {
    /** @type {Notice[]} */
    const all = document.documentElement.dataset.user ? await ask("me/notifications/") : [];
    if (!all.length) return say(t("Nothing new."));
    list.replaceChildren(...all.filter(({ seen }, index) => !seen || index < MOST_SHOWN).map(row));
    if (menu.open && !document.hidden && all.some(({ seen }) => !seen)) await reportSeen(all[0].id, null);
  } catch (error) {
    say(reasonOf(error));
  }
}
