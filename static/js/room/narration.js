// Turns a change of the room into speech and sound.
import { announce, keep } from "../announcer.js";
import { t } from "../i18n.js";
import { whoseTurn } from "../keys/questions.js";
import { ask } from "../network/api.js";
import { chime } from "../sound.js";
import { ratingChanges } from "./panels/players.js";

/** @import { Board, GameEvent, RoomState } from "./types.js" */
/** @typedef {{events: string[], event_seqs: number[]}} Story */

/** Events that leave no other trace on the page. */
const SHOWN = ["table:declined", "table:withdrew", "table:took_back", "table:timed_out", "table:replaced"];
/** After a long absence, earlier sentences are only kept for rereading. */
const MISSED_SAID = 12;
/** A larger audience gets a summary, since all of it may have missed the same frame and would ask at once. */
const SMALL_AUDIENCE = 20;

/** @param {string | null | undefined} text */
const say = (text) => announce(text, "game");

/** @param {RoomState} state */
function endingTune({ result, you }) {
  if (you === null || !result?.winners.length) return "end";
  return result.winners.includes(you) ? "win" : "loss";
}

/** What happened in changes whose frames never came. @param {RoomState} state @param {number} after @param {number} until */
async function missed({ room, you, watching }, after, until) {
  if (you === null && watching > SMALL_AUDIENCE) return [];
  /** @type {Story | null} */
  const story = await ask(`rooms/${room}/story/`).catch(() => null);
  return story?.events.filter((_, index) => story.event_seqs[index] > after && story.event_seqs[index] <= until) ?? [];
}

export class Narrator {
  /** @param {import("./session.js").Session} session @param {Board} board @param {(text: string) => void} show */
  constructor(session, board, show) {
    this.session = session;
    this.board = board;
    this.show = show;
    /** While missed events are being fetched, later ones wait behind them. @type {Promise<void> | null} */
    this.backlog = null;
  }

  /** For a player whose page opens on a running match: its start or its last move, and whose turn it is. */
  welcome() {
    const { room, seq, position, status, you } = this.session.state;
    if (status !== "playing" || you === null) return;
    const turn = whoseTurn(this.session);
    const asked = ask(`rooms/${room}/story/`).catch(() => null);
    const backlog = asked.then((/** @type {Story | null} */ story) => {
      if (this.backlog === backlog) this.backlog = null;
      const known = story?.events.filter((_, index) => story.event_seqs[index] <= seq) ?? [];
      const latest = story?.event_seqs[known.length - 1];
      for (const text of known.filter((_, index) => story?.event_seqs[index] === latest)) say(text);
      if (this.session.state.position === position && !this.session.state.result) say(turn);
    });
    this.backlog = backlog;
  }

  /** @param {RoomState} previous @param {boolean} onTheBoard false while the board shows an earlier move */
  narrate(previous, onTheBoard) {
    const { state, calledOn } = this.session;
    for (const event of state.events) this.sound(event, onTheBoard);
    if (!onTheBoard && calledOn && state.position !== previous.position) chime("notice");
    const until = state.events.length ? state.seq - 1 : state.seq;
    if (until <= previous.seq && !this.backlog) return this.speak(state, previous, calledOn, []);
    const recap = onTheBoard ? (this.board.recap?.() ?? "") : "";
    const waits = Promise.all([until > previous.seq ? missed(state, previous.seq, until) : [], this.backlog]);
    const backlog = waits.then(([sentences]) => {
      if (this.backlog === backlog) this.backlog = null;
      if (!sentences.length && !state.events.length) this.sumUp(state, previous, recap);
      this.speak(state, previous, calledOn, sentences);
    });
    this.backlog = backlog;
  }

  /** @param {GameEvent} event @param {boolean} onTheBoard */
  sound(event, onTheBoard) {
    const { state } = this.session;
    if (event.type === "table:started") chime("start");
    else if (event.type === "table:finished") chime(endingTune(state));
    else if (event.type === "table:offered" && event.seat !== state.you) chime("notice");
    else if (onTheBoard) this.board.hear?.(event);
  }

  /** For when the events cannot be had. @param {RoomState} state @param {RoomState} previous @param {string} recap */
  sumUp(state, previous, recap) {
    if (state.position !== previous.position) say(recap);
    for (const offer of state.offers) say(offer.text);
    if (state.summary && !previous.summary) say(`${state.summary.title}. ${state.summary.reason}.`);
  }

  /** @param {RoomState} state @param {RoomState} previous @param {boolean} calledOn @param {string[]} earlier */
  speak(state, previous, calledOn, earlier) {
    for (const text of earlier.slice(0, -MISSED_SAID)) keep(text, "game");
    for (const text of earlier.slice(-MISSED_SAID)) say(text);
    for (const event of state.events) {
      if (SHOWN.includes(event.type)) this.show(event.text ?? "");
      else say(event.text);
    }
    if (state.result && !previous.result) say(ratingChanges(state));
    if (state.position === previous.position || !calledOn) return;
    const note = state.view?.note?.text;
    const told = [previous.view?.note?.text, ...earlier, ...state.events.map((event) => event.text)].includes(note);
    say(note && !told ? note : t("Your turn"));
  }
}
