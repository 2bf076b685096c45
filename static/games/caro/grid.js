// The board's DOM: its ruling, its labels, and one button for each point.
import { el, svg } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { PointGrid } from "../../js/point-grid.js";

/** @param {number} size @returns {SVGElement[]} */
function ruling(size) {
  const cells = [...Array(size).keys()];
  const squares = [...cells, size].map((i) => `M${i} 0V${size}M0 ${i}H${size}`);
  const crossings = cells.map((i) => `M${i + 0.5} .5v${size - 1}M.5 ${i + 0.5}h${size - 1}`);
  const corners = [3.5, size - 3.5];
  const stars = corners.flatMap((x) => corners.map((y) => [x, y]));
  if (size % 2) stars.push([size / 2, size / 2]);
  return [
    svg("path", { class: "squares", d: squares.join("") }),
    svg("path", { class: "crossings", d: crossings.join("") }),
    ...stars.map(([cx, cy]) => svg("circle", { class: "stars", cx, cy, r: 0.08 })),
  ];
}

export class Grid {
  /** @param {number} size @param {(point: string, pointer: string) => void} onPick */
  constructor(size, onPick) {
    const viewBox = `0 0 ${size} ${size}`;
    this.points = new PointGrid(size, t("Board. Arrow keys move, Enter plays."), onPick);
    this.highlight = svg("path", { class: "marked" });
    this.stroke = svg("path", { class: "win", pathLength: 1 });
    this.element = el(
      "div",
      { class: "board" },
      this.points.ranks,
      this.points.files,
      el(
        "div",
        { class: "field" },
        svg("svg", { class: "lines", viewBox, "aria-hidden": true }, this.highlight, ...ruling(size)),
        this.points.element,
        svg("svg", { viewBox, "aria-hidden": true }, this.stroke),
      ),
    );
  }

  /** @param {SVGElement} path @param {string[]} run the points to pass through, or none */
  trace(path, run) {
    if (!run.length) {
      path.removeAttribute("d");
      return;
    }
    const ends = [run[0], run[run.length - 1]].map((point) => this.points.place(point));
    path.setAttribute("d", `M${ends.map(([x, y]) => `${x + 0.5} ${y + 0.5}`).join("L")}`);
  }
}
