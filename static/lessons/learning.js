// One person's way through the steps of a lesson.
import { announce, answer } from "../js/announcer.js";
import { t } from "../js/i18n.js";
import { reasonOf } from "../js/network/api.js";
import { chime, knock } from "../js/sound.js";
import { LessonBoard } from "./board.js";

/** @import { Scene, Step as Told } from "../puzzles/noted-board.js" */

/**
 * @typedef {object} Step
 * @property {string} rule
 * @property {string[]} moves
 * @property {string[][]} look
 * @property {string} teach
 * @property {string} task
 * @property {boolean} picks_side
 * @property {string[]} answers
 * @property {string} tip
 * @property {string} praise
 */

/**
 * @typedef {object} Verdict
 * @property {"right" | "going" | "wrong"} status
 * @property {string | null} text
 * @property {string[]} placed
 * @property {Told[]} steps
 * @property {string[][]} highlight
 * @property {string | null} forbidden
 * @property {string | null} hint
 */

/** @typedef {{id: string, size: number, steps: Step[]}} Lesson */
/** @typedef {"playing" | "waiting" | "wrong" | "right" | "finished"} Phase */

/** @param {(string | null | false)[]} sentences */
const joined = (...sentences) => sentences.filter(Boolean).join(" ");

export class Learning {
  /**
   * @param {HTMLElement} stage @param {HTMLElement} note @param {Lesson} lesson
   * @param {(step: number, answers: string[]) => Promise<Verdict>} judge @param {() => void} onChange
   */
  constructor(stage, note, lesson, judge, onChange) {
    this.lesson = lesson;
    this.judge = judge;
    this.onChange = onChange;
    this.board = new LessonBoard(stage, note, {
      onMove: (point) => this.play(point),
      onChange,
      onIdlePick: () => this.idlePick(),
    });
    /** From 1. */
    this.number = 1;
    /** @type {Phase} */
    this.phase = "playing";
    /** The learner's answers that stand. @type {string[]} */
    this.answers = [];
    /** Every stone on the board. @type {string[]} */
    this.moves = [];
    /** A right answer, for the second hint. @type {string | undefined} */
    this.best = undefined;
    this.tipGiven = false;
  }

  get step() {
    return this.lesson.steps[this.number - 1];
  }

  get where() {
    const [number, count] = [this.number, this.lesson.steps.length];
    return `${t("Step {number} of {count}", { number, count })} · ${this.step.rule}`;
  }

  /** The teaching, the stones and the task, to be heard. */
  get brief() {
    const { look, teach, task } = this.step;
    const lines = look.map(([first, last]) => t("Look at the row from {first} to {last}.", { first, last }));
    return joined(`${this.where}.`, teach, this.moves.length > 0 && this.board.describe(), ...lines, task);
  }

  /** Leaves the saying to the caller. @param {number} number */
  open(number) {
    this.number = number;
    this.answers = [];
    this.moves = [...this.step.moves];
    this.best = this.step.answers[0];
    this.tipGiven = false;
    this.board.open(this.lesson.size, this.moves);
    this.ask(this.step.teach);
  }

  /** @param {Phase} phase @param {Partial<Scene>} [scene] @param {string | null} [forbidden] */
  enter(phase, scene = {}, forbidden = null) {
    this.phase = phase;
    this.board.forbidden = forbidden;
    this.board.show({ moves: this.moves, playable: phase === "playing" && !this.step.picks_side, ...scene });
    this.onChange();
  }

  /** Waits for an answer. @param {string} text shown above the task @param {string} [hint] */
  ask(text, hint) {
    this.board.tell({ heading: this.step.task, text }, false);
    this.enter("playing", { highlight: this.answers.length ? [] : this.step.look, hint });
  }

  /** @param {string} text @param {string} [hint] */
  askAloud(text, hint) {
    this.ask(text, hint);
    announce(text, "game");
  }

  /** @param {string} given a point, or a colour */
  async play(given) {
    if (this.phase !== "playing") return;
    this.enter("waiting", { pending: given });
    let verdict;
    try {
      verdict = await this.judge(this.number, [...this.answers, given]);
    } catch (error) {
      this.askAloud(reasonOf(error));
      return;
    }
    this.moves.push(...verdict.placed);
    if (verdict.status === "wrong") this.correct(verdict);
    else if (verdict.status === "right") this.praise(verdict, given);
    else {
      this.answers.push(given);
      this.best = verdict.hint ?? undefined;
      this.askAloud(joined(...verdict.steps.map((step) => step.text), verdict.text));
      if (verdict.placed[1]) knock(...this.board.grid.points.bearing(verdict.placed[1]));
    }
  }

  /** A line of play is told stone by stone, and leaves no room for the tip. @param {Verdict} verdict */
  correct({ text, steps, highlight, forbidden }) {
    const isLine = steps.length > 1;
    const tip = !isLine && !this.answers.length && this.step.tip;
    this.tipGiven ||= Boolean(tip);
    this.board.tell({ heading: t("Not quite"), tone: "bad", steps: isLine ? steps : [], text: joined(text, tip) });
    this.enter("wrong", { steps, highlight }, forbidden);
  }

  /** @param {Verdict} verdict @param {string} given */
  praise({ highlight, forbidden }, given) {
    const isLast = this.number === this.lesson.steps.length;
    const others = this.answers.length ? [] : this.step.answers.filter((point) => point !== given);
    const also = others.length > 0 && t("Also right: {points}.", { points: others.join(", ") });
    const heading = isLast ? t("Right! Lesson finished") : t("Right!");
    this.board.tell({ heading, tone: "good", text: joined(this.step.praise, also) });
    this.enter(isLast ? "finished" : "right", { highlight }, forbidden);
    if (!isLast) return;
    chime("win");
    document.dispatchEvent(new CustomEvent("lesson-finished"));
  }

  /** Takes back the wrong answer, and keeps those before it. */
  retry() {
    if (this.phase !== "wrong") return;
    this.ask(this.step.teach);
    answer(this.step.task);
  }

  idlePick() {
    if (this.phase === "playing") answer(this.step.task);
    else this.retry();
  }

  advance() {
    if (this.phase !== "right") return;
    this.open(this.number + 1);
    announce(this.brief, "game");
  }

  /** First what to look for, and then the move. */
  hint() {
    if (this.phase !== "playing" && this.phase !== "wrong") return;
    const point = this.step.picks_side ? undefined : this.best;
    if (point && (this.tipGiven || this.answers.length)) this.askAloud(t("Try {point}.", { point }), point);
    else this.askAloud(this.step.tip);
    this.tipGiven = true;
  }
}
