// The latest turns, one to a row.
import { el, redraw } from "../../js/dom.js";
import { t } from "../../js/i18n.js";

/** @typedef {{seat: number, rolls: number[], banked: number}} Turn */

export class TurnList {
  constructor() {
    this.element = el("div", { class: "moves turns", tabindex: 0, role: "group", "aria-label": t("Moves") });
  }

  /** @param {Turn[]} turns @param {string[]} names by seat */
  render(turns, names) {
    /** @param {Turn} turn */
    const row = ({ seat, rolls, banked }) =>
      el(
        "li",
        {},
        el("small", {}, names[seat]),
        el("span", {}, rolls.join(" ")),
        el("b", { class: banked ? "up" : "down" }, banked ? `+${banked}` : "0"),
      );
    redraw(this.element, [turns, names], () => [
      turns.length ? el("ol", {}, ...turns.map(row)) : el("p", {}, t("No moves yet.")),
    ]);
  }
}
