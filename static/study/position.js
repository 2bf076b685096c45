// What both pages know of a position, and the links and the form that carry one.
import { moveName, sideName, sideOf } from "../games/caro/sides.js";
import { find } from "../js/dom.js";
import { t } from "../js/i18n.js";

/** @typedef {{size: number, rule: string, moves: string[]}} Position */

/** @param {number} chance */
export const percent = (chance) => `${Math.round(100 * chance)}%`;

/** @param {Position} position */
export const asQuery = ({ size, rule, moves }) =>
  new URLSearchParams({ size: `${size}`, rule, moves: moves.join(" ") });

/** @param {string[]} moves */
export function lastMoveInWords(moves) {
  const number = moves.length;
  if (!number) return t("The board is empty.");
  const [side, point] = [sideName(sideOf(number - 1)), moveName(moves[number - 1])];
  return t("Move {number}: {side}, {point}.", { number, side, point });
}

/** Readies the form that starts a game against the computer. @param {Position} position @param {boolean} over */
export function offerToPlay(position, over) {
  const form = /** @type {HTMLFormElement} */ (find("#play-on"));
  for (const [name, value] of asQuery(position)) {
    /** @type {HTMLInputElement} */ (form.elements.namedItem(name)).value = value;
  }
  find("button", form).toggleAttribute("disabled", over);
  return form;
}
