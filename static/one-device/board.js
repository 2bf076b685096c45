// The board and the list of moves.
import { Grid, ink } from "../games/caro/grid.js";
import { MoveList } from "../games/caro/move-list.js";
import { sideOf } from "../games/caro/sides.js";
import { find } from "../js/dom.js";
import { t } from "../js/i18n.js";

/** @import { Series } from "./series.js" */

export class Board {
  /** @param {number} size @param {(point: string, pointer: string) => void} onPick */
  constructor(size, onPick) {
    this.grid = new Grid(size, onPick);
    this.list = new MoveList();
    // It has no buttons, and a keyboard must be able to scroll it.
    this.list.element.tabIndex = 0;
    find("#stage").replaceChildren(this.grid.element);
    find("#record").replaceChildren(this.list.element);
  }

  /** @param {Series} series @param {string | null} preview @param {string | null} fresh the stone to animate */
  render({ position, result, saved }, preview, fresh) {
    const { grid } = this;
    const { moves, line, mover } = position;
    const order = new Map(moves.map((point, index) => [point, index]));
    const fouls = result ? {} : position.fouls();
    for (const point of grid.points.names) {
      const index = order.get(point);
      if (index !== undefined) {
        const last = index === moves.length - 1;
        const traits = { last, blocker: line?.blockers.includes(point), fresh: point === fresh };
        grid.drawStone(point, sideOf(index), index, traits);
      } else if (point === preview) {
        grid.points.draw(point, `${mover} preview`, t("chosen"), () => ink(mover, moves.length));
      } else grid.drawVacant(point, point in fouls);
    }
    grid.points.light(preview ?? undefined);
    grid.drawLine(line, moves.length);
    grid.element.classList.toggle("playable", !result && !saved.paused);
    grid.element.classList.toggle("paused", saved.paused);
    this.list.render({ moves, given: moves.length + 1 });
  }
}
