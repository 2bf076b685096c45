// The moves so far, two to a row.
import { el } from "../../js/dom.js";
import { t } from "../../js/i18n.js";

export class MoveList {
  constructor() {
    this.element = el("div", { class: "moves", tabindex: 0, role: "group", "aria-label": t("Moves") });
    this.shown = "";
  }

  /**
   * @param {string[]} moves @param {number} flagged the move that a note is about, or 0
   * @param {number} given how many stood at the start, which is as far as a click can look back
   */
  render(moves, flagged, given) {
    const key = `${flagged} ${moves}`;
    if (key === this.shown) return;
    this.shown = key;
    /** @param {number} number */
    const move = (number) =>
      el(
        "span",
        {
          class: number === flagged && "flag",
          "aria-current": number === moves.length && "step",
          "data-back": number >= given && number <= moves.length && moves.length - number,
        },
        moves[number - 1] ?? "",
      );
    const rows = [];
    for (let n = 1; n <= moves.length; n += 2) {
      rows.push(el("li", {}, el("small", {}, `${n}–${n + 1}`), move(n), move(n + 1)));
    }
    this.element.replaceChildren(rows.length ? el("ol", {}, ...rows) : el("p", {}, t("No moves yet.")));
  }
}
