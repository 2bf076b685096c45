// The keys that only a live room has.
import { find, findAll } from "../dom.js";
import { t } from "../i18n.js";
import { focusBoard } from "../keys/focus.js";
import { tellChoices, typeMove } from "../keys/typing.js";

/** @import { Session } from "./session.js" */
/** @import { Board, Command, Host } from "./types.js" */

function focusChat() {
  if (find("#chat-body").hidden) find("#chat .fold").click();
  (findAll("#chat .phrases button")[0] ?? find("#chat form:not([hidden]) input, #chat .off")).focus();
}

find("#chat").addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.isComposing) return;
  event.preventDefault();
  focusBoard();
});

/** @param {Session} session @param {Host} host @param {Board} board @returns {Command[]} */
export function roomKeys({ state }, host, board) {
  const { room, you } = state;
  const [offer] = findAll("#notes .btn");
  const [takeback] = findAll('[data-tool="takeback"]:enabled');
  const main = () => (findAll("#dock .primary")[0] ?? find("#dock .btn")).focus();
  const commands = [
    you !== null && { keys: ["M"], label: t("Type a move"), press: () => typeMove(host, board, room) },
    you !== null && { keys: ["A"], label: t("Hear your choices"), press: () => tellChoices(room) },
    { keys: ["D"], label: t("Go to the main button"), press: main },
    offer && { keys: ["O"], label: t("Go to the open offer"), press: () => offer.focus() },
    takeback && { keys: ["U"], label: t("Ask for a takeback"), press: () => takeback.click() },
    { keys: ["/"], label: t("Go to the chat. Escape comes back."), press: focusChat },
  ];
  return commands.filter((command) => command !== false && command !== undefined);
}
