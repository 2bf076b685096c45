// The first three, and why a tournament ended early.
import { el, find, use } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { isOnPodium, pointsInWords, TIEBREAKS } from "../words.js";
import { patch } from "./patching.js";

/** @import { Row, Tournament } from "../types.js" */

const MOST_ON_A_STEP = 3;

/** @param {Tournament} state */
export function endInWords({ ended_because }) {
  /** @type {Record<string, string>} */
  const reasons = {
    organiser: t("An organiser finished the tournament early."),
    abandoned: t("Nobody was running the tournament any more, so it has finished."),
    no_legal_pairing: t("The tournament finished early: the players left have no new opponents."),
    too_few_players: t("The tournament finished early: too few players were left."),
  };
  return reasons[ended_because ?? ""] ?? "";
}

/** Those who share a place share its step. @param {Tournament} state @param {number} rank @param {Row[]} rows */
function step(state, rank, rows) {
  const [first] = rows;
  const names = rows.slice(0, MOST_ON_A_STEP).map((row) => row.name);
  return el(
    "li",
    { class: `place-${rank}` },
    use(first.avatar || "nobody", `pen avatar ${first.avatar || "nobody"}`),
    el("b", {}, names.join(", ") + (rows.length > MOST_ON_A_STEP ? "…" : "")),
    el(
      "div",
      {},
      el("strong", {}, String(rank)),
      " ",
      state.system !== "knockout" && el("span", {}, pointsInWords(first.points)),
      " ",
      first.decided_by && el("small", {}, t("tie-break: {name}", { name: TIEBREAKS[first.decided_by].name })),
    ),
  );
}

/** @param {Tournament} state */
export function renderPodium(state) {
  const panel = find("#podium");
  panel.hidden = state.status !== "finished";
  if (panel.hidden) return;
  const steps = [1, 2, 3].flatMap((rank) => {
    const rows = state.standings.filter((row) => row.rank === rank && isOnPodium(state, row));
    return state.round && rows.length ? [step(state, rank, rows)] : [];
  });
  const why = endInWords(state) || (steps.length ? "" : t("This tournament has finished."));
  patch(panel, steps.length > 0 && el("ol", {}, ...steps), why && el("p", {}, why));
}
