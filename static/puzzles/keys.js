// The keys of a page with a noted board. It needs #stage, #notes, #whole-board and the help dialog.
import { answer } from "../js/announcer.js";
import { find } from "../js/dom.js";
import { t } from "../js/i18n.js";
import { showHelp } from "../js/keys/help.js";
import { listenForKeys } from "../js/keys/listening.js";
import { lineKeys } from "../js/keys/point-lines.js";
import { rereading } from "../js/keys/rereading.js";
import { typePoint } from "../js/keys/typing.js";

/** @import { Command } from "../js/room/types.js" */
/** @import { NotedBoard } from "./noted-board.js" */

/** @param {NotedBoard} board @param {() => string} goal @param {Command[]} ofThePage */
export function offerKeys(board, goal, ofThePage) {
  const help = () => showHelp(commands);
  const lastMove = () =>
    answer(t("The last move is {point}.", { point: board.scene.moves.slice(-1)[0] ?? t("nothing") }));
  /** @type {Command[]} */
  const commands = [
    { keys: ["T"], label: t("Hear the goal"), press: () => answer(goal()) },
    { keys: ["S"], label: t("Hear the position"), press: () => answer(board.describe()) },
    { keys: ["L"], label: t("Hear the last move"), press: lastMove },
    ...lineKeys(() => board.grid.points),
    { keys: ["G"], label: t("Go to the board"), press: () => board.focus() },
    { keys: ["J"], label: t("Type a point and jump to it"), press: typePoint },
    ...ofThePage,
    ...rereading,
    { keys: ["?"], label: t("List these keys"), press: help },
  ];
  listenForKeys(() => commands);
  find("#open-help").addEventListener("click", help);
  const whole = find("#whole-board");
  whole.addEventListener("click", () => {
    board.showWhole(!board.whole);
    whole.setAttribute("aria-pressed", String(board.whole));
  });
}
