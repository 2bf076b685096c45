// The square of the sheet that shows. The browser scrolls it, so panning has its usual feel.

/** @import { Grid } from "../grid.js" */
/** A place, in cells from the top left of the sheet. @typedef {[number, number]} Spot */

/** The fewest cells that show across. */
export const CLOSEST = 7;

export class Viewport {
  /** @param {Grid} grid @param {() => void} onChange */
  constructor(grid, onChange) {
    this.grid = grid;
    this.element = grid.viewport;
    this.onChange = onChange;
    this.size = grid.points.size;
    /** How many cells show across, which need not be a whole number. */
    this.span = this.size;
    /** @type {Spot} */
    this.corner = [0, 0];
    /** The width that the scroll position was last set for. */
    this.width = 0;
    this.element.addEventListener("scroll", () => this.scrolled());
    // A phone that is turned keeps its place on the sheet.
    new ResizeObserver(() => this.show(this.span, this.corner)).observe(this.element);
  }

  get isZoomed() {
    return this.span < this.size;
  }

  /** In pixels. */
  get cell() {
    return this.width / this.span;
  }

  /** @returns {Spot} */
  get middle() {
    return [this.corner[0] + this.span / 2, this.corner[1] + this.span / 2];
  }

  /** @param {number} span @param {Spot} corner */
  show(span, corner) {
    const { element, field, points } = this.grid;
    this.span = span;
    element.classList.toggle("zoomed", this.isZoomed);
    this.width = this.element.getBoundingClientRect().width;
    if (!this.width) return;
    field.style.width = field.style.paddingTop = `${(100 * this.size) / span}%`;
    points.ranks.style.gridAutoRows = points.files.style.gridAutoColumns = `${this.cell}px`;
    points.files.style.setProperty("--cell", `${this.cell}px`);
    this.element.scrollTo(corner[0] * this.cell, corner[1] * this.cell);
    this.scrolled();
  }

  scrolled() {
    // A resize scrolls too, and is about to be put right.
    if (!this.width || this.element.getBoundingClientRect().width !== this.width) return;
    const { scrollLeft, scrollTop } = this.element;
    this.corner = [scrollLeft / this.cell, scrollTop / this.cell];
    this.grid.points.files.scrollLeft = scrollLeft;
    this.grid.points.ranks.scrollTop = scrollTop;
    this.onChange();
  }

  /**
   * Brings a spot to a place in the viewport.
   * @param {Spot} spot @param {number} [span] @param {number[]} [place] across and down, from 0 to 1
   */
  bring(spot, span = this.span, place = [0.5, 0.5]) {
    const allowed = span > this.size - 0.3 ? this.size : Math.max(CLOSEST, span);
    this.show(allowed, [spot[0] - place[0] * allowed, spot[1] - place[1] * allowed]);
  }

  /** Where a place on the screen lies, across and down, from 0 to 1. @param {number} x @param {number} y */
  placeAt(x, y) {
    const { left, top, width } = this.element.getBoundingClientRect();
    return [(x - left) / width, (y - top) / width];
  }

  /** @param {number[]} place @returns {Spot} */
  spotAt(place) {
    return [this.corner[0] + place[0] * this.span, this.corner[1] + place[1] * this.span];
  }

  /** @param {string} point @returns {Spot} */
  spotOf(point) {
    const [x, y] = this.grid.points.place(point);
    return [x + 0.5, y + 0.5];
  }

  /** Whether half of the point's cell shows, each way. @param {string} point */
  shows(point) {
    return this.spotOf(point).every((at, axis) => Math.abs(at - this.middle[axis]) <= this.span / 2);
  }
}
