// The winners on their steps.
import { el, redraw, svg, use } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { isOnPodium, pointsInWords } from "../words.js";

/** @import { Row, Tournament } from "../types.js" */

const MOST_STEPS = 5;
const STAR = "m0-9 2.6 5.7 6.2.8-4.5 4.3 1.1 6.2L0 5l-5.4 3 1.1-6.2-4.5-4.3 6.2-.8z";
const CROWN = "M4 18 1.5 6 8 10.5 12 2l4 8.5L22.5 6 20 18z";
/** Across and down in percent, then the size in percent of the width. */
const CONFETTI = [
  [8, 11, 6],
  [20, 19, 5],
  [30, 8, 4],
  [9, 29, 4],
  [33, 26, 4],
  [66, 9, 4],
  [77, 20, 6],
  [91, 10, 5],
  [92, 29, 4],
  [67, 29, 4],
  [4, 47, 4],
  [18, 5, 3],
  [96, 50, 4],
  [95, 39, 3],
  [81, 6, 3],
];

/** Players who share a rank stand there all together, or not at all. @param {Tournament} state @param {Row[]} standings */
export function medallists(state, standings) {
  const placed = standings.filter((row) => isOnPodium(state, row));
  const crowdedOut = placed[MOST_STEPS]?.rank ?? Infinity;
  return placed.filter(({ rank }) => Number(rank) < crowdedOut);
}

/** @param {Row} row @param {Tournament} state */
function remark(row, { standings, system, games }) {
  if (standings.some((other) => other !== row && other.rank === row.rank)) return t("Shared place");
  if (row.decided_by) return t("Decided by tie-break");
  // Elsewhere a round's score may hide a lost game.
  const scoresAreGames = games === 1 && system !== "knockout";
  return scoresAreGames && row.points > 0 && !row.scores.includes(0) ? t("Unbeaten") : "";
}

/** @param {Row} row @param {Tournament} state */
function step(row, state) {
  const avatar = row.avatar || "nobody";
  const points = state.system !== "knockout" && pointsInWords(row.points);
  return el(
    "li",
    { class: `place-${row.rank}` },
    row.rank === 1 &&
      svg("svg", { class: "pen crown", viewBox: "0 0 24 20", "aria-hidden": true }, svg("path", { d: CROWN })),
    use(avatar, `pen avatar ${avatar}`),
    el("b", {}, el("span", { class: "name" }, row.name)),
    el("div", {}, el("strong", {}, String(row.rank)), points, el("small", {}, remark(row, state))),
  );
}

function confetti() {
  const pieces = CONFETTI.map(([x, y, size], index) => {
    const side = ["x", "o"][index % 3];
    const shape = side
      ? svg("use", { class: side, href: `#${side}${index % 2}`, x: -10, y: -10, width: 20, height: 20 })
      : svg("path", { class: "star", d: STAR });
    const turn = ((index * 37) % 50) - 25;
    return svg("g", { transform: `translate(${x} ${y * 0.72}) rotate(${turn}) scale(${size / 20})` }, shape);
  });
  const sheet = { class: "confetti", viewBox: "0 0 100 72", preserveAspectRatio: "xMidYMin", "aria-hidden": true };
  return svg("svg", sheet, ...pieces);
}

/** @param {HTMLElement} panel @param {Row[]} rows @param {Tournament} state */
export function showPodium(panel, rows, state) {
  redraw(panel, rows, () => [
    confetti(),
    el("ol", { class: rows.length > 3 && "crowded" }, ...rows.map((row) => step(row, state))),
  ]);
}
