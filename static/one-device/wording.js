// What the page says about rules, clocks and results.
import { embedded } from "../js/dom.js";
import { t } from "../js/i18n.js";
import { CLOCKS } from "./series.js";

/** @import { Line } from "../games/caro/grid.js" */
/** @import { Foul } from "./rules.js" */
/** @import { Result, Series } from "./series.js" */

/** @type {{id: string, name: string, statement: string}[]} */
const RULES = embedded("rules");

/** @param {string} id */
export const ruleOf = (id) => RULES.find((rule) => rule.id === id) ?? RULES[0];

/** @param {string} key */
export function clockName(key) {
  const clock = CLOCKS[key];
  if (!clock) return t("No clock");
  return clock.increment ? key : t("{seconds} s a move", { seconds: clock.initial });
}

/** @param {string} point @param {Foul} foul */
export function whyForbidden(point, foul) {
  const reason = {
    overline: t("it would make six or more in a row"),
    double_four: t("it would make two fours at once"),
    double_three: t("it would make two open threes at once"),
  }[foul];
  return t("Black (X) may not play {point}: {reason}.", { point, reason });
}

/** @param {Line} line */
const endsOf = ({ points }) => ({ first: points[0], last: points[points.length - 1], length: points.length });

/** @param {Line} line */
export function whyNoWin(line) {
  const [one, other] = line.blockers;
  return line.verdict === "overline"
    ? t("The line {first}–{last} has {length} stones, and only exactly five wins. Play on.", endsOf(line))
    : t("The line {first}–{last} is blocked at both ends, at {one} and {other}. Play on.", {
        ...endsOf(line),
        one,
        other,
      });
}

/** The heading, and how it came about. @param {Series} series @param {Result} result */
export function summary({ saved, position }, { winner, reason }) {
  const { names } = saved.settings;
  if (winner === null) {
    const why = { passes: t("Both players passed"), no_moves: t("No legal point is left") }[reason];
    return [t("It is a draw"), why ?? t("By agreement")];
  }
  const loser = { player: names[1 - winner] };
  const otherwise = reason === "time" ? t("{player} ran out of time", loser) : t("{player} resigned", loser);
  const line = reason === "five" && position.line;
  return [
    t("{player} wins", { player: names[winner] }),
    line ? t("{length} in a row, {first}–{last}", endsOf(line)) : otherwise,
  ];
}
