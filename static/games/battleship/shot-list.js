// The shots so far, one to a row.
import { el, redraw } from "../../js/dom.js";
import { t } from "../../js/i18n.js";

/** @import { Shot } from "./sea.js" */

/** @param {Shot} shot */
export const outcomeName = ({ outcome }) => ({ miss: t("miss"), hit: t("hit"), sunk: t("sunk") })[outcome];

export class ShotList {
  constructor() {
    this.element = el("div", { class: "moves shots", tabindex: 0, role: "group", "aria-label": t("Moves") });
  }

  /** @param {Shot[]} shots @param {string[]} names by seat */
  render(shots, names) {
    /** @param {Shot} shot @param {number} index */
    const row = (shot, index) =>
      el(
        "li",
        { class: shot.outcome },
        el("small", {}, names[shot.seat]),
        el(
          "span",
          { "aria-current": index === shots.length - 1 && "step", "data-back": shots.length - 1 - index },
          shot.at,
        ),
        el("b", {}, outcomeName(shot)),
      );
    redraw(this.element, [shots, names], () => [
      shots.length ? el("ol", {}, ...shots.map(row)) : el("p", {}, t("No shots yet.")),
    ]);
  }
}
