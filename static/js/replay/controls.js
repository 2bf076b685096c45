// The buttons and keys that step through a game. They are apart from the stepper, which a room loads on first use.
import { findAll } from "../dom.js";
import { t } from "../i18n.js";

/** @import { Command } from "../room/types.js" */

/** @param {(step: string) => void} take */
export function listenToSteps(take) {
  for (const button of findAll("[data-step]")) button.addEventListener("click", () => take(button.dataset.step ?? ""));
}

/** @param {HTMLElement} record a move list @param {(count: number) => void} lookBack by that many moves from the last */
export function listenToRecord(record, lookBack) {
  record.addEventListener("click", (event) => {
    const { back } = /** @type {HTMLElement} */ (event.target).dataset;
    if (back) lookBack(Number(back));
  });
}

/**
 * @param {(step: string) => void} take
 * @param {boolean} stepping whether Home, End and Escape are wanted, which have other uses
 * @returns {Command[]}
 */
export const stepKeys = (take, stepping) => [
  { keys: ["P", "ArrowLeft"], label: t("One move back"), press: () => take("back"), repeats: true },
  { keys: ["N", "ArrowRight"], label: t("One move on"), press: () => take("on"), repeats: true },
  { keys: stepping ? ["F", "Home"] : ["F"], label: t("To the start"), press: () => take("first") },
  { keys: stepping ? ["E", "End", "Escape"] : ["E"], label: t("To the last move"), press: () => take("last") },
  { keys: ["K"], label: t("Play through, or stop"), press: () => take("play") },
];
