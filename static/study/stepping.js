// Joins a study page to the replay's stepper and the room's move list.
import { MoveList } from "../games/caro/move-list.js";
import { find } from "../js/dom.js";
import { t } from "../js/i18n.js";
import { showHelp } from "../js/keys/help.js";
import { listenForKeys } from "../js/keys/listening.js";
import { listenToRecord, listenToSteps, stepKeys } from "../js/replay/controls.js";
import { Stepper } from "../js/replay/stepper.js";

/** @import { Command } from "../js/room/types.js" */

/** @param {import("../js/replay/stepper.js").Steps} steps @param {Command[]} [more] the page's own keys */
export function stepThrough(steps, more = []) {
  const [stepper, list] = [new Stepper(steps), new MoveList()];
  /** @param {string} step */
  const take = (step) => stepper.take(step);
  const help = () => showHelp(commands());
  // The list is hidden while a position is being set up.
  /** @returns {Command[]} */
  const commands = () =>
    list.element.offsetParent
      ? [...stepKeys(take, true), ...more, { keys: ["?"], label: t("List these keys"), press: help }]
      : [];
  find("#record").append(list.element);
  find("#open-help").addEventListener("click", help);
  listenToSteps(take);
  listenToRecord(list.element, (count) => stepper.jump(() => steps.last - count));
  listenForKeys(commands);
  return { stepper, list };
}
