// The keys that the room and the replay share.
import { find } from "../dom.js";
import { t } from "../i18n.js";
import { focusBoard } from "./focus.js";
import { showHelp } from "./help.js";
import { listenForKeys } from "./listening.js";
import { questions } from "./questions.js";
import { rereading } from "./rereading.js";
import { typePoint } from "./typing.js";

/** @import { Board, Command, RoomState, ShownRoom } from "../room/types.js" */

/**
 * @param {ShownRoom} room @param {Board} board @param {() => RoomState} shown what is on the board
 * @param {() => Command[]} ofThePage
 */
export function offerKeys(room, board, shown, ofThePage) {
  const help = () => showHelp(commands());
  const hasPoints = () => Boolean(board.element.querySelector("[data-point]"));
  /** @returns {Command[]} */
  const commands = () => [
    ...(board.keys?.() ?? []),
    ...questions(room, board, shown),
    { keys: ["G"], label: t("Go to the board"), press: focusBoard },
    ...(hasPoints() ? [{ keys: ["J"], label: t("Type a point and jump to it"), press: typePoint }] : []),
    ...ofThePage(),
    ...rereading,
    { keys: ["?"], label: t("List these keys"), press: help },
  ];
  listenForKeys(commands);
  find("#open-help").addEventListener("click", help);
}
