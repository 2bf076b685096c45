// The room's board, with numbered stones and the engine's candidates.
import { Grid } from "../games/caro/grid.js";
import { el, find, use } from "../js/dom.js";
import { t } from "../js/i18n.js";
import { sideName, sideOf } from "./position.js";

/** @import { Line } from "./position.js" */

/**
 * @typedef {object} Scene
 * @property {string[]} moves
 * @property {Map<string, string>} [loose] the side of each stone that is set up, not played
 * @property {string[]} [ghosts] a line of play from here
 * @property {string[]} [candidates] the best first
 * @property {Line | null} [line]
 * @property {Record<string, string>} [fouls]
 */

export class StudyBoard {
  /** @param {number} size @param {(point: string) => void} onPick @param {string} [label] */
  constructor(size, onPick, label) {
    this.size = size;
    this.grid = new Grid(size, onPick);
    if (label) this.grid.points.element.setAttribute("aria-label", label);
    find("#stage").replaceChildren(this.grid.element);
  }

  /** @param {Scene} scene */
  render(scene) {
    const { moves, line } = scene;
    const order = new Map(moves.map((point, index) => [point, index]));
    for (const point of this.grid.points.names) this.draw(point, order.get(point), scene);
    const won = line?.verdict === "five";
    this.grid.trace(this.grid.highlight, line && !won ? line.points : []);
    this.grid.trace(this.grid.stroke, won ? line.points : []);
    this.grid.stroke.classList.toggle("o", moves.length % 2 === 0);
  }

  /** @param {string} point @param {number | undefined} index @param {Scene} scene */
  draw(point, index, { moves, loose, ghosts = [], candidates = [], line, fouls }) {
    const { points } = this.grid;
    const side = index === undefined ? loose?.get(point) : sideOf(index);
    const [ghost, rank] = [ghosts.indexOf(point) + 1, candidates.indexOf(point) + 1];
    if (side) {
      const last = index === moves.length - 1;
      const classes = [side, last && "last", line?.blockers.includes(point) && "blocker"].filter(Boolean).join(" ");
      const label = last ? t("{side}, last move", { side: sideName(side) }) : sideName(side);
      points.draw(point, classes, label, () => use(`${side}${(index ?? 0) % 3}`, ""));
    } else if (ghost) {
      const mover = sideOf(moves.length + ghost - 1);
      const label = t("{side}, number {number} of the line", { side: sideName(mover), number: ghost });
      points.draw(point, `ghost ${mover === "x" ? "first" : "second"}`, label, () => el("i", {}, `${ghost}`));
    } else if (rank) {
      points.draw(point, "candidate", t("empty, choice {rank} of the engine", { rank }), () => el("i", {}, `${rank}`));
    } else if (fouls?.[point]) points.draw(point, "forbidden", t("forbidden"), () => use("ban", ""));
    else points.draw(point, "", t("empty"));
  }
}
