// The tournament's page, for its organisers, players and spectators alike.
import { announce } from "../../js/announcer.js";
import { find } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { guarded } from "../../js/tap-guard.js";
import { playersInWords, roundName } from "../words.js";
import { BoardDialog } from "./board-dialog.js";
import { Boards } from "./boards.js";
import { Desk } from "./desk.js";
import { Heading } from "./heading.js";
import { PlayerDialog, RulingsDialog } from "./player-dialog.js";
import { endInWords, renderPodium } from "./podium.js";
import { Source } from "./source.js";
import { Standings } from "./standings.js";
import { TroubleList } from "./trouble.js";
import { Yours } from "./yours.js";

/** @import { Tournament } from "../types.js" */

/** @param {Tournament} state */
const isBetweenRounds = (state) => state.round > 0 && state.pairings.every((pairing) => pairing.points);

/** Not each result, of which there may be hundreds. @param {Tournament} old @param {Tournament} state */
function news(old, state) {
  const first = state.standings.filter((row) => row.rank === 1 && row.points > 0);
  const names = first
    .slice(0, 3)
    .map((row) => row.name)
    .join(", ");
  if (state.status === "finished") {
    if (old.status === "finished") return null;
    return [
      endInWords(state) || t("This tournament has finished."),
      names && t("First place: {names}.", { names }),
    ].join(" ");
  }
  if (state.paused !== old.paused) return state.paused ? t("The tournament is paused") : t("The tournament goes on.");
  if (state.system === "arena" && state.round) return old.round ? null : t("The arena has started.");
  if (state.round !== old.round) return t("{round} has started.", { round: roundName(state, state.round) });
  if (isBetweenRounds(state) && !isBetweenRounds(old))
    return t("{round} is over.", { round: roundName(state, state.round) });
  return state.organising && state.players !== old.players ? playersInWords(state.players) : null;
}

const source = new Source((previous) => {
  announce(news(previous, source.state));
  guarded(render);
});
const PARTS = [Heading, Yours, Desk, Standings, TroubleList, Boards, BoardDialog, PlayerDialog, RulingsDialog];
const parts = PARTS.map((Part) => new Part(source));

function render() {
  const { state } = source;
  renderPodium(state);
  for (const part of parts) part.render();
  find("#main").dataset.status = state.status;
  find("#main").toggleAttribute("data-rounds", state.rounds !== null);
  find(".side").hidden = !find(".side").querySelector(":scope > :not([hidden])");
  find("#main").classList.toggle("with-side", !find(".side").hidden);
}

render();
