// Two players' games, one after another: the moves, the clocks and the score. It knows no page.
import { Position } from "./rules.js";

/** In seconds. A clock with no increment is for each move. @type {Record<string, {initial: number, increment?: number} | null>} */
export const CLOCKS = {
  none: null,
  15: { initial: 15 },
  30: { initial: 30 },
  "3+2": { initial: 180, increment: 2 },
  "5+3": { initial: 300, increment: 3 },
  "10+5": { initial: 600, increment: 5 },
};

/** @typedef {{names: string[], rule: string, size: number, clock: string}} Settings */
/** `winner` is a player, 0 or 1, or null in a draw. @typedef {{winner: number | null, reason: string}} Result */
/**
 * All that is kept over a reload. Pairs are by player, and times are in milliseconds.
 * @typedef {object} Saved
 * @property {Settings} settings
 * @property {number[]} earlier the score before this game
 * @property {number} black the player who has X
 * @property {string[]} moves
 * @property {number[][]} turns the clocks as each turn began
 * @property {number[]} left the clocks when they were last read
 * @property {Result | null} declared a result that the board does not show
 * @property {boolean} paused
 */

export class Series {
  /** Throws if the moves are no game. @param {Saved} saved */
  constructor(saved) {
    this.saved = saved;
    this.position = this.replay();
    /** When the clocks were last read, or null while nobody is looking. @type {number | null} */
    this.readAt = null;
  }

  /** @param {Settings} settings @param {number[]} earlier @param {number} black */
  static begin(settings, earlier = [0, 0], black = 0) {
    const left = [0, 1].map(() => 1000 * (CLOCKS[settings.clock]?.initial ?? 0));
    return new Series({ settings, earlier, black, moves: [], turns: [[...left]], left, declared: null, paused: false });
  }

  replay() {
    const { settings, moves } = this.saved;
    const position = new Position(settings.rule, settings.size);
    for (const move of moves) {
      if (!position.allows(move)) throw new Error(`${move} cannot be played`);
      position.play(move);
    }
    return position;
  }

  get clock() {
    return CLOCKS[this.saved.settings.clock];
  }

  /** The player whose turn it is. */
  get mover() {
    return (this.saved.black + this.saved.moves.length) % 2;
  }

  /** @returns {Result | null} */
  get result() {
    const reason = this.position.ending;
    return reason ? { winner: reason === "five" ? 1 - this.mover : null, reason } : this.saved.declared;
  }

  get score() {
    const { result } = this;
    /** @param {number} player */
    const gain = (player) => (result?.winner === null ? 0.5 : Number(result?.winner === player));
    return this.saved.earlier.map((points, player) => points + gain(player));
  }

  /** The clocks start with the first stone. */
  get isRunning() {
    return Boolean(this.clock && this.saved.moves.length && !this.saved.paused && !this.result);
  }

  /** Charges the mover for the time since the last call. @param {number} now @param {boolean} isWatched */
  tick(now, isWatched) {
    const { saved, mover } = this;
    if (this.isRunning && this.readAt !== null) {
      saved.left[mover] = Math.max(0, saved.left[mover] - (now - this.readAt));
      if (!saved.left[mover]) saved.declared = { winner: 1 - mover, reason: "time" };
    }
    this.readAt = isWatched ? now : null;
  }

  /** @param {string} move */
  allows(move) {
    return !this.result && !this.saved.paused && this.position.allows(move);
  }

  /** @param {string} move one that `allows` allows */
  play(move) {
    const { saved, clock, mover } = this;
    if (clock) saved.left[mover] = clock.increment ? saved.left[mover] + 1000 * clock.increment : 1000 * clock.initial;
    this.position.play(move);
    saved.moves.push(move);
    saved.turns.push([...saved.left]);
  }

  get mayUndo() {
    return Boolean(this.saved.declared || this.saved.moves.length);
  }

  /** Takes back a declared result, or else the last move, and gives that turn its time again. */
  undo() {
    const { saved } = this;
    if (!saved.declared) {
      saved.moves.pop();
      saved.turns.pop();
    }
    saved.declared = null;
    saved.left = [...saved.turns[saved.moves.length]];
    this.position = this.replay();
  }

  /** The other player begins. */
  next() {
    return Series.begin(this.saved.settings, this.score, 1 - this.saved.black);
  }

  /** The score follows two who play on, in whichever order they are named. @param {Settings} settings */
  changedTo(settings) {
    const { names } = this.saved.settings;
    const order = [
      [0, 1],
      [1, 0],
    ].find((players) => players.every((player, index) => names[player] === settings.names[index]));
    return Series.begin(
      settings,
      order?.map((player) => this.score[player]),
    );
  }
}
