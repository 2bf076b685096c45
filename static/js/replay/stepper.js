// Moving through a game on any page: a step at a time, by the slider, or playing it through.
import { answer } from "../announcer.js";
import { find } from "../dom.js";

/** @typedef {(move: number) => number} Target where to go, from the move that was wanted before */

/**
 * What a stepper moves through: a match on the server, or the moves on a study page.
 * @typedef {object} Steps
 * @property {number} move
 * @property {number} last
 * @property {(target: Target) => boolean | Promise<boolean>} go shows a move silently, and says whether it did
 * @property {(move: number) => string} caption
 * @property {number} [extraMs] how much longer than usual the move on the board takes to play
 */

const STEP_MS = 900;

export class Stepper {
  /** @param {Steps} steps */
  constructor(steps) {
    this.steps = steps;
    this.playing = false;
    this.timer = 0;
    this.slider = /** @type {HTMLInputElement} */ (find("#scrub"));
    // A slider says its own value.
    this.slider.oninput = () => {
      const move = this.slider.valueAsNumber;
      this.stop();
      this.go(() => move);
    };
  }

  /** @param {Target} target */
  go(target) {
    return this.steps.go((move) => Math.max(0, Math.min(target(move), this.steps.last)));
  }

  /** Goes to a move, and says it. @param {Target} target */
  async jump(target) {
    this.stop();
    if (await this.go(target)) answer(this.steps.caption(this.steps.move));
  }

  /** @param {string} step as the buttons name them */
  take(step) {
    if (step === "first" || step === "last") this.jump(() => (step === "first" ? 0 : Infinity));
    else if (step !== "play") this.jump((move) => move + (step === "on" ? 1 : -1));
    else if (this.playing) this.jump((move) => move);
    else {
      this.setPlaying(true);
      this.playOn((move) => (move < this.steps.last ? move + 1 : 0));
    }
  }

  /** It goes too fast for speech, so only its end is announced. @param {Target} target */
  async playOn(target) {
    const shown = await this.go(target);
    if (!shown || !this.playing) return;
    const { move, last, extraMs = 0 } = this.steps;
    if (move < last) this.timer = window.setTimeout(() => this.playOn((move) => move + 1), STEP_MS + extraMs);
    else {
      this.stop();
      answer(this.steps.caption(move));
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

  render() {
    const { slider, steps } = this;
    find("#steps").hidden = slider.hidden = false;
    slider.max = String(steps.last);
    slider.value = String(steps.move);
    slider.setAttribute("aria-valuetext", steps.caption(steps.move));
  }
}
