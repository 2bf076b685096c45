// Moving through a match: a step at a time, by the slider or the list, or playing it through.
import { answer } from "../announcer.js";
import { find } from "../dom.js";
import { t } from "../i18n.js";
import { reasonOf } from "../network/api.js";
import { Outline, wordsOf } from "./outline.js";
import { isNumbered, Timeline } from "./timeline.js";

/** @import { RoomState } from "../room/types.js" */

/**
 * @typedef {object} Stage
 * @property {() => RoomState} latest
 * @property {(state: RoomState, isLast: boolean) => void} show `state.events` is empty unless it is the next step
 * @property {(text: string) => void} explain
 */

const STEP_MS = 900;
const FURTHER_EVENT_MS = 600;

export class Stepper {
  /** @param {string} match @param {Stage} stage */
  constructor(match, stage) {
    this.stage = stage;
    this.timeline = new Timeline(match);
    this.outline = new Outline((move) => this.jump(() => move));
    this.slider = /** @type {HTMLInputElement} */ (find("#scrub"));
    // A slider says its own value.
    this.slider.oninput = () => {
      const move = this.slider.valueAsNumber;
      this.stop();
      this.go(() => move);
    };
    /** The move asked for, and the one on the board. Null is the last, whichever that is. */
    this.wanted = this.shown = /** @type {number | null} */ (null);
    /** The latest state that the steps are known to reach. */
    this.knownTo = -1;
    /** @type {Promise<unknown>} */
    this.updating = Promise.resolve();
    /** Each request outdates those before it. */
    this.requests = this.cancelledTo = 0;
    this.playing = false;
    this.pause = STEP_MS;
    this.timer = 0;
  }

  get move() {
    return this.wanted ?? this.timeline.last;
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

  /** Whether the move was shown. @param {(move: number) => number} target from the move that was wanted before */
  async go(target) {
    const request = ++this.requests;
    try {
      await this.update();
      if (request < this.cancelledTo) return false;
      const { last } = this.timeline;
      const move = Math.max(0, Math.min(target(this.move), last));
      this.wanted = move < last ? move : null;
      this.render();
      const position = await this.timeline.position(move);
      if (request !== this.requests || !position) return false;
      this.present(position, move === last);
      return true;
    } catch (error) {
      if (request === this.requests) {
        this.wanted = this.shown;
        this.stop();
        this.stage.explain(reasonOf(error));
      }
      return false;
    }
  }

  /** @param {import("./timeline.js").Position} position @param {boolean} isLast */
  present({ move, seq, view, sentences, events, to_act, clocks }, isLast) {
    const follows = this.shown === move - 1;
    this.shown = isLast ? null : move;
    this.pause = STEP_MS + FURTHER_EVENT_MS * Math.max(0, events.length - 1);
    const past = {
      move,
      caption: this.caption(move),
      position: sentences,
      last_move: this.timeline.steps[move].sentences,
    };
    const then = { seq, position: seq, view, to_act, events: follows ? events : [], can: [], offers: [], past };
    const unfinished = { status: /** @type {const} */ ("playing"), result: null, summary: null, paused: null, clocks };
    this.stage.show({ ...this.stage.latest(), ...then, ...(isLast ? {} : unfinished) }, isLast);
  }

  /** @param {(move: number) => number} target */
  async jump(target) {
    this.stop();
    if (await this.go(target)) answer(this.caption(this.move));
  }

  /** @param {number} count how many moves before the last */
  lookBack(count) {
    this.jump(() => this.timeline.before(count));
  }

  /** @param {string} step as the buttons name them */
  take(step) {
    if (step === "first" || step === "last") this.jump(() => (step === "first" ? 0 : Infinity));
    else if (step !== "play") this.jump((move) => move + (step === "on" ? 1 : -1));
    else if (this.playing) this.jump((move) => move);
    else {
      this.setPlaying(true);
      this.playOn((move) => (this.wanted === null ? 0 : move + 1));
    }
  }

  /** It goes too fast for speech, so only its end is announced. @param {(move: number) => number} target */
  async playOn(target) {
    const shown = await this.go(target);
    if (!shown || !this.playing) return;
    if (this.wanted !== null) this.timer = window.setTimeout(() => this.playOn((move) => move + 1), this.pause);
    else {
      this.stop();
      answer(this.caption(this.move));
    }
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.playing = playing;
    find('[data-step="play"]').setAttribute("aria-pressed", String(playing));
  }

  stop() {
    clearTimeout(this.timer);
    this.setPlaying(false);
  }

  /** Forgets the move that was wanted, and whatever is still being fetched for it. */
  reset() {
    this.stop();
    this.cancelledTo = ++this.requests;
    this.wanted = this.shown = null;
  }

  render() {
    const { slider, timeline } = this;
    const move = Math.min(this.move, timeline.last);
    slider.hidden = this.outline.element.hidden = false;
    slider.max = String(timeline.last);
    slider.value = String(move);
    slider.setAttribute("aria-valuetext", this.caption(move));
    this.outline.render(timeline.steps, move);
  }
}
