// The form: two names, a rule, a board and a clock.
import { el, find, findAll, setText } from "../js/dom.js";
import { t } from "../js/i18n.js";
import { CLOCKS } from "./series.js";
import { clockName, ruleOf } from "./wording.js";

/** @import { Series, Settings } from "./series.js" */

export class Setup {
  /** @param {(settings: Settings | null) => void} onClose null if the game on the board goes on */
  constructor(onClose) {
    this.form = /** @type {HTMLFormElement} */ (find("#setup form"));
    /** @param {string} value */
    const chip = (value) => {
      const radio = el("input", { type: "radio", name: "clock", value, checked: !CLOCKS[value] });
      return el("label", {}, radio, el("span", {}, clockName(value)));
    };
    const untimedFirst = Object.keys(CLOCKS).sort((one, other) => Number(!CLOCKS[other]) - Number(!CLOCKS[one]));
    find("#clocks").replaceChildren(...untimedFirst.map(chip));
    this.form.addEventListener("change", () => this.explainRule());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      onClose(this.settings());
    });
    find("#keep-playing").addEventListener("click", () => onClose(null));
  }

  /** @param {string} name */
  field(name) {
    return /** @type {{value: string}} */ (this.form.elements.namedItem(name));
  }

  /** @param {string} name @param {string} value */
  offers(name, value) {
    return findAll(`[name="${name}"]`, this.form).some((radio) => radio.getAttribute("value") === value);
  }

  /** @returns {Settings} */
  settings() {
    const [first, second, rule, size, clock] = ["first", "second", "rule", "size", "clock"].map((name) =>
      this.field(name).value.trim().normalize(),
    );
    return { names: [first || t("Player 1"), second || t("Player 2")], rule, size: Number(size), clock };
  }

  explainRule() {
    setText(find("#chosen-rule"), ruleOf(this.field("rule").value).statement);
  }

  /** @param {Series | null} series the one that is on the board */
  fill(series) {
    find("#keep-playing").hidden = !series;
    find("#abandons").hidden = !series?.saved.moves.length || Boolean(series.result);
    if (series) {
      const { names, ...rest } = series.saved.settings;
      const values = { first: names[0], second: names[1], ...rest };
      for (const [name, value] of Object.entries(values)) this.field(name).value = String(value);
    }
    this.explainRule();
  }
}
