// A component on the room page: its own web page if it has one, or else its text and a move box.
import { el, redraw } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { tone } from "../../js/sound.js";
import { PageFrame } from "./page-frame.js";
import { TextBox } from "./text-box.js";

/** @import { Action, Board, GameEvent, Host, RoomState } from "../../js/room/types.js" */

const MOVES_KEPT = 200;

/** @implements {Board} */
export default class ComponentBoard {
  /** @param {Host} host @param {RoomState} state */
  constructor(host, state) {
    this.host = host;
    this.state = state;
    /** Those made since the page opened, with null for a stretch that it missed. @type {(GameEvent | null)[]} */
    this.moves = [];
    this.listedTo = state.seq;
    this.box = new TextBox(host, (move) => this.play(move));
    const toggle = document.getElementById("as-text");
    this.frame = toggle?.dataset.page ? new PageFrame(toggle.dataset.page, host, (move) => this.play(move)) : null;
    this.element = el("div", { class: "component" }, this.frame?.element, this.box.element);
    this.record = el("div", { class: "moves said", tabindex: 0, role: "group", "aria-label": t("Moves") });
    this.asText = !this.frame;
    toggle?.addEventListener("click", () => {
      this.asText = !this.asText;
      toggle.setAttribute("aria-pressed", String(this.asText));
      host.render();
      // On a phone the switch is a screen below the board.
      this.element.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {string} move */
  play(move) {
    // Typing a move, or choosing it on the component's page, needs no second confirmation.
    if (this.host.mayAct()) this.host.pick({ type: "move", move }, t("Play"), "key");
    else this.host.wait("key");
  }

  /** @param {RoomState} state @param {Action | null} _preview @param {Action | null} _pending */
  render(state, _preview, _pending) {
    if (state.match !== this.state.match) this.moves = [];
    this.state = state;
    if (!state.past && state.seq > this.listedTo) this.list(state);
    const framed = !this.asText && typeof state.view?.text === "string";
    this.frame?.render(state, framed);
    this.box.render(state, !framed);
    /** @param {GameEvent | null} event */
    const row = (event) =>
      event
        ? el("li", {}, el("small", {}, state.seats[event.seat].name), el("span", {}, event.move ?? t("hidden")))
        : el("li", {}, "…");
    redraw(this.record, this.moves, () => [
      this.moves.length ? el("ol", {}, ...this.moves.map(row)) : el("p", {}, t("New moves appear here.")),
    ]);
  }

  /** @param {RoomState} state */
  list({ seq, events }) {
    const gap = seq > this.listedTo + 1 && this.moves.length ? [null] : [];
    this.moves = [...this.moves, ...gap, ...events.filter(({ type }) => type === "moved")].slice(-MOVES_KEPT);
    this.listedTo = seq;
  }

  recap() {
    return t("The position has changed.");
  }

  describe() {
    return this.state.view?.text ?? t("Only its players can see this game.");
  }

  /** A component lists no choices, so a typed move goes in its own box. */
  keys() {
    const type = () => {
      if (!this.asText) document.getElementById("as-text")?.click();
      this.box.input.focus();
    };
    return this.state.you === null || this.state.past ? [] : [{ keys: ["M"], label: t("Type a move"), press: type }];
  }

  /** @param {GameEvent} event */
  hear(event) {
    if (event.type !== "moved") return;
    tone({ hertz: 440, seconds: 0.08, volume: 0.12, wave: "triangle" });
    if (this.state.past) return;
    if (event.seat === this.state.you) this.box.accepted(event.move);
    this.host.render();
  }
}
