// Five in a row on the room page.
import { svg } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { lineKeys } from "../../js/keys/point-lines.js";
import { knock } from "../../js/sound.js";
import { Grid, ink } from "./grid.js";
import { MoveList } from "./move-list.js";
import { sideName, sideOf } from "./sides.js";

/** @import { Action, Board, Button, GameEvent, Host, RoomState } from "../../js/room/types.js" */

/**
 * @typedef {object} View
 * @property {string[]} moves
 * @property {number} black
 * @property {string} phase
 * @property {Record<string, string>} fouls why each forbidden point is forbidden
 * @property {import("./grid.js").Line | null} line
 * @property {number} line_move
 */

/** @type {View} */
const BLANK = { moves: [], black: 0, phase: "play", fouls: {}, line: null, line_move: 0 };

/** @implements {Board} */
export default class CaroBoard {
  /** @param {Host} host @param {RoomState} state */
  constructor(host, state) {
    this.host = host;
    this.view = BLANK;
    this.playable = false;
    /** @type {string | undefined} the stone to animate */
    this.fresh = undefined;
    this.grid = new Grid(state.options.size, (point, pointer) => this.pick(point, pointer));
    this.list = new MoveList();
    this.element = this.grid.element;
    this.record = this.list.element;
  }

  /** @param {string} point @param {string} pointer */
  pick(point, pointer) {
    if (this.view.fouls[point]) this.host.explain(this.view.fouls[point]);
    else if (!this.playable) this.host.wait(pointer);
    else if (this.view.moves.includes(point)) this.host.say(t("{point} is taken.", { point }));
    else this.host.pick({ type: "place", at: point }, t("Confirm {point}", { point }), pointer);
  }

  /** @param {RoomState} state @param {Action | null} preview @param {Action | null} pending */
  render(state, preview, pending) {
    /** @type {View} */
    const view = state.view ?? BLANK;
    const { moves, line } = view;
    if (moves.length !== this.view.moves.length) {
      this.fresh = this.view !== BLANK && moves.length > this.view.moves.length ? moves[moves.length - 1] : undefined;
    }
    this.view = view;
    this.playable = this.host.mayAct() && !view.phase.startsWith("choose");
    this.element.classList.toggle("playable", this.playable);

    const order = new Map(moves.map((point, index) => [point, index]));
    const tentative = pending?.at ?? preview?.at;
    for (const point of this.grid.points.names) {
      const index = order.get(point);
      if (index !== undefined) this.drawStone(point, index);
      else if (point === tentative) this.drawTentative(point, Boolean(pending));
      else this.grid.drawVacant(point, Boolean(view.fouls[point]));
    }
    this.grid.points.light(preview?.at);
    this.grid.drawLine(line, moves.length);
    const flagged = line?.verdict === "five" ? 0 : view.line_move;
    this.list.render({ moves, marks: { [flagged]: ["flag"] }, given: state.options.start?.length });
  }

  /** @param {string} point @param {number} index */
  drawStone(point, index) {
    this.grid.drawStone(point, sideOf(index), index, {
      last: index === this.view.moves.length - 1,
      blocker: this.view.line?.blockers.includes(point),
      fresh: point === this.fresh,
    });
  }

  /** @param {string} point @param {boolean} sent */
  drawTentative(point, sent) {
    const index = this.view.moves.length;
    const classes = `${sideOf(index)} ${sent ? "pending" : "preview"}`;
    this.grid.points.draw(point, classes, sent ? t("being sent") : t("chosen"), () => ink(sideOf(index), index));
  }

  /** @returns {Button[]} */
  buttons() {
    const { phase } = this.view;
    if (!phase.startsWith("choose")) return [];
    /** @type {Button[]} */
    const buttons = [
      { label: t("Take X"), action: { type: "choose", colour: "black" } },
      { label: t("Take O"), action: { type: "choose", colour: "white" } },
    ];
    if (phase === "choose") buttons.push({ label: t("Add two"), action: { type: "extend" } });
    return buttons;
  }

  /** @param {number} seat */
  mark(seat) {
    if (this.view === BLANK || this.view.phase !== "play") return null;
    const side = seat === this.view.black ? "x" : "o";
    return svg(
      "svg",
      { class: `mark ${side}`, viewBox: "0 0 1 1", role: "img", "aria-label": sideName(side) },
      svg("use", { class: "ink", href: `#${side}0` }),
      svg("circle", { class: "stone", cx: 0.5, cy: 0.5, r: 0.36 }),
    );
  }

  /** @param {number} seat */
  lastDeed(seat) {
    const { moves, black, phase } = this.view;
    const mover = moves.length % 2 ? black : 1 - black;
    const point = moves[moves.length - 1];
    return point && phase === "play" && seat === mover ? t("Played {point}", { point }) : "";
  }

  recap() {
    const point = this.view.moves[this.view.moves.length - 1];
    return point ? t("The last move is {point}.", { point }) : "";
  }

  describe() {
    const { moves } = this.view;
    /** @param {string} side */
    const stones = (side) => {
      const points = moves.filter((_, index) => sideOf(index) === side);
      points.sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
      return `${sideName(side)}: ${points.join(", ") || t("nothing")}.`;
    };
    return moves.length ? `${stones("x")} ${stones("o")}` : t("No moves yet.");
  }

  keys() {
    return lineKeys(() => this.grid.points);
  }

  /** @param {GameEvent} event */
  hear(event) {
    if (event.type === "placed") knock(...this.grid.points.bearing(event.at));
  }
}
