// The room's board, with numbered stones and the engine's candidates.
import { Grid } from "../games/caro/grid.js";
import { sideName, sideOf } from "../games/caro/sides.js";
import { el, find } from "../js/dom.js";
import { t } from "../js/i18n.js";

/** @import { Line } from "../games/caro/grid.js" */

/**
 * @typedef {object} Scene
 * @property {string[]} moves
 * @property {Map<string, string>} [loose] the side of each stone that is set up, not played
 * @property {string[]} [ghosts] a line of play from here
 * @property {string[][]} [highlight] the two ends of each row that it wins with
 * @property {string[]} [candidates] the best first
 * @property {Record<string, string[]>} [threats] for a point, the sides that threaten there
 * @property {boolean} [numbered] whether stones show their move numbers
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
    const { moves, line, highlight } = scene;
    const order = new Map(moves.map((point, index) => [point, index]));
    for (const point of this.grid.points.names) this.draw(point, order.get(point), scene);
    this.grid.drawLine(line, moves.length);
    /** @param {string} point */
    const centre = (point) => this.grid.points.place(point).map((at) => at + 0.5);
    const strokes = highlight?.map(([from, to]) => `M${centre(from)}L${centre(to)}`);
    if (strokes?.length) this.grid.highlight.setAttribute("d", strokes.join(""));
  }

  /** @param {string} point @param {number} index @param {boolean} last */
  drawNumbered(point, index, last) {
    const side = sideOf(index);
    const name = last ? t("{side}, last move", { side: sideName(side) }) : sideName(side);
    const label = `${name}, ${t("move {number}", { number: index + 1 })}`;
    this.grid.points.draw(point, `${side} counted${last ? " last" : ""}`, label, () => el("i", {}, `${index + 1}`));
  }

  /** @param {string} point @param {number | undefined} index @param {Scene} scene */
  draw(point, index, { moves, loose, ghosts = [], candidates = [], line, fouls, threats, numbered }) {
    const { points } = this.grid;
    const side = index === undefined ? loose?.get(point) : sideOf(index);
    const [ghost, rank] = [ghosts.indexOf(point) + 1, candidates.indexOf(point) + 1];
    if (side) {
      const traits = { last: index === moves.length - 1, blocker: line?.blockers.includes(point) };
      if (numbered && index !== undefined) this.drawNumbered(point, index, traits.last);
      else this.grid.drawStone(point, side, index ?? 0, traits);
    } else if (ghost) {
      const mover = sideOf(moves.length + ghost - 1);
      const label = t("{side}, number {number} of the line", { side: sideName(mover), number: ghost });
      points.draw(point, `ghost ${mover === "x" ? "first" : "second"}`, label, () => el("i", {}, `${ghost}`));
    } else if (threats?.[point]) {
      const sides = threats[point];
      const label = t("empty, a threat of {side}", { side: sides.map(sideName).join(", ") });
      points.draw(point, `threat ${sides.map((own) => `by-${own}`).join(" ")}`, label, () =>
        el("i", {}, rank ? `${rank}` : "!"),
      );
    } else if (rank) {
      points.draw(point, "candidate", t("empty, choice {rank} of the engine", { rank }), () => el("i", {}, `${rank}`));
    } else this.grid.drawVacant(point, Boolean(fouls?.[point]));
  }
}
