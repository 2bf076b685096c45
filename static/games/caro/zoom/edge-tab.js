// A tab on the edge of the viewport, which points to a last move that is out of sight.
import { el, setText, use } from "../../../js/dom.js";
import { t } from "../../../js/i18n.js";

/** @import { Stones } from "./zoom.js" */
/** @import { Viewport } from "./viewport.js" */

/** As long as a double tap takes. */
const SECOND_TAP_MS = 400;

export class EdgeTab {
  /** @param {Viewport} viewport @param {() => void} onPress */
  constructor(viewport, onPress) {
    this.viewport = viewport;
    this.arrow = use("send");
    this.words = el("span");
    this.element = el("button", { type: "button", class: "edge-tab", hidden: true }, this.arrow, this.words);
    let [pressedAt, box] = [-Infinity, new DOMRect()];
    this.element.addEventListener("click", (event) => {
      [pressedAt, box] = [event.timeStamp, this.element.getBoundingClientRect()];
      onPress();
    });
    // The tab goes when pressed, and the second half of a double tap would find a cell in its place.
    /** @param {MouseEvent} event */
    const guard = (event) => {
      const { clientX: x, clientY: y } = event;
      const isThere = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
      if (isThere && event.timeStamp - pressedAt < SECOND_TAP_MS) event.stopPropagation();
    };
    viewport.element.addEventListener("click", guard, true);
  }

  /** @param {Stones} stones */
  draw({ x, o, last }) {
    const { viewport, element } = this;
    element.hidden = !last || viewport.shows(last);
    if (!last || element.hidden) return;
    const side = x.includes(last) ? "X" : "O";
    element.dataset.side = side;
    setText(this.words, t("{side} played {point}", { side, point: last }));
    const away = viewport.spotOf(last).map((at, axis) => at - viewport.middle[axis]);
    this.arrow.style.transform = `rotate(${Math.atan2(away[1], away[0])}rad)`;
    const [left, top] = this.bestPlace(away, [...x, ...o]);
    Object.assign(element.style, { left: `${left * viewport.cell}px`, top: `${top * viewport.cell}px` });
  }

  /**
   * On the nearest edge, over the fewest stones. In cells, from the viewport's corner.
   * @param {number[]} away how far the move is from the middle @param {string[]} stones
   */
  bestPlace(away, stones) {
    const { viewport } = this;
    const { span, corner, cell } = viewport;
    const extent = [this.element.offsetWidth / cell, this.element.offsetHeight / cell];
    const along = Math.abs(away[0]) > Math.abs(away[1]) ? 1 : 0;
    const wished = away.map((by, axis) => Math.max(0, Math.min((span - extent[axis]) / 2 + by, span - extent[axis])));
    const spots = stones.map((point) => viewport.spotOf(point).map((at, axis) => at - corner[axis]));
    /** @param {number[]} place */
    const cost = (place) => {
      const covered = spots.filter((spot) =>
        spot.every((at, axis) => at > place[axis] - 0.4 && at < place[axis] + extent[axis] + 0.4),
      );
      return covered.length * span + Math.abs(place[along] - wished[along]);
    };
    let best = wished;
    for (let at = 0; at <= span - extent[along]; at += 0.5) {
      const place = along ? [wished[0], at] : [at, wished[1]];
      if (cost(place) < cost(best)) best = place;
    }
    return best;
  }
}
