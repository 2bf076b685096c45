// A Caro board, cropped to its stones, with a numbered line of play and the note that tells it.
// It knows no API. Its page needs games/caro/board.css and puzzles/noted-board.css.
//
//   const board = new NotedBoard(stage, note, { onMove: (point) => …, onChange: () => … });
//   board.open(15, ["h8", "i9"]);            // a new position
//   board.show({ moves, playable: true });   // the same one, further on
//   board.tell({ heading: "Not j8", tone: "bad", steps });
//
// A tap may only choose a point. `board.chosen` is then set, and `board.confirm()` plays it.
import { Grid, ink } from "../games/caro/grid.js";
import { sideName, sideOf } from "../games/caro/sides.js";
import { announce, answer } from "../js/announcer.js";
import { el } from "../js/dom.js";
import { t } from "../js/i18n.js";
import { needsConfirming } from "../js/preferences.js";
import { knock } from "../js/sound.js";
import { cropFor } from "./crop.js";

/** @typedef {{number: number, point: string, colour: string, text: string}} Step */

/**
 * @typedef {object} Scene
 * @property {string[]} moves the whole game so far
 * @property {boolean} [playable]
 * @property {string} [pending] a move that is being sent
 * @property {Step[]} [steps] drawn as numbered stones
 * @property {string[][]} [highlight] the two ends of each line to look at
 * @property {string} [hint] an empty point to ring
 */

/**
 * @typedef {object} Note
 * @property {string} heading
 * @property {"plain" | "good" | "bad"} [tone]
 * @property {Step[]} [steps] listed with their numbers
 * @property {string | null} [text]
 */

/**
 * @typedef {object} Listeners
 * @property {(point: string) => void} onMove
 * @property {() => void} [onChange] `chosen` has changed
 * @property {() => void} [onIdlePick] a point was picked while the board is not playable
 */

/** @param {Step} step */
const sideOfStep = (step) => (step.colour === "black" ? "x" : "o");

export class NotedBoard {
  /** @param {HTMLElement} stage @param {HTMLElement} note @param {Listeners} listeners */
  constructor(stage, note, listeners) {
    this.stage = stage;
    this.note = note;
    this.listeners = listeners;
    this.size = 15;
    this.whole = false;
    /** @type {Scene} */
    this.scene = { moves: [] };
    /** @type {string | null} */
    this.chosen = null;
    /** @type {import("./crop.js").Crop | null} */
    this.crop = null;
    /** Replaced whenever the crop changes. */
    this.grid = new Grid(1, () => {});
  }

  /** @param {number} size @param {string[]} moves */
  open(size, moves) {
    this.size = size;
    this.crop = null;
    this.show({ moves, playable: true });
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    this.chosen = null;
    this.draw();
  }

  /** @param {boolean} whole */
  showWhole(whole) {
    this.whole = whole;
    this.crop = null;
    this.draw();
  }

  /** Writes the note, and says it. @param {Note} note @param {boolean} [aloud] */
  tell({ heading, tone = "plain", steps = [], text }, aloud = true) {
    /** @param {Step} step */
    const item = (step) =>
      el("li", {}, el("i", { class: `step ${sideOfStep(step)}` }, `${step.number}`), el("span", {}, step.text));
    this.note.dataset.tone = tone;
    this.note.replaceChildren(el("h2", {}, heading));
    if (steps.length) this.note.append(el("ol", {}, ...steps.map(item)));
    if (text) this.note.append(el("p", {}, text));
    const sentences = [/[.!?]$/.test(heading) ? heading : `${heading}.`, ...steps.map((step) => step.text), text];
    if (aloud) announce(sentences.filter(Boolean).join(" "), "game");
  }

  confirm() {
    if (this.chosen) this.play(this.chosen);
  }

  focus() {
    this.grid.points.moveCursor(this.grid.points.cursor)?.focus({ preventScroll: true });
  }

  /** Each side's stones, in words. */
  describe() {
    /** @param {string} side */
    const stones = (side) => {
      const points = this.scene.moves.filter((_, index) => sideOf(index) === side);
      points.sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
      return `${sideName(side)}: ${points.join(", ") || t("nothing")}.`;
    };
    return `${stones("x")} ${stones("o")}`;
  }

  /** @param {string} point @param {string} pointer */
  pick(point, pointer) {
    if (!this.scene.playable) this.listeners.onIdlePick?.();
    else if (this.scene.moves.includes(point)) answer(t("{point} is taken.", { point }));
    else if (point === this.chosen || !needsConfirming(pointer)) this.play(point);
    else {
      this.chosen = point;
      this.draw();
      answer(t("Confirm {point}", { point }));
      this.listeners.onChange?.();
    }
  }

  /** @param {string} point */
  play(point) {
    this.chosen = null;
    knock(...this.grid.points.bearing(point));
    this.listeners.onMove(point);
  }

  fit() {
    const { moves, steps = [], hint, playable } = this.scene;
    const marks = [...moves, ...steps.map((step) => step.point), ...(hint ? [hint] : [])];
    // The move that ends it all needs no room around it, and so does not shift the board.
    const roomy = playable || !this.crop ? moves : [];
    const crop = cropFor(this.size, this.whole ? [] : roomy, this.whole ? [] : marks, this.crop);
    if (crop === this.crop) return;
    const [{ cursor }, focused] = [this.grid.points, this.stage.contains(document.activeElement)];
    this.grid = new Grid(crop.side, (point, pointer) => this.pick(point, pointer), [crop.left, crop.bottom]);
    const { element, points } = this.grid;
    // Where the board really ends matters, since a row needs room.
    const far = this.size - crop.side;
    const ends = { left: !crop.left, right: crop.left === far, bottom: !crop.bottom, top: crop.bottom === far };
    for (const [edge, isEnd] of Object.entries(ends)) element.classList.toggle(`ends-${edge}`, isEnd && far > 0);
    element.classList.add("noted");
    element.classList.toggle("cropped", far > 0);
    element.classList.toggle("dense", crop.side > 12);
    this.stage.replaceChildren(element);
    if (this.crop && points.buttons.has(cursor)) points.moveCursor(cursor);
    this.crop = crop;
    if (focused) this.focus();
  }

  draw() {
    this.fit();
    const { points, element } = this.grid;
    for (const point of points.names) this.drawPoint(point);
    element.classList.toggle("playable", Boolean(this.scene.playable));
    points.light(this.chosen ?? undefined);
    /** @param {string} point */
    const centre = (point) => points.place(point).map((at) => at + 0.5);
    const strokes = (this.scene.highlight ?? []).map(([from, to]) => `M${centre(from)}L${centre(to)}`);
    this.grid.highlight.setAttribute("d", strokes.join(""));
  }

  /** @param {string} point */
  drawPoint(point) {
    const { moves, pending, steps = [], hint } = this.scene;
    const { points } = this.grid;
    const [index, step] = [moves.indexOf(point), steps.find((each) => each.point === point)];
    if (index >= 0) {
      this.grid.drawStone(point, sideOf(index), index, { last: index === moves.length - 1 && !steps.length });
    } else if (step) {
      const [side, { number }] = [sideOfStep(step), step];
      const label = t("{side}, number {number} of the line", { side: sideName(side), number });
      points.draw(point, `numbered numbered-${side}`, label, () => el("i", {}, `${number}`));
    } else if (point === pending || point === this.chosen) {
      const [side, sent] = [sideOf(moves.length), point === pending];
      const label = sent ? t("being sent") : t("chosen");
      points.draw(point, `${side} ${sent ? "pending" : "preview"}`, label, () => ink(side, moves.length));
    } else if (point === hint) points.draw(point, "ringed", t("empty, the hint"));
    else this.grid.drawVacant(point, false);
  }
}
