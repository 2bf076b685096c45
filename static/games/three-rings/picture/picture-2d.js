// The 2D board.
import { el, redraw } from "../../../js/dom.js";
import { cells, SIZE, standing } from "../atlas.js";
import { badge, dice } from "../icons.js";
import { faceKey, paintFace } from "./painter.js";
import { place } from "./square-buttons.js";

/** @import { Moment, Picture, View } from "../types.js" */

/** Pixels to a square's width: from near by, and the fewest at which names can be read. */
const [CLOSE, LEGIBLE] = [56, 40];

/** @implements {Picture} */
export class Picture2D {
  /** @param {HTMLElement} buttons */
  constructor(buttons) {
    this.canvas = el("canvas", { "aria-hidden": true });
    this.dice = el("div", { class: "thrown" });
    this.tokens = el("div", { class: "tokens", "aria-hidden": true });
    this.sheet = el("div", { class: "plan" }, this.canvas, this.dice, buttons, this.tokens);
    this.element = el("div", { class: "picture-2d" }, this.sheet);
    this.close = false;
    this.painted = this.followed = "";
    /** @type {View | null} */
    this.view = null;
    this.resizing = new ResizeObserver(() => this.view && this.draw(this.view));
    this.resizing.observe(this.element);
  }

  /** @param {View} view */
  draw(view) {
    this.view = view;
    const { offsetWidth, offsetHeight } = this.element;
    const side = this.close ? CLOSE * SIZE : Math.min(offsetWidth, offsetHeight);
    const key = `${side} ${faceKey(view)} ${view.levels}`;
    if (side && key !== this.painted) {
      this.painted = key;
      this.sheet.style.width = this.sheet.style.height = `${side}px`;
      this.element.classList.toggle("close", this.close);
      const pixels = Math.round(side * Math.min(3, devicePixelRatio));
      paintFace(this.canvas, pixels, view, { names: side / SIZE >= LEGIBLE, buildings: true });
    }
    const tokens = view.players.map(({ token }) => token);
    redraw(this.tokens, tokens, () => tokens.map((_, seat) => badge(view, seat)));
  }

  /** @param {Moment} moment */
  move({ squares, moving, turn, dice: faces, tumble }) {
    const { view } = this;
    if (!view) return;
    const seats = view.order.filter((seat) => !view.players[seat].out);
    /** @type {HTMLElement[]} */ ([...this.tokens.children]).forEach((token, seat) => {
      token.hidden = !seats.includes(seat);
      token.classList.toggle("mover", seat === turn);
      if (token.hidden) return;
      const { x, y } = moving?.seat === seat ? moving : standing(squares, seats, seat);
      place(token, x, y);
    });
    redraw(this.dice, faces, () => dice(faces));
    this.dice.style.setProperty("--spin", `${Math.round(tumble * tumble * 540)}deg`);
    this.follow(moving ?? cells[squares[turn]]);
  }

  /** Only when the mover moves, so that the player can scroll elsewhere. @param {{x: number, y: number}} point */
  follow({ x, y }) {
    const key = `${this.close} ${x} ${y}`;
    if (key === this.followed) return;
    this.followed = key;
    const { element } = this;
    element.scrollTo(
      (x + SIZE / 2) * CLOSE - element.clientWidth / 2,
      (y + SIZE / 2) * CLOSE - element.clientHeight / 2,
    );
  }

  dispose() {
    this.resizing.disconnect();
  }
}
