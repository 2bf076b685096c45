// A tournament's figures and terms, in words.
import { t } from "../js/i18n.js";

/** @import { Pairing, Row, Tournament } from "./types.js" */

/** @type {Record<string, string>} */
const FRACTIONS = { 0.25: "¼", 0.5: "½", 0.75: "¾" };

/** Only a knockout gives a step on the podium to someone who scored nothing. @param {Tournament} state @param {Row} row */
export const isOnPodium = ({ system }, { rank, points }) =>
  rank !== null && rank <= 3 && (points > 0 || system === "knockout");

/** `short` heads a column. @type {Record<string, {short: string, name: string, meaning: string}>} */
export const TIEBREAKS = {
  "BH/C1": {
    short: "BH−1",
    name: t("Buchholz cut 1"),
    meaning: t("your opponents’ points, without the lowest"),
  },
  BH: { short: "BH", name: t("Buchholz"), meaning: t("all your opponents’ points") },
  SB: {
    short: "SB",
    name: t("Sonneborn-Berger"),
    meaning: t("the points of those you beat, and half for a draw"),
  },
  DE: {
    short: t("Direct"),
    name: t("direct encounter"),
    meaning: t("your place in the games between those who are level"),
  },
  WIN: { short: t("Wins"), name: t("wins"), meaning: t("the number of games that you won") },
  ROUND: { short: t("Round"), name: t("the round reached"), meaning: t("how far you got") },
};

/** Such as 1½. @param {number} value */
export function figure(value) {
  const whole = Math.floor(value);
  const fraction = FRACTIONS[value - whole];
  return fraction ? `${whole || ""}${fraction}` : String(Math.round(value * 100) / 100);
}

/** @param {number} points */
export const pointsInWords = (points) =>
  points > 0 && points <= 1
    ? t("{points} point", { points: figure(points) })
    : t("{points} points", { points: figure(points) });

/** @param {number} count */
export const playersInWords = (count) => (count === 1 ? t("1 player") : t("{count} players", { count }));

/** @param {Tournament["system"]} system */
export const systemName = (system) =>
  ({ swiss: t("Swiss"), round_robin: t("Round robin"), knockout: t("Knockout"), arena: t("Arena") })[system];

/** With 1 for a win, in an arena too. @param {Tournament} state @param {Pairing} pairing */
export const gamePoints = (state, pairing) =>
  (state.system !== "arena" && pairing.points) ||
  [0, 1].map((side) => pairing.games.reduce((sum, game) => sum + game[side], 0));

/** Such as 1 – 0. @param {Tournament} state @param {Pairing} pairing */
export const scoreOf = (state, pairing) => gamePoints(state, pairing).map(figure).join(" – ");

/** @param {Tournament} state @param {number} round */
export function roundName(state, round) {
  const last = [t("Final"), t("Semi-finals"), t("Quarter-finals")];
  return (state.system === "knockout" && last[(state.rounds ?? 0) - round]) || t("Round {round}", { round });
}
