// A match's steps, and its positions, which are fetched a page at a time.
import { ask } from "../network/api.js";

/** @import { GameEvent } from "../room/types.js" */
/** @typedef {{move: number, number: number, seq: number, sentences: string[]}} Step `move` counts steps, and `number` is what players see */
/**
 * @typedef {Omit<Step, "number"> & {view: any, board?: any, events: GameEvent[], to_act: number[], clocks: {left: number, running: boolean}[]}} Position
 */

/** False for a choice of side, or a start from a position. @param {Step[]} steps @param {number} move */
export const isNumbered = (steps, move) =>
  move ? steps[move].number > steps[move - 1].number : steps[move].number === 0;

/** As many as the server sends at once. */
const PAGE = 40;

export class Timeline {
  /** @param {string} match */
  constructor(match) {
    this.path = `matches/${match}`;
    /** @type {Step[]} */
    this.steps = [];
    /** By seq, which unlike a move's number is not used again after a takeback. @type {Map<number, Position>} */
    this.positions = new Map();
    /** @type {Map<number, Promise<void>>} */
    this.fetching = new Map();
  }

  get last() {
    return this.steps.length - 1;
  }

  /** The step of the move that is this many numbers before the last. @param {number} count */
  before(count) {
    const wanted = this.steps[this.last].number - count;
    return this.steps.findIndex(({ number }) => number >= wanted);
  }

  /** Fetches only the new steps, unless one that is known has been taken back. */
  async extend() {
    const from = Math.max(0, this.last);
    /** @type {Step[]} */
    const newer = await ask(`${this.path}/steps/?from=${from}`);
    const follows = !from || newer[0]?.seq === this.steps[from].seq;
    this.steps = follows ? [...this.steps.slice(0, from), ...newer] : await ask(`${this.path}/steps/`);
  }

  /** @param {number} from */
  async fetchPage(from) {
    try {
      for (const position of await ask(`${this.path}/positions/?from=${from}`))
        this.positions.set(position.seq, position);
    } finally {
      this.fetching.delete(from);
    }
  }

  /** Undefined if the move has just been taken back. @param {number} move */
  async position(move) {
    const { seq } = this.steps[move];
    const from = move - (move % PAGE);
    await (this.positions.has(seq) || this.fetching.get(from));
    if (!this.positions.has(seq)) {
      if (!this.fetching.has(from)) this.fetching.set(from, this.fetchPage(from));
      await this.fetching.get(from);
    }
    return this.positions.get(seq);
  }
}
