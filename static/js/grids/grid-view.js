// One grid of a game: a button for each cell, with one tab stop and arrow keys inside.
import { el, redraw, setText, svg } from "../dom.js";
import { t } from "../i18n.js";
import { STEPS } from "../point-grid.js";
import { tick } from "../sound.js";

/** @import { Cell, Grid } from "./types.js" */
/** A move that is chosen or being sent. @typedef {{cells: Cell[], seat: number | null, sent: boolean}} Tentative */

const SHAPES = new URL("../../icons/seats.svg", import.meta.url).pathname;

/** @param {Grid["look"]} look @param {number} seat @param {string} [classes] */
export function seatShape(look, seat, classes = "") {
  const href = `${SHAPES}#${look === "discs" ? "disc" : "mark"}${seat}`;
  return svg("svg", { class: classes, "aria-hidden": true }, svg("use", { href }));
}

/** Grids with the same shape share their buttons, so the focus stays put. @param {Grid} grid */
export const shapeOf = ({ width, cells, look, column_names, row_names }) => [
  width,
  cells.length,
  look,
  column_names,
  row_names,
];

/** @param {Cell} cell */
const isFree = (cell) => cell.seat === undefined && !cell.symbol;

export class GridView {
  /** @param {Grid} grid @param {(cell: Cell, pointer: string) => void} onPick `pointer` is mouse, touch, pen or key */
  constructor(grid, onPick) {
    const { width, cells } = grid;
    this.grid = grid;
    this.height = cells.length / width;
    this.buttons = cells.map(() => el("button", { type: "button", class: "tile", tabindex: -1 }));
    const rows = Array.from({ length: this.height }, (_, y) => {
      const inRow = this.buttons.slice(y * width, (y + 1) * width);
      return el("div", { role: "row" }, ...inRow.map((button) => el("div", { role: "gridcell" }, button)));
    });
    this.tiles = el("div", { class: "tiles", role: "grid" }, ...rows);
    this.line = svg("polyline", { pathLength: 1 });
    this.caption = el("p", { class: "caption", "aria-hidden": true });
    /** @param {string} kind @param {string[]} names */
    const edge = (kind, names) =>
      el("div", { class: kind, "aria-hidden": true }, ...names.map((name) => el("span", {}, name)));
    const over = svg(
      "svg",
      { class: "struck", viewBox: `0 0 ${width} ${this.height}`, "aria-hidden": true },
      this.line,
    );
    this.element = el(
      "div",
      { class: `sheet ${grid.look}` },
      this.caption,
      edge("row-names", grid.row_names),
      el("div", { class: "squares" }, this.tiles, over),
      edge("column-names", grid.column_names),
    );
    this.element.style.setProperty("--across", `${width}`);
    this.element.style.setProperty("--down", `${this.height}`);
    this.cursor = (this.height >> 1) * width + (width >> 1);
    this.moveCursor(this.cursor);
    this.listen(onPick);
  }

  /** @param {Event} event */
  indexOf({ target }) {
    return this.buttons.findIndex((button) => target instanceof Node && button.contains(target));
  }

  /** @param {(cell: Cell, pointer: string) => void} onPick */
  listen(onPick) {
    let pointer = "mouse";
    this.tiles.addEventListener("pointerdown", (event) => {
      pointer = event.pointerType;
    });
    this.tiles.addEventListener("click", (event) => {
      const cell = this.grid.cells[this.indexOf(event)];
      if (cell) onPick(cell, event.detail ? pointer : "key");
    });
    this.tiles.addEventListener("focusin", (event) => this.moveCursor(this.indexOf(event)));
    this.tiles.addEventListener("pointerover", (event) => this.hover(this.indexOf(event)));
    this.tiles.addEventListener("pointerleave", () => this.hover(-1));
    this.tiles.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      const sides = [this.grid.width, this.height];
      const [x, y] = this.place(this.cursor).map((at, axis) => Math.max(0, Math.min(at + step[axis], sides[axis] - 1)));
      const index = y * this.grid.width + x;
      tick(...this.bearing(index), this.grid.cells[index].seat !== undefined);
      this.buttons[index].focus();
    });
  }

  /** @param {number} index */
  moveCursor(index) {
    this.buttons[this.cursor].tabIndex = -1;
    this.cursor = index;
    this.buttons[index].tabIndex = 0;
  }

  /** Lights every cell that shares the choice under the mouse. @param {number} index */
  hover(index) {
    const { cells } = this.grid;
    const choice = cells[index]?.choice;
    for (const [n, button] of this.buttons.entries())
      button.toggleAttribute("data-hover", choice !== undefined && cells[n].choice === choice);
  }

  /** From the top left. @param {number} index */
  place(index) {
    return [index % this.grid.width, Math.floor(index / this.grid.width)];
  }

  /** How far right and how far up a cell lies, from -1 to 1. @param {number} index @returns {[number, number]} */
  bearing(index) {
    const [x, y] = this.place(index);
    return [(2 * x + 1) / this.grid.width - 1, 1 - (2 * y + 1) / this.height];
  }

  /** @param {Grid} grid @param {Tentative} tentative */
  render(grid, { cells: chosen, seat, sent }) {
    this.grid = grid;
    setText(this.caption, grid.title);
    this.tiles.setAttribute("aria-label", `${grid.title} ${t("Arrow keys move, Enter plays.")}`);
    // Of the cells that share a choice, a dropped piece would land on the last that is free.
    const landing = chosen.filter(isFree).pop();
    // Where not every free cell can be played, those that can are pointed out.
    const isPicky = grid.look !== "labels" && grid.cells.some((cell) => isFree(cell) && cell.choice === undefined);
    for (const [index, cell] of grid.cells.entries()) {
      const button = this.buttons[index];
      const ghost = cell === landing && grid.look !== "labels" ? seat : null;
      const isChosen = chosen.includes(cell);
      const open = cell.choice !== undefined;
      const dotted = isPicky && open && isFree(cell) && ghost === null;
      const traits = { open, dotted, last: cell.last, chosen: isChosen, ghost: ghost !== null };
      button.className = ["tile", ...Object.entries(traits).flatMap(([name, has]) => (has ? name : []))].join(" ");
      button.dataset.point = cell.id.toLowerCase();
      const remarks = [
        dotted && t("can be played"),
        cell.last && t("last move"),
        grid.line.includes(cell.id) && t("in the line"),
        isChosen && (sent ? t("being sent") : t("chosen")),
      ];
      const label = [cell.label, ...remarks].filter(Boolean).join(", ");
      if (button.getAttribute("aria-label") !== label) button.setAttribute("aria-label", label);
      redraw(button, [cell.seat, cell.symbol, cell.label, ghost], () => [this.content(cell, ghost)]);
    }
    const centres = grid.line.map((id) => this.place(grid.cells.findIndex((cell) => cell.id === id)));
    this.line.setAttribute("points", centres.map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(" "));
    this.line.classList.toggle("drawn", centres.length > 0);
  }

  /** @param {Cell} cell @param {number | null} ghost */
  content({ seat, symbol, label }, ghost) {
    if (symbol) return el("b", { "data-ink": seat === undefined ? null : seat % 4 }, symbol);
    const owner = seat ?? ghost;
    if (owner !== null) return seatShape(this.grid.look, owner);
    return this.grid.look === "labels" && el("small", {}, label);
  }
}
