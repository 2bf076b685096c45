// Any game with no board script: its position and events as sentences, and a button for each choice.

import { button, el, redraw } from "../dom.js";
import { t } from "../i18n.js";
import { ask } from "../network/api.js";

/** @import { Action, Board, Host, RoomState } from "./types.js" */
/** @typedef {{id: string, label: string, action: Action}} Choice */

const RETRY_MS = 2000;

/** @param {string[]} sentences */
const paragraphs = (sentences) => sentences.map((text) => el("p", {}, text));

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
  }

  /** @param {RoomState} state */
  async load({ room, seq }) {
    this.asked = seq;
    try {
      const [story, choices] = await Promise.all(["story", "choices"].map((part) => ask(`rooms/${room}/${part}/`)));
      if (seq !== this.asked) return;
      [this.answered, this.choices] = [seq, choices];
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
      choices.map(({ id, label, action }) => {
        const made = button(label, "btn", () => {
          this.focused = id;
          if (usable) this.host.pick(action, t("Confirm {point}", { point: label }), "key");
        });
        made.setAttribute("aria-disabled", String(!usable));
        return made;
      }),
    );
    if (!hadFocus || this.menu.querySelector(":focus")) return;
    const again = this.menu.children[this.choices.findIndex((choice) => choice.id === this.focused)];
    /** @type {HTMLElement} */ (again ?? this.menu).focus({ preventScroll: true });
  }
}
