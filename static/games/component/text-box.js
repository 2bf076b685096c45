// A seat's state as plain text, and a box to type a move in.
import { el, setText } from "../../js/dom.js";
import { t } from "../../js/i18n.js";

/** @import { Host, RoomState } from "../../js/room/types.js" */

/** The server's limit. */
export const MAX_MOVE_LENGTH = 2000;
/** A longer text is left for the player to read at their own pace. */
const MAX_SPOKEN_LENGTH = 600;

export class TextBox {
  /** @param {Host} host @param {(move: string) => void} play */
  constructor(host, play) {
    this.host = host;
    /** Undefined until first drawn. @type {string | null | undefined} */
    this.text = undefined;
    this.output = el("samp");
    this.absence = el("p");
    this.input = el("input", {
      class: "input",
      "aria-label": t("Your move"),
      placeholder: t("Your move"),
      maxlength: MAX_MOVE_LENGTH,
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "send",
    });
    this.send = el("button", { class: "btn primary" }, t("Play"));
    this.form = el("form", { class: "inline" }, this.input, this.send);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      play(this.input.value);
    });
    const sheet = { class: "sheet", tabindex: 0, role: "group", "aria-label": t("The position") };
    this.element = el("div", { class: "text-box" }, el("div", sheet, this.output, this.absence), this.form);
  }

  /** @param {RoomState} state @param {boolean} shown */
  render(state, shown) {
    /** @type {string | null} */
    const text = state.view?.text ?? null;
    const absence = state.view ? t("Only its players can see this game.") : t("The game has not begun.");
    this.element.hidden = !shown;
    setText(this.output, text ?? "");
    setText(this.absence, text === null ? absence : "");
    this.form.hidden = state.you === null || state.status !== "playing" || Boolean(state.past);
    this.send.setAttribute("aria-disabled", String(!this.host.mayAct()));
    if (shown && !state.past && text !== null && this.text !== undefined && text !== this.text) {
      const speakable = text.trim() && text.length <= MAX_SPOKEN_LENGTH;
      // After the page has said who moved.
      queueMicrotask(() => this.host.say(speakable ? text : t("The position has changed.")));
    }
    this.text = text;
  }

  /** A refused move stays in the box, to be corrected. @param {string} move */
  accepted(move) {
    if (this.input.value === move) this.input.value = "";
  }
}
