// The keys that the room and the replay share.
import { find } from "../dom.js";
import { t } from "../i18n.js";
import { listenForKeys } from "./listening.js";
import { questions } from "./questions.js";
import { rereading } from "./rereading.js";

/** @import { Board, Command, RoomState, Table } from "../room/types.js" */

const CONTROLS = '[tabindex="0"], button:not([tabindex="-1"], :disabled), input, iframe';

export function focusBoard() {
  const stage = find("#stage");
  const controls = /** @type {HTMLElement[]} */ ([...stage.querySelectorAll(CONTROLS)]);
  (controls.find((control) => control.offsetParent) ?? stage).focus();
}

/**
 * @param {Table} table @param {Board} board @param {() => RoomState} shown what is on the board
 * @param {() => Command[]} ofThePage
 */
export function offerKeys(table, board, shown, ofThePage) {
  const help = () => import("./help.js").then(({ showHelp }) => showHelp(commands()));
  const jump = () => import("./typing.js").then(({ typePoint }) => typePoint());
  const hasPoints = () => Boolean(board.element.querySelector("[data-point]"));
  /** @returns {Command[]} */
  const commands = () => [
    ...(board.keys?.() ?? []),
    ...questions(table, board, shown),
    { keys: ["G"], label: t("Go to the board"), press: focusBoard },
    ...(hasPoints() ? [{ keys: ["J"], label: t("Type a point and jump to it"), press: jump }] : []),
    ...ofThePage(),
    ...rereading,
    { keys: ["?"], label: t("List these keys"), press: help },
  ];
  listenForKeys(commands);
  find("#open-help").addEventListener("click", help);
}
