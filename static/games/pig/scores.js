// Everyone's score as a race to the target. Partners share a lane.
import { el, setText } from "../../js/dom.js";
import { t } from "../../js/i18n.js";

/** @import { RoomState } from "../../js/room/types.js" */
/** @import { View } from "./board.js" */

class Lane {
  /** @param {number[]} seats */
  constructor(seats) {
    this.seats = seats;
    this.name = el("b");
    this.remark = el("small");
    this.score = el("strong");
    this.banked = el("i", { class: "banked" });
    this.staked = el("i", { class: "staked" });
    const track = el("div", { class: "track", "aria-hidden": true }, this.staked, this.banked);
    this.element = el("li", {}, this.name, this.remark, this.score, track);
  }

  /** @param {RoomState} state @param {View} view */
  render(state, view) {
    const { seats } = this;
    const score = view.scores[seats[0]];
    const rolling = seats.some((seat) => state.to_act.includes(seat));
    const stake = rolling ? view.points : 0;
    const won = state.result?.winners.includes(seats[0]);
    const out = !view.contenders.includes(seats[0]);
    setText(this.name, seats.map((seat) => state.seats[seat].name).join(" & "));
    setText(this.remark, won ? t("Winner") : out ? t("out") : stake ? `+${stake}` : rolling ? t("to roll") : "");
    setText(this.score, String(score));
    this.element.classList.toggle("rolling", rolling);
    this.element.classList.toggle("won", Boolean(won));
    this.banked.style.width = `${Math.min(100, (100 * score) / view.target_score)}%`;
    this.staked.style.width = `${Math.min(100, (100 * (score + stake)) / view.target_score)}%`;
  }
}

export class Scores {
  constructor() {
    this.element = el("ol", { class: "lanes", "aria-label": t("Scores") });
    /** @type {Lane[]} */
    this.lanes = [];
  }

  /** @param {RoomState} state @param {View} view */
  render(state, view) {
    const teams = [...new Set(view.players.map((seat) => view.teams[seat]))];
    const sides = teams.map((team) => view.players.filter((seat) => view.teams[seat] === team));
    if (JSON.stringify(sides) !== JSON.stringify(this.lanes.map((lane) => lane.seats))) {
      this.lanes = sides.map((seats) => new Lane(seats));
      this.element.replaceChildren(...this.lanes.map((lane) => lane.element));
    }
    for (const lane of this.lanes) lane.render(state, view);
  }
}
