// The puzzles' board, with a mark for a foul. After a wrong try, a tap starts the next one.
import { NotedBoard } from "../puzzles/noted-board.js";

export class LessonBoard extends NotedBoard {
  /** @type {string | null} */
  forbidden = null;

  /** @param {string} point @param {string} pointer */
  pick(point, pointer) {
    if (!this.scene.playable) this.listeners.onIdlePick?.();
    if (this.scene.playable) super.pick(point, pointer);
  }

  /** @param {string} point */
  drawPoint(point) {
    if (point === this.forbidden) this.grid.drawVacant(point, true);
    else super.drawPoint(point);
  }
}
