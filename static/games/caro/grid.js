// The board's DOM: its ruling, its labels, and one button for each point.
import { el, svg, use } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { PointGrid } from "../../js/point-grid.js";
import { sideName, sideOf } from "./sides.js";

/** A row that won, or that a note is about. @typedef {{verdict: string, points: string[], blockers: string[]}} Line */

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

/** @param {string} side @param {number} index a move's place in the game, which gives its mark a hand of its own */
export function ink(side, index) {
  const mark = use(`${side}${index % 3}`, "");
  mark.style.setProperty("--tilt", `${((index * 7) % 11) - 5}deg`);
  return mark;
}

export class Grid {
  /**
   * @param {number} size @param {(point: string, pointer: string) => void} onPick
   * @param {number[]} [corner] as for `PointGrid`
   */
  constructor(size, onPick, corner) {
    const viewBox = `0 0 ${size} ${size}`;
    this.points = new PointGrid(size, t("Board. Arrow keys move, Enter plays."), onPick, corner);
    this.highlight = svg("path", { class: "marked" });
    this.stroke = svg("path", { class: "win", pathLength: 1 });
    this.field = el(
      "div",
      { class: "field" },
      svg("svg", { class: "lines", viewBox, "aria-hidden": true }, this.highlight, ...ruling(size)),
      this.points.element,
      svg("svg", { viewBox, "aria-hidden": true }, this.stroke),
    );
    this.viewport = el("div", { class: "viewport" }, this.field);
    this.element = el("div", { class: "board" }, this.points.ranks, this.points.files, this.viewport);
    this.isBig = size > 20;
    if (this.isBig || (size >= 15 && navigator.maxTouchPoints)) {
      import("./zoom/zoom.js").then(({ makeZoomable }) => makeZoomable(this));
    }
  }

  /**
   * @param {string} point @param {string} side @param {number} index
   * @param {{last?: boolean, blocker?: boolean, fresh?: boolean}} traits each a class of the stone
   */
  drawStone(point, side, index, traits) {
    const classes = Object.entries(traits).flatMap(([trait, has]) => (has ? trait : []));
    const label = traits.last ? t("{side}, last move", { side: sideName(side) }) : sideName(side);
    this.points.draw(point, [side, ...classes].join(" "), label, () => ink(side, index));
  }

  /** @param {string} point @param {boolean} forbidden */
  drawVacant(point, forbidden) {
    if (forbidden) this.points.draw(point, "forbidden", t("forbidden"), () => use("ban", ""));
    else this.points.draw(point, "", t("empty"));
  }

  /** @param {Line | null | undefined} line @param {number} moves how many have been played */
  drawLine(line, moves) {
    const won = line?.verdict === "five";
    this.trace(this.highlight, line && !won ? line.points : []);
    this.trace(this.stroke, won ? line.points : []);
    this.stroke.classList.toggle("o", sideOf(moves - 1) === "o");
  }

  /** @param {SVGElement} path @param {string[]} run the points to pass through, or none */
  trace(path, run) {
    if (!run.length) {
      path.removeAttribute("d");
      return;
    }
    const ends = [run[0], run[run.length - 1]].map((point) => this.points.place(point));
    const centres = ends.map(([x, y]) => `${x + 0.5} ${y + 0.5}`);
    path.setAttribute("d", `M${centres.join("L")}`);
  }
}
