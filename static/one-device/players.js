// A card for each player: name, side, score and clock.
import { sideName } from "../games/caro/sides.js";
import { el, find, redraw, setText, svg } from "../js/dom.js";
import { minutesAndSeconds, t } from "../js/i18n.js";

/** @import { Series } from "./series.js" */

export const LOW_SECONDS = 10;

/** @param {string} side */
const sideMark = (side) =>
  svg(
    "svg",
    { class: `mark ${side}`, viewBox: "0 0 1 1", role: "img", "aria-label": sideName(side) },
    svg("use", { class: "ink", href: `#${side}0` }),
    svg("circle", { class: "stone", cx: 0.5, cy: 0.5, r: 0.36 }),
  );

class Card {
  /** @param {number} player */
  constructor(player) {
    this.player = player;
    this.name = el("b");
    this.score = el("b", { class: "score" });
    this.side = el("span", { class: "side" });
    this.clock = el("span", { class: "clock", role: "timer", "aria-live": "off" });
    this.status = el("span", { class: "status" });
    const score = el("small", {}, el("span", { class: "desktop-only" }, `${t("Score")} `), this.score);
    const time = el("div", { class: "time" }, this.clock, this.status);
    const who = el("span", { class: "grow" }, this.name, score);
    this.element = el("div", { class: "panel player", "data-seat": player }, who, this.side, time);
  }

  /** @param {Series} series */
  render(series) {
    const { player } = this;
    const { saved, result, score } = series;
    const side = player === saved.black ? "x" : "o";
    const moves = !result && series.mover === player;
    const seconds = saved.left[player] / 1000;
    setText(this.name, saved.settings.names[player]);
    setText(this.score, String(score[player]).replace(/^0\.5|\.5/, "½"));
    redraw(this.side, side, () => [sideMark(side)]);
    this.element.classList.toggle("active", moves);
    this.clock.hidden = !series.clock;
    this.clock.classList.toggle("low", seconds < LOW_SECONDS);
    setText(this.clock, minutesAndSeconds(Math.ceil(seconds)));
    setText(this.status, moves ? t("Your turn") : result?.winner === player ? t("Winner") : "");
    this.status.classList.toggle("turn", moves);
  }
}

export class Players {
  constructor() {
    this.cards = [new Card(0), new Card(1)];
    find("#players").replaceChildren(...this.cards.map((card) => card.element));
  }

  /** @param {Series} series */
  render(series) {
    for (const card of this.cards) card.render(series);
  }
}
