// Putting stones on the analysis board in any order.

import { PASS, sideName, sideOf } from "../../games/caro/sides.js";
import { announce } from "../../js/announcer.js";
import { find } from "../../js/dom.js";
import { t } from "../../js/i18n.js";

export class SetUp {
  /** @param {string[]} moves the stones to begin with */
  constructor(moves) {
    /** @type {Map<string, string>} */
    this.stones = new Map(moves.map((point, index) => [point, sideOf(index)]));
    this.stones.delete(PASS);
  }

  /** @param {string} point */
  touch(point) {
    const side = /** @type {HTMLInputElement} */ (find("[name=brush]:checked")).value;
    if (!this.stones.delete(point)) this.stones.set(point, side);
    announce(`${point}, ${this.stones.has(point) ? sideName(side) : t("empty")}`);
  }

  sketch() {
    /** @param {string} side */
    const of = (side) => [...this.stones.keys()].filter((point) => this.stones.get(point) === side);
    return { black: of("x"), white: of("o") };
  }

  tally() {
    const { black, white } = this.sketch();
    return t("Setting up: {black} black, {white} white", { black: black.length, white: white.length });
  }
}
