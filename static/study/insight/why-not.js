// "Why not here?": the best answer to any move, as numbered stones and sentences.
import { announce } from "../../js/announcer.js";
import { el, find, redraw, setText } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { post } from "../requests.js";
import { Lookup } from "./lookup.js";

/** @import { Position } from "../position.js" */
/** @typedef {{number: number, point: string, colour: string, text: string}} Step */

export class WhyNot {
  /** @param {() => void} onChange @param {(point: string) => void} [onPlay] */
  constructor(onChange, onPlay) {
    this.onChange = onChange;
    this.card = find("#why-not");
    /** The position shown, as JSON. Blank if play cannot go on there. */
    this.position = "";
    this.point = "";
    /** @type {Lookup<{verdict: string, comparison: string | null, steps: Step[], highlight: string[][]}>} */
    this.lookup = new Lookup(
      (question) => post("/api/v1/why_not/", JSON.parse(question)),
      () => {
        onChange();
        announce([this.summary(), ...this.steps.map(({ number, text }) => `${number}. ${text}`)].join(" "));
      },
    );
    /** On the analysis board a tap plays a move, unless this is pressed. */
    this.mode = find("#ask-why");
    this.mode.addEventListener("click", () => {
      this.mode.setAttribute("aria-pressed", String(!this.takesTaps));
      this.point = "";
      onChange();
    });
    find("#why-close").addEventListener("click", () => this.leave());
    find("#why-play").addEventListener("click", () => {
      const { point } = this;
      this.leave();
      onPlay?.(point);
    });
    this.mayPlay = Boolean(onPlay);
  }

  get takesTaps() {
    return this.mode.getAttribute("aria-pressed") === "true";
  }

  get steps() {
    return this.lookup.answer?.steps ?? [];
  }

  /** A second tap on the point puts the answer away. @param {string} point */
  ask(point) {
    if (!this.position) announce(t("The game is over. Step back to try another move."));
    else this.point = point === this.point ? "" : point;
    this.onChange();
  }

  close() {
    this.point = "";
  }

  leave() {
    this.close();
    this.mode.setAttribute("aria-pressed", "false");
    this.mode.focus({ preventScroll: true });
    this.onChange();
  }

  summary() {
    const { answer, problem } = this.lookup;
    if (!this.point) return t("Tap an empty point to see the best answer to it.");
    return answer ? [answer.verdict, answer.comparison].filter(Boolean).join(" ") : problem || t("Thinking…");
  }

  /** The stones to number, if there is a question. @param {Position | null} position */
  consider(position) {
    const shown = position ? JSON.stringify(position) : "";
    if (shown !== this.position) this.close();
    this.position = shown;
    const { point, lookup } = this;
    lookup.want(point ? JSON.stringify({ ...position, at: point }) : "");
    this.card.hidden = !point && !(this.takesTaps && shown);
    setText(find("h2", this.card), point ? t("Why not {point}?", { point }) : t("Why not here?"));
    setText(find("#why-summary"), this.summary());
    redraw(find("#why-steps"), this.steps, () =>
      this.steps.map(({ number, colour, text }) => el("li", {}, el("b", { class: colour }, `${number}`), ` ${text}`)),
    );
    find("#why-play").hidden = !(this.mayPlay && lookup.answer);
    if (!point || (lookup.problem && !lookup.answer)) return null;
    return lookup.answer ? this.steps.map((step) => step.point) : [point];
  }
}
