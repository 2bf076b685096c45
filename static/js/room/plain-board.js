// Any game with no board script: its position and events as sentences, and a button for each choice.

import { button, el, redraw } from "../dom.js";
import { t } from "../i18n.js";
import { ask } from "../network/api.js";

/** @import { Action, Board, Host, RoomState } from "./types.js" */
/** @typedef {{id: string, label: string, action: Action}} Choice */

const RETRY_MS = 2000;

/** @param {string[]} sentences */
const paragraphs = (sentences) => sentences.map((text) => el("p", {}, text));

/** @param {Choice} choice */
const hasPoints = ({ action }) => Array.isArray(action.points);

/** @implements {Board} */
export default class PlainBoard {
  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.position = el("div", { class: "position" });
    this.menu = el("div", { class: "buttons", role: "group", tabindex: -1, "aria-label": t("Your choices") });
    this.element = el("div", { class: "panel pad stack plain" }, this.position, this.menu);
    this.log = el("div");
    this.record = el("div", { class: "story", tabindex: 0, role: "group", "aria-label": t("Moves") }, this.log);
    /** The seq that was last asked about, and the one that the choices belong to. */
    this.asked = this.answered = -1;
    /** @type {Choice[]} */
    this.choices = [];
    /** @type {string[]} */
    this.sentences = [];
    this.focused = "";
    /** Kept through a refusal, so that one point can be mended. @type {string | null} */
    this.typed = null;
  }

  /** @param {RoomState} state */
  async load({ room, seq }) {
    this.asked = seq;
    try {
      const [story, choices] = await Promise.all(["story", "choices"].map((part) => ask(`rooms/${room}/${part}/`)));
      if (seq !== this.asked) return;
      [this.answered, this.choices] = [seq, choices];
      if (!this.choices.some(hasPoints)) this.typed = null;
      this.sentences = story.position;
      this.log.replaceChildren(...paragraphs(story.events));
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (seq === this.asked) this.asked = -1;
    }
    this.host.render();
  }

  /** @param {RoomState} state @param {Action | null} preview @param {Action | null} pending */
  render(state, preview, pending) {
    const { past } = state;
    if (!past && state.seq !== this.asked) this.load(state);
    const sentences = past ? (past.position.length ? past.position : past.last_move) : this.sentences;
    redraw(this.position, sentences, () => paragraphs(sentences));
    const choices = past ? [] : this.choices;
    const usable = this.answered >= state.position && !pending;
    const hadFocus = this.menu.contains(document.activeElement);
    redraw(this.menu, [choices, usable, preview], () =>
      choices.map((choice) => (hasPoints(choice) ? this.pointsForm(choice, usable) : this.button(choice, usable))),
    );
    if (!hadFocus || this.menu.querySelector(":focus")) return;
    const again = this.menu.children[this.choices.findIndex((choice) => choice.id === this.focused)];
    /** @type {HTMLElement} */ (again?.querySelector("input") ?? again ?? this.menu).focus({ preventScroll: true });
  }

  /** @param {Choice} choice @param {boolean} usable */
  button({ id, label, action }, usable) {
    const made = button(label, "btn", () => {
      this.focused = id;
      if (usable) this.host.pick(action, t("Confirm {point}", { point: label }), "key");
    });
    made.setAttribute("aria-disabled", String(!usable));
    return made;
  }

  /** A listed set of points is only an example, so the player may type their own. @param {Choice} choice @param {boolean} usable */
  pointsForm({ id, action }, usable) {
    const value = this.typed ?? action.points.join(", ");
    const input = /** @type {HTMLInputElement} */ (
      el("input", { class: "input", value, maxlength: 200, spellcheck: "false" })
    );
    input.addEventListener("input", () => {
      this.typed = input.value;
    });
    const send = el("button", { class: "btn", "aria-disabled": String(!usable) }, t("Make this move"));
    const form = el("form", { class: "stack" }, el("label", {}, t("Points, such as h7, j9"), input), send);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.focused = id;
      const points = input.value.toLowerCase().match(/[^\s,;]+/g) ?? [];
      if (usable) this.host.pick({ ...action, points }, "", "key");
    });
    return form;
  }
}
