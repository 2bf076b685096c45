// Five in a row on the room page.
import { el, svg } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { lineKeys } from "../../js/keys/point-lines.js";
import { knock } from "../../js/sound.js";
import { Grid, ink } from "./grid.js";
import { MoveList } from "./move-list.js";
import { Offer } from "./offer.js";
import { moveName, PASS, sideName, sideOf } from "./sides.js";
import { wearSkinOf } from "./skin.js";
import { Zone } from "./zone.js";

/** @import { Action, Board, Button, GameEvent, Host, RoomState } from "../../js/room/types.js" */

/**
 * @typedef {object} View
 * @property {string[]} moves
 * @property {number} black
 * @property {string} phase
 * @property {Record<string, string>} fouls why each forbidden point is forbidden
 * @property {import("./grid.js").Line | null} line
 * @property {number} line_move
 * @property {number} dealt
 * @property {import("./zone.js").Square | null} zone
 * @property {string[]} fifths
 * @property {number} fifths_wanted
 * @property {string[][]} symmetrical
 * @property {string | null} opening_name
 * @property {{label: string, action: Action}[]} buttons
 */

/** @type {View} */
const BLANK = {
  moves: [],
  black: 0,
  phase: "play",
  fouls: {},
  line: null,
  line_move: 0,
  dealt: 0,
  zone: null,
  fifths: [],
  fifths_wanted: 0,
  symmetrical: [],
  opening_name: null,
  buttons: [],
};
const MOST_BUTTONS = 3;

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
    this.zone = new Zone(this.grid);
    /** @type {Offer | null} */
    this.offer = null;
    /** The position that `offer` and `singled` belong to. */
    this.position = -1;
    /** Which of the view's buttons was stepped to, or hinted at. @type {number | null} */
    this.singled = null;
    /** In Swap2 nobody has a colour until the sides are picked. */
    this.sidesComeLast = state.options.opening === "swap2";
    wearSkinOf(state.options.rule);
    this.list = new MoveList();
    this.element = this.grid.element;
    this.record = this.list.element;
  }

  /** @param {string} point @param {string} pointer */
  pick(point, pointer) {
    const { host, view } = this;
    const label = t("Confirm {point}", { point });
    if (view.fouls[point]) host.explain(view.fouls[point]);
    else if (!this.playable) host.wait(pointer);
    else if (view.moves.includes(point)) host.say(t("{point} is taken.", { point }));
    else if (this.offer) this.offer.toggle(point);
    else if (view.fifths.includes(point)) host.pick({ type: "pick_fifth", at: point }, label, pointer);
    else if (view.fifths.length) host.explain(t("{point} was not offered.", { point }));
    else if (this.zone.allows(point)) host.pick({ type: "place", at: point }, label, pointer);
    else host.explain(t("{point} is outside the shaded area.", { point }));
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
    if (!state.past) this.followPosition(state, view, preview);
    const usesBoard = view.phase === "play" || !view.buttons.length || Boolean(this.offer);
    this.playable = this.host.mayAct() && usesBoard;
    this.element.classList.toggle("playable", this.playable);

    const order = new Map(moves.map((point, index) => [point, index]));
    const tentative = pending?.at ?? preview?.at;
    const offer = state.past ? null : this.offer;
    const fifths = offer?.points ?? view.fifths;
    for (const point of this.grid.points.names) {
      const index = order.get(point);
      if (index !== undefined) this.drawStone(point, index);
      else if (point === tentative) this.drawTentative(point, Boolean(pending));
      else if (fifths.includes(point)) this.drawFifth(point, fifths.indexOf(point), Boolean(offer));
      else if (offer?.twinOf(point)) this.grid.points.draw(point, "twin", t("symmetrical to a marked point"));
      else this.grid.drawVacant(point, Boolean(view.fouls[point]));
    }
    this.grid.points.light(preview?.at);
    this.zone.draw(state.result && !state.past ? null : view.zone);
    this.grid.drawLine(line, moves.length);
    const flagged = line?.verdict === "five" ? 0 : view.line_move;
    this.list.render({
      moves,
      marks: { [flagged]: ["flag"] },
      given: state.options.start?.length ?? view.dealt,
      title: view.opening_name,
    });
  }

  /** What was prepared for one position does not outlive it. @param {RoomState} state @param {View} view @param {Action | null} preview */
  followPosition(state, view, preview) {
    if (state.position !== this.position || state.result) {
      const mayOffer = !state.result && view.buttons.some(({ action }) => action.type === "offer_fifths");
      this.offer = mayOffer ? new Offer(this.host, view, state) : null;
      this.singled = null;
      this.position = state.position;
    }
    if (this.offer && preview?.points) this.offer.keep(preview.points);
    else if (preview && view.phase !== "play") this.singleOut(preview, view);
  }

  /** A hint marks its button, since "Confirm" would stand in the place of the others. @param {Action} hinted @param {View} view */
  singleOut(hinted, view) {
    const index = view.buttons.findIndex(({ action }) =>
      Object.keys(hinted).every((key) => action[key] === hinted[key]),
    );
    if (index < 0) return;
    this.singled = index;
    this.offer?.keep(null);
    this.host.dropPreview?.();
  }

  /** @param {string} point @param {number} index @param {boolean} unsent */
  drawFifth(point, index, unsent) {
    const number = index + 1;
    const label = unsent ? t("marked, {number}", { number }) : t("offered, {number}", { number });
    this.grid.points.draw(point, "fifth", label, () => el("b", {}, String(number)));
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

  /** The game's choices that no point stands for. @returns {Button[]} */
  buttons() {
    const buttons = this.view.buttons.map((each, index) => ({ ...each, primary: index === this.singled }));
    if (!buttons.length) return [];
    if (this.offer) return this.offer.buttons(buttons);
    if (buttons.length > MOST_BUTTONS) return this.stepper(buttons);
    if (this.view.phase !== "play") return buttons;
    // As if by touch, so that it takes a second press unless the player wants none.
    return buttons.map(({ label, action }) => ({
      label,
      aside: true,
      press: () => this.host.pick(action, t("Confirm: {move}", { move: label }), "touch"),
    }));
  }

  /** One of many buttons, between two that step through them. @param {Button[]} buttons @returns {Button[]} */
  stepper(buttons) {
    const index = this.singled ?? (buttons.length - 1) >> 1;
    /** @param {number} next */
    const stepTo = (next) => () => {
      this.singled = Math.max(0, Math.min(next, buttons.length - 1));
      this.host.say(buttons[this.singled].label);
      this.host.render();
    };
    return [
      { label: "−", press: stepTo(index - 1) },
      { ...buttons[index], primary: true },
      { label: "+", press: stepTo(index + 1) },
    ];
  }

  /** @param {number} seat */
  mark(seat) {
    if (this.view === BLANK || (this.sidesComeLast && this.view.phase !== "play")) return null;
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
    const { moves, black, phase, dealt } = this.view;
    const mover = moves.length % 2 ? black : 1 - black;
    const point = moves[moves.length - 1];
    if (moves.length <= dealt || phase !== "play" || seat !== mover) return "";
    return point === PASS ? t("Passed") : t("Played {point}", { point });
  }

  recap() {
    const point = this.view.moves[this.view.moves.length - 1];
    return point ? t("The last move is {point}.", { point: moveName(point) }) : "";
  }

  describe() {
    const { moves, fifths } = this.view;
    /** @param {string} side */
    const stones = (side) => {
      const points = moves.filter((move, index) => move !== PASS && sideOf(index) === side);
      points.sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
      return `${sideName(side)}: ${points.join(", ") || t("nothing")}.`;
    };
    const offered = fifths.length ? ` ${t("On offer: {points}.", { points: fifths.join(", ") })}` : "";
    return moves.length ? `${stones("x")} ${stones("o")}${offered}` : t("No moves yet.");
  }

  keys() {
    return lineKeys(() => this.grid.points);
  }

  /** @param {GameEvent} event */
  hear(event) {
    if (event.type === "placed") knock(...this.grid.points.bearing(event.at));
  }
}
