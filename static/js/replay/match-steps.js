// A stored match for the stepper to move through. Its positions are fetched, and handed to the page as room states.
import { t } from "../i18n.js";
import { reasonOf } from "../network/api.js";
import { Outline, wordsOf } from "./outline.js";
import { Stepper } from "./stepper.js";
import { isNumbered, Timeline } from "./timeline.js";

/** @import { RoomState } from "../room/types.js" */
/** @import { Steps, Target } from "./stepper.js" */

/**
 * @typedef {object} Stage
 * @property {() => RoomState} latest
 * @property {(state: RoomState, isLast: boolean) => void} show `state.events` is empty unless it is the next step
 * @property {(text: string) => void} explain
 */

const FURTHER_EVENT_MS = 600;

/** @implements {Steps} */
export class MatchSteps {
  /** @param {string} match @param {Stage} stage */
  constructor(match, stage) {
    this.stage = stage;
    this.timeline = new Timeline(match);
    this.stepper = new Stepper(this);
    this.outline = new Outline((move) => this.stepper.jump(() => move));
    /** The move asked for, and the one on the board. Null is the last, whichever that is. */
    this.wanted = this.shown = /** @type {number | null} */ (null);
    /** The latest state that the steps are known to reach. */
    this.knownTo = -1;
    /** @type {Promise<unknown>} */
    this.updating = Promise.resolve();
    /** Each request outdates those before it. */
    this.requests = this.cancelledTo = 0;
    this.extraMs = 0;
  }

  get move() {
    return Math.min(this.wanted ?? Infinity, this.last);
  }

  get last() {
    return this.timeline.last;
  }

  /** @param {number} move */
  caption(move) {
    const { steps, last } = this.timeline;
    const numbers = { move: steps[move].number, last: steps[last].number };
    const place = isNumbered(steps, move)
      ? t("Move {move} of {last}.", numbers)
      : t("After move {move} of {last}.", numbers);
    return `${place} ${wordsOf(steps[move])}`.trim();
  }

  update() {
    const extend = async () => {
      const { seq } = this.stage.latest();
      if (seq !== this.knownTo) await this.timeline.extend();
      this.knownTo = seq;
    };
    this.updating = this.updating.then(extend, extend);
    return this.updating;
  }

  /** @param {Target} target */
  async go(target) {
    const request = ++this.requests;
    try {
      await this.update();
      if (request < this.cancelledTo) return false;
      const { last } = this.timeline;
      const move = target(this.move);
      this.wanted = move < last ? move : null;
      this.render();
      const position = await this.timeline.position(move);
      if (request !== this.requests || !position) return false;
      this.present(position, move === last);
      return true;
    } catch (error) {
      if (request === this.requests) {
        this.wanted = this.shown;
        this.stepper.stop();
        this.stage.explain(reasonOf(error));
      }
      return false;
    }
  }

  /** @param {import("./timeline.js").Position} position @param {boolean} isLast */
  present({ move, seq, view, board, sentences, events, to_act, clocks }, isLast) {
    const follows = this.shown === move - 1;
    this.shown = isLast ? null : move;
    this.extraMs = FURTHER_EVENT_MS * Math.max(0, events.length - 1);
    const past = {
      move,
      caption: this.caption(move),
      position: sentences,
      last_move: this.timeline.steps[move].sentences,
    };
    const then = { seq, position: seq, view, board, to_act, events: follows ? events : [], can: [], offers: [], past };
    const unfinished = { status: /** @type {const} */ ("playing"), result: null, summary: null, paused: null, clocks };
    this.stage.show({ ...this.stage.latest(), ...then, ...(isLast ? {} : unfinished) }, isLast);
  }

  /** @param {number} count how many moves before the last */
  lookBack(count) {
    this.stepper.jump(() => this.timeline.before(count));
  }

  /** Forgets the move that was wanted, and whatever is still being fetched for it. */
  reset() {
    this.stepper.stop();
    this.cancelledTo = ++this.requests;
    this.wanted = this.shown = null;
  }

  render() {
    this.stepper.render();
    this.outline.element.hidden = false;
    this.outline.render(this.timeline.steps, this.move);
  }
}
