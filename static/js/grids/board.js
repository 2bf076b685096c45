// Any game that has `grids` and no board script: its grids, and a button for each other choice.
import { button, el, redraw } from "../dom.js";
import { t } from "../i18n.js";
import { knock } from "../sound.js";
import { GridView, seatShape, shapeOf } from "./grid-view.js";
import { Story } from "./story.js";

/** @import { Action, Board, Button, Host, RoomState } from "../room/types.js" */
/** @import { Cell, Choice, Drawing } from "./types.js" */

/** More choices than this go under the board instead. */
const MOST_IN_DOCK = 2;

/** @implements {Board} */
export default class GridBoard {
  /** @param {Host} host @param {RoomState} state */
  constructor(host, state) {
    this.host = host;
    this.state = state;
    /** @type {GridView[]} */
    this.views = [];
    this.sheets = el("div", { class: "sheets" });
    this.position = el("div", { class: "position" });
    this.menu = el("div", { class: "buttons", role: "group", tabindex: -1, "aria-label": t("Your choices") });
    this.element = el("div", { class: "panel board grids" }, this.sheets, this.position, this.menu);
    this.story = new Story();
    this.record = this.story.element;
    this.heard = -1;
  }

  /** @returns {Drawing} */
  get drawing() {
    return this.state.board;
  }

  /** The choices for which no cell stands. */
  get others() {
    const onGrids = new Set(this.drawing.grids.flatMap(({ cells }) => cells.map((cell) => cell.choice)));
    return this.drawing.choices.filter(({ id }) => !onGrids.has(id));
  }

  /** @param {Pick<Choice, "label" | "action">} choice @param {string} pointer */
  play({ label, action }, pointer) {
    this.host.pick(action, t("Confirm {point}", { point: label }), pointer);
  }

  /** @param {Cell} cell @param {string} pointer */
  pick({ label, action, choice: id }, pointer) {
    const choice = this.drawing.choices.find((each) => each.id === id);
    if (choice) this.play(choice, pointer);
    else if (!this.host.mayAct()) this.host.wait(pointer);
    // The rules will refuse it, and say why.
    else if (action) this.host.pick(action, "", pointer);
    else this.host.say(label);
  }

  /** @param {RoomState} state @param {Action | null} preview @param {Action | null} pending */
  render(state, preview, pending) {
    const title = this.drawing.grids[0]?.title;
    const wasUnderway = Boolean(this.state.view);
    this.state = state;
    const { grids, sentences } = this.drawing;
    const hadFocus = this.element.contains(document.activeElement);
    redraw(this.sheets, grids.map(shapeOf), () => {
      this.views = grids.map((grid) => new GridView(grid, (cell, pointer) => this.pick(cell, pointer)));
      return this.views.map((view) => view.element);
    });
    const meant = JSON.stringify(pending ?? preview);
    for (const [index, grid] of grids.entries()) {
      const cells = grid.cells.filter((cell) => cell.choice !== undefined && JSON.stringify(cell.action) === meant);
      this.views[index].render(grid, { cells, seat: state.you, sent: Boolean(pending) });
    }
    redraw(this.position, sentences, () => sentences.map((text) => el("p", {}, text)));
    const listed = this.isDocked ? [] : this.others;
    redraw(this.menu, listed, () =>
      listed.map((choice) => button(choice.label, "btn", () => this.play(choice, "key"))),
    );
    this.menu.hidden = !listed.length;
    if (hadFocus && !this.element.contains(document.activeElement)) this.refocus(listed.length > 0);
    if (!state.past) this.story.follow(state);
    if (!state.past && wasUnderway && grids[0] && grids[0].title !== title) this.host.say(grids[0].title);
  }

  /** The dock shows its buttons only on the player's turn. */
  get isDocked() {
    const { you, to_act } = this.state;
    return this.others.length <= MOST_IN_DOCK && you !== null && to_act.includes(you);
  }

  /** @param {boolean} hasMenu */
  refocus(hasMenu) {
    const [view] = this.views;
    (hasMenu || !view ? this.menu : view.buttons[view.cursor]).focus({ preventScroll: true });
  }

  /** @returns {Button[]} */
  buttons() {
    return this.isDocked ? this.others.map(({ label, action }) => ({ label, action })) : [];
  }

  /** @param {number} seat */
  mark(seat) {
    const [grid] = this.drawing.grids;
    return grid && grid.look !== "labels" ? seatShape(grid.look, seat, "mark") : null;
  }

  hear() {
    if (this.heard === this.state.seq) return;
    this.heard = this.state.seq;
    const [view] = this.views;
    const last = view?.grid.cells.findIndex((cell) => cell.last) ?? -1;
    if (last >= 0) knock(...view.bearing(last));
  }
}
