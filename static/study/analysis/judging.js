// What the rules say of each position on the analysis board. The server alone knows them.
import { post, refusal } from "../requests.js";

/** @import { Line } from "../../games/caro/grid.js" */
/** @import { Position } from "../position.js" */
/** @typedef {Position & {statement: string, line: Line | null, note: string | null, fouls: Record<string, string>, outcome: string | null, about: object | null}} Judged */

const RETRY_MS = 2000;

/** @param {Position} position */
const keyOf = ({ size, rule, moves }) => `${size} ${rule} ${moves}`;

export class Judging {
  /**
   * @param {() => Position} shown the only position that is asked about, and that the callbacks hear of
   * @param {(known: Judged) => void} onJudged @param {(reason: string) => void} onFailure
   */
  constructor(shown, onJudged, onFailure) {
    this.shown = shown;
    this.onJudged = onJudged;
    this.onFailure = onFailure;
    /** @type {Map<string, Judged>} */
    this.known = new Map();
    /** @type {Map<string, Promise<void>>} */
    this.asking = new Map();
    this.retry = 0;
  }

  get current() {
    return this.known.get(keyOf(this.shown()));
  }

  /** @param {Judged} judged */
  keep(judged) {
    this.known.set(keyOf(judged), judged);
  }

  /** Resolves once the word on the shown position is in, or could not be had this time. */
  ask() {
    const key = keyOf(this.shown());
    if (!this.known.has(key) && !this.asking.has(key)) this.asking.set(key, this.fetch(key));
    return this.asking.get(key);
  }

  /** @param {string} key */
  async fetch(key) {
    try {
      const judged = await post("/api/v1/positions/", this.shown());
      this.keep(judged);
      if (key === keyOf(this.shown())) this.onJudged(judged);
    } catch (error) {
      if (key !== keyOf(this.shown())) return;
      this.onFailure(refusal(error).message);
      clearTimeout(this.retry);
      if (refusal(error).passing) this.retry = window.setTimeout(() => this.ask(), RETRY_MS);
    } finally {
      this.asking.delete(key);
    }
  }
}
