// Five in a row under each rule, for play with no connection. A test holds it to games/rules/caro.
import { PASS, sideOf } from "../games/caro/sides.js";
import { coordinates, pointName } from "../js/point-grid.js";

/** @import { Line } from "../games/caro/grid.js" */
/** @typedef {"overline" | "double_four" | "double_three"} Foul */

/** In Renju, nobody may pass before this many stones stand. */
const STONES_BEFORE_A_PASS = 6;
/** Wider than any board, so that no line runs round from one row to the next. */
const WIDTH = 64;
/** Where two lines win, the first is the one that is shown. Each step goes right, or straight up. */
const STEPS = [1, WIDTH, WIDTH + 1, 1 - WIDTH];
const NEARBY = [-4, -3, -2, -1, 1, 2, 3, 4];

/** @param {string} point */
function cellOf(point) {
  const [column, row] = coordinates(point);
  return row * WIDTH + column;
}

/** @param {number} cell */
const nameOf = (cell) => pointName(cell % WIDTH, Math.floor(cell / WIDTH));

export class Position {
  /** @param {string} rule @param {number} size */
  constructor(rule, size) {
    this.rule = rule;
    this.size = size;
    /** "x", "o" or "". What is off the board is not in it. @type {Map<number, string>} */
    this.cells = new Map();
    for (let n = 0; n < size * size; n++) this.cells.set(Math.floor(n / size) * WIDTH + (n % size), "");
    /** @type {string[]} */
    this.moves = [];
    /** The run of five or more that the last stone made, whether or not it wins. @type {Line | null} */
    this.line = null;
  }

  get mover() {
    return sideOf(this.moves.length);
  }

  get stones() {
    return this.moves.filter((move) => move !== PASS).length;
  }

  /** Why the game is over, if it is. */
  get ending() {
    if (this.line?.verdict === "five") return "five";
    if (this.moves.slice(-2).join() === `${PASS},${PASS}`) return "passes";
    for (const [cell, held] of this.cells) if (!held && !this.foulOfMover(cell)) return null;
    return "no_moves";
  }

  get mayPass() {
    return this.rule === "renju" && this.stones >= STONES_BEFORE_A_PASS && !this.ending;
  }

  /** The points that the side to move may not play. @returns {Record<string, Foul>} */
  fouls() {
    const empty = this.line?.verdict === "five" ? [] : [...this.cells.keys()].filter((cell) => !this.cells.get(cell));
    return Object.fromEntries(empty.map((cell) => [nameOf(cell), this.foulOfMover(cell)]).filter(([, foul]) => foul));
  }

  /** @param {string} move a point, or a pass */
  allows(move) {
    if (move === PASS) return this.mayPass;
    const cell = cellOf(move);
    return this.cells.get(cell) === "" && nameOf(cell) === move && !this.foulOfMover(cell) && !this.ending;
  }

  /** @param {string} move one that `allows` allows */
  play(move) {
    if (move !== PASS) this.cells.set(cellOf(move), this.mover);
    this.line = move === PASS ? null : this.lineThrough(cellOf(move));
    this.moves.push(move);
  }

  /** The unbroken run that holds a stone. @param {number} cell @param {number} step */
  run(cell, step) {
    const side = this.cells.get(cell);
    const run = [cell];
    while (this.cells.get(run[0] - step) === side) run.unshift(run[0] - step);
    while (this.cells.get(run[run.length - 1] + step) === side) run.push(run[run.length - 1] + step);
    return run;
  }

  /** The winning line through a stone, or else a long run that fails to win. @param {number} cell */
  lineThrough(cell) {
    const { rule } = this;
    const side = this.cells.get(cell);
    const isExact = rule === "standard" || rule === "caro-exact" || (rule === "renju" && side === "x");
    let failed = null;
    for (const step of STEPS) {
      const run = this.run(cell, step);
      const blockers = [run[0] - step, run[run.length - 1] + step].filter((end) => this.cells.get(end));
      const points = run.map(nameOf);
      if (run.length > 5 && isExact) failed = { verdict: "overline", points, blockers: [] };
      else if (run.length === 5 && blockers.length === 2 && rule.startsWith("caro")) {
        failed = { verdict: "blocked", points, blockers: blockers.map(nameOf) };
      } else if (run.length >= 5) return { verdict: "five", points, blockers: [] };
    }
    return failed;
  }

  /** @param {number} cell an empty one */
  foulOfMover(cell) {
    const verdict = this.rule === "renju" && this.mover === "x" ? this.judgeForBlack(cell) : null;
    return verdict === "five" ? null : verdict;
  }

  /** @template T @param {number} cell an empty one @param {() => T} look */
  withBlackOn(cell, look) {
    this.cells.set(cell, "x");
    const seen = look();
    this.cells.set(cell, "");
    return seen;
  }

  /** The empty cells where another black stone passes a test. @param {number} cell @param {number} step @param {() => boolean} test */
  gaps(cell, step, test) {
    const near = NEARBY.map((offset) => cell + offset * step);
    return near.filter((gap) => this.cells.get(gap) === "" && this.withBlackOn(gap, test));
  }

  /** How many cells would make exactly five with a black stone. @param {number} cell @param {number} step */
  waysToFive(cell, step) {
    return this.gaps(cell, step, () => this.run(cell, step).length === 5).length;
  }

  /** @param {number} cell @param {number} step */
  isStraightFour(cell, step) {
    return this.run(cell, step).length === 4 && this.waysToFive(cell, step) === 2;
  }

  /** What a black stone would be in Renju. @param {number} cell an empty one @returns {Foul | "five" | null} */
  judgeForBlack(cell) {
    const steps = STEPS.filter((step) => NEARBY.filter((by) => this.cells.get(cell + by * step) === "x").length > 1);
    return this.withBlackOn(cell, () => {
      const runs = steps.map((step) => this.run(cell, step).length);
      if (runs.includes(5)) return "five";
      if (runs.some((length) => length > 5)) return "overline";
      const fours = steps.map((step) => (this.isStraightFour(cell, step) ? 1 : this.waysToFive(cell, step)));
      if (fours.reduce((sum, count) => sum + count, 0) > 1) return "double_four";
      const threes = steps
        .filter((_, index) => !fours[index])
        .map((step) => this.gaps(cell, step, () => this.isStraightFour(cell, step)))
        .filter((ends) => ends.length);
      if (threes.length < 2) return null;
      // A three is real only if Black could extend it, neither fouling nor making five.
      const real = threes.filter((ends) => ends.some((end) => !this.judgeForBlack(end)));
      return real.length > 1 ? "double_three" : null;
    });
  }
}
