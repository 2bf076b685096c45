// Turns a change of the room into speech and sound.
import { announce } from "../announcer.js";
import { t } from "../i18n.js";
import { chime } from "../sound.js";
import { ratingChanges } from "./players.js";

/** @import { Board, GameEvent, RoomState } from "./types.js" */

/** Events that leave no other trace on the page. */
const SHOWN = ["table:declined", "table:withdrew", "table:took_back", "table:timed_out", "table:replaced"];

/** @param {RoomState} state */
function endingTune({ result, you }) {
  if (you === null || !result?.winners.length) return "end";
  return result.winners.includes(you) ? "win" : "loss";
}

/** @param {GameEvent} event @param {RoomState} state @param {Board} board */
function sound(event, state, board) {
  if (event.type === "table:started") chime("start");
  else if (event.type === "table:finished") chime(endingTune(state));
  else if (event.type === "table:offered" && event.seat !== state.you) chime("notice");
  else board.hear(event);
}

/** @param {import("./session.js").Session} session @param {RoomState} previous @param {Board} board @param {(text: string) => void} show */
export function narrate({ state, calledOn }, previous, board, show) {
  const moved = state.position !== previous.position;
  for (const event of state.events) {
    if (SHOWN.includes(event.type)) show(event.text ?? "");
    else announce(event.text);
    sound(event, state, board);
  }
  if (state.result && !previous.result) announce(ratingChanges(state));
  if (!state.events.length) {
    if (moved) announce(board.recap());
    for (const offer of state.offers) announce(offer.text);
    if (state.summary && !previous.summary) announce(`${state.summary.title}. ${state.summary.reason}.`);
  }
  if (moved && calledOn) {
    const note = state.view?.note?.text;
    const told = note === previous.view?.note?.text || state.events.some((event) => event.text === note);
    announce(note && !told ? note : t("Your turn"));
  }
}
