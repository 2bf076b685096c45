// The top of the screen: the round, and what everyone is waiting for.
import { find, setText } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { siteTime, timeLeft } from "../timers.js";
import { playersInWords, roundName } from "../words.js";

/** @import { Tournament } from "../types.js" */

const DAY_MS = 86_400_000;

/** @param {Tournament} state */
function titles(state) {
  const { status, system, name, terms, round, rounds } = state;
  if (status === "waiting") return [name, terms];
  if (status === "finished") return [t("Well played!"), name];
  if (system === "knockout") return [roundName(state, round), name];
  return [rounds === null ? t("Arena") : t("Round {round} of {last}", { round, last: rounds }), name];
}

/** @param {string} start */
function untilStart(start) {
  const date = new Date(start);
  const left = date.getTime() - Date.now();
  if (left < DAY_MS) return [t("Starts in"), timeLeft(left)];
  return [date.toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" }), ""];
}

/** Some words, and a large figure. @param {Tournament} state */
function awaited(state) {
  const { status, round, rounds, players, paused_at, ends_at, next_round_at } = state;
  if (status === "finished") {
    const played = rounds && round > 1 && t("{count} rounds", { count: round });
    return [[played, playersInWords(players)].filter(Boolean).join(" · "), ""];
  }
  if (status === "waiting") return state.starts_at ? untilStart(state.starts_at) : ["", ""];
  const due = ends_at ?? next_round_at;
  if (paused_at !== null) return [t("Paused"), due === null ? "" : timeLeft(due - paused_at)];
  if (ends_at !== null) return [t("Ends in"), timeLeft(ends_at - siteTime())];
  const running = state.pairings.filter(({ points }) => !points).length;
  if (running) return [t("Games still playing"), String(running)];
  if (state.waits_for_players) return [t("Waiting for absent players"), ""];
  return due === null ? [t("The next round starts soon"), ""] : [t("Next round in"), timeLeft(due - siteTime())];
}

/** @param {Tournament} state */
export function showHeadline(state) {
  const texts = [...titles(state), ...awaited(state)];
  for (const [index, part] of ["h1", "#subtitle", "#awaited", "#countdown"].entries())
    setText(find(part), texts[index]);
}
