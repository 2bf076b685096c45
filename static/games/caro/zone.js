// Shades where an opening's stone may go.
import { svg } from "../../js/dom.js";

/** The bottom left and the top right corner. @typedef {{corners: string[], inside: boolean}} Square */

export class Zone {
  /** @param {import("./grid.js").Grid} grid */
  constructor(grid) {
    this.points = grid.points;
    /** @type {Square | null} */
    this.square = null;
    this.path = svg("path", { class: "zone" });
    grid.highlight.before(this.path);
  }

  /** @param {Square} square @returns {number[]} the left, top, right and bottom edges */
  edges({ corners }) {
    const [[left, bottom], [right, top]] = corners.map((corner) => this.points.place(corner));
    return [left, top, right + 1, bottom + 1];
  }

  /** @param {string} point */
  allows(point) {
    if (!this.square) return true;
    const [left, top, right, bottom] = this.edges(this.square);
    const [x, y] = this.points.place(point);
    return (x >= left && x < right && y >= top && y < bottom) === this.square.inside;
  }

  /** @param {Square | null} square */
  draw(square) {
    this.square = square;
    if (!square) return this.path.removeAttribute("d");
    const [left, top, right, bottom] = this.edges(square);
    const { size } = this.points;
    const board = square.inside ? "" : `M0 0H${size}V${size}H0Z`;
    this.path.setAttribute("d", `${board}M${left} ${top}H${right}V${bottom}H${left}Z`);
  }
}
