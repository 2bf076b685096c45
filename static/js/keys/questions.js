// What one can ask about any game. The answers come from the game contract alone.
import { answer } from "../announcer.js";
import { t } from "../i18n.js";
import { ask, reasonOf } from "../network/api.js";

/** @import { Board, Command, RoomState, ShownRoom } from "../room/types.js" */

/** @param {number} seconds */
function duration(seconds) {
  const whole = Math.floor(seconds);
  const [days, hours] = [Math.floor(whole / 86_400), Math.floor(whole / 3600) % 24];
  if (days) return t("{days} d {hours} h", { days, hours });
  if (hours) return t("{hours} h {minutes} min", { hours, minutes: Math.floor(whole / 60) % 60 });
  if (whole < 60) return t("{seconds} s", { seconds: whole });
  return t("{minutes} min {seconds} s", { minutes: Math.floor(whole / 60), seconds: whole % 60 });
}

/** The occupied seats, one's own first. @param {RoomState} state */
function players({ seats, you }) {
  const taken = seats.flatMap((seat, number) => (seat.name === null ? [] : number));
  return [...taken.filter((seat) => seat === you), ...taken.filter((seat) => seat !== you)];
}

/** @param {ShownRoom} room */
function clocks(room) {
  const { state } = room;
  if (!state.clocks.length) return state.clock ? t("The game has not begun.") : t("There is no clock.");
  /** @param {number} seat */
  const reading = (seat) => {
    const values = { player: state.seats[seat].name ?? "", time: duration(room.secondsLeft(seat)) };
    return seat === state.you ? t("You have {time}.", values) : t("{player} has {time}.", values);
  };
  return players(state).map(reading).join(" ");
}

/** @param {ShownRoom} room */
export function whoseTurn({ state, takesTurns }) {
  const { summary, status, paused, to_act, you, seats, view } = state;
  if (summary) return `${summary.title}. ${summary.reason}.`;
  if (status === "waiting") return t("The game has not begun.");
  if (paused) return t("The game is paused.");
  if (!takesTurns) return t("Any player may try a move.");
  if (you !== null && to_act.includes(you) && !seats[you].bot) {
    return view?.note ? `${t("Your turn")}. ${view.note.text}` : t("Your turn");
  }
  if (!to_act.length) return t("The game will go on by itself.");
  return t("Waiting for {players}.", { players: to_act.map((seat) => seats[seat].name).join(", ") });
}

/** @param {RoomState} state @param {Board} board */
function whoIsHere(state, board) {
  const scored = state.seats.some((seat) => seat.score > 0);
  const lines = players(state).map((number) => {
    const { name, role, away, score } = state.seats[number];
    const side = board.mark?.(number)?.getAttribute("aria-label");
    const facts = [name, number === state.you && t("you"), role, side, scored && `${t("Score")} ${score}`];
    return [...facts, away && t("Away")].filter(Boolean).join(", ");
  });
  if (state.watching) lines.push(t("{count} watching", { count: state.watching }));
  return `${lines.join(". ")}.`;
}

/**
 * @param {RoomState} shown @param {"position" | "last_move"} part
 * @param {() => string} otherwise for a game that has no words for it
 */
async function tell(shown, part, otherwise) {
  try {
    const story = shown.past ?? (await ask(`rooms/${shown.room}/story/`));
    answer(story[part].join(" ") || otherwise());
  } catch (error) {
    answer(reasonOf(error));
  }
}

/** @param {ShownRoom} room @param {Board} board @param {() => RoomState} shown what is on the board @returns {Command[]} */
export function questions(room, board, shown) {
  const lastMove = () => tell(shown(), "last_move", () => board.recap?.() || t("No moves yet."));
  const position = () => {
    if (!shown().view) answer(t("The game has not begun."));
    else if (board.describe) answer(board.describe());
    else tell(shown(), "position", () => board.recap?.() || t("This game does not describe its position."));
  };
  return [
    { keys: ["L"], label: t("Hear the last move"), press: lastMove },
    { keys: ["S"], label: t("Hear the score or the position"), press: position },
    { keys: ["T"], label: t("Hear whose turn it is"), press: () => answer(whoseTurn(room)) },
    { keys: ["C"], label: t("Hear the clocks"), press: () => answer(clocks(room)) },
    { keys: ["W"], label: t("Hear who is here"), press: () => answer(whoIsHere(room.state, board)) },
  ];
}
