// A square of buttons named like h8, with one tab stop and arrow keys inside.
import { el } from "./dom.js";
import { tick, tone } from "./sound.js";

/** @type {Record<string, [number, number]>} */
export const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** After z come aa, ab and so on. @param {number} column from 0 */
const columnName = (column) => (column > 25 ? "a" : "") + String.fromCharCode(97 + (column % 26));

/** Both count from 0, at the bottom left. @param {number} column @param {number} row */
export const pointName = (column, row) => columnName(column) + (row + 1);

/** The reverse of `pointName`. @param {string} point @returns {[number, number]} */
export function coordinates(point) {
  const wide = Number(point[1] >= "a");
  return [point.charCodeAt(wide) - 97 + 26 * wide, Number(point.slice(1 + wide)) - 1];
}

export class PointGrid {
  /**
   * @param {number} size @param {string} label
   * @param {(point: string, pointer: string) => void} onPick `pointer` is mouse, touch, pen or key
   * @param {number[]} [corner] the columns to its left and the rows below it, if it is part of a larger board
   */
  constructor(size, label, onPick, corner = [0, 0]) {
    const span = [...Array(size).keys()];
    this.size = size;
    this.corner = corner;
    /** @type {Map<string, HTMLButtonElement>} */
    this.buttons = new Map();
    /** What lies on each point that is not blank, in words. @type {Map<string, string>} */
    this.marked = new Map();
    /** @param {string} point */
    const cell = (point) => {
      const button = el("button", { type: "button", class: "cell", tabindex: -1, "data-point": point });
      this.buttons.set(point, button);
      return el("div", { role: "gridcell" }, button);
    };
    const rows = span.map((y) => el("div", { role: "row" }, ...span.map((x) => cell(this.name(x, y)))));
    this.names = [...this.buttons.keys()];
    this.element = el("div", { class: "cells", role: "grid", "aria-label": label }, ...rows);
    /** @param {string} kind @param {string[]} texts */
    const labels = (kind, texts) =>
      el("div", { class: kind, "aria-hidden": true }, ...texts.map((text) => el("span", {}, text)));
    this.ranks = labels(
      "ranks",
      span.map((y) => String(corner[1] + size - y)),
    );
    this.files = labels(
      "files",
      span.map((x) => columnName(corner[0] + x)),
    );
    this.centre = this.name(size >> 1, (size - 1) >> 1);
    this.cursor = this.centre;
    this.moveCursor(this.cursor);
    this.listen(onPick);
  }

  /** @param {(point: string, pointer: string) => void} onPick */
  listen(onPick) {
    let pointer = "mouse";
    this.element.addEventListener("pointerdown", (event) => {
      pointer = event.pointerType;
    });
    // Only a click picks, and browsers send none for a scroll or a pinch.
    this.element.addEventListener("click", (event) => {
      const point = /** @type {HTMLElement} */ (event.target).dataset.point;
      if (!point) return;
      this.moveCursor(point);
      onPick(point, event.detail ? pointer : "key");
    });
    this.element.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      const [x, y] = this.place(this.cursor).map((at, axis) => Math.max(0, Math.min(at + step[axis], this.size - 1)));
      const point = this.name(x, y);
      if (point === this.cursor) tone({ hertz: 110, seconds: 0.08, volume: 0.2, pan: this.bearing(point)[0] * 0.7 });
      else tick(...this.bearing(point), this.marked.has(point));
      this.moveCursor(point)?.focus();
    });
    // A screen reader, or a typed coordinate, can put the focus on any point.
    this.element.addEventListener("focusin", (event) => {
      const { point } = /** @type {HTMLElement} */ (event.target).dataset;
      if (point) this.moveCursor(point);
    });
  }

  /** @param {number} x @param {number} y from the top */
  name(x, y) {
    return pointName(this.corner[0] + x, this.corner[1] + this.size - 1 - y);
  }

  /** @param {string} point @returns {[number, number]} */
  place(point) {
    const [column, row] = coordinates(point);
    return [column - this.corner[0], this.corner[1] + this.size - 1 - row];
  }

  /** How far right and how far up a point lies, from -1 to 1. @param {string} point @returns {[number, number]} */
  bearing(point) {
    const [x, y] = this.place(point).map((at) => (2 * at) / (this.size - 1) - 1);
    return [x, -y];
  }

  /** @param {string} point */
  moveCursor(point) {
    this.buttons.get(this.cursor)?.setAttribute("tabindex", "-1");
    this.cursor = point;
    this.buttons.get(point)?.setAttribute("tabindex", "0");
    return this.buttons.get(point);
  }

  /** Picks out a point's row and column labels. @param {string | undefined} point */
  light(point) {
    const at = point ? this.place(point) : [];
    [this.files, this.ranks].forEach((labels, axis) => {
      for (const [index, label] of [...labels.children].entries()) label.classList.toggle("lit", index === at[axis]);
    });
  }

  /** @param {string} point @param {string} classes @param {string} content in words @param {() => Node} [picture] */
  draw(point, classes, content, picture) {
    const button = this.buttons.get(point);
    const className = `cell ${classes}`.trim();
    const label = `${point}, ${content}`;
    if (!button || (button.className === className && button.getAttribute("aria-label") === label)) return;
    if (classes) this.marked.set(point, content);
    else this.marked.delete(point);
    button.className = className;
    button.setAttribute("aria-label", label);
    button.replaceChildren(...(picture ? [picture()] : []));
  }
}
