// What stands beside the board: offers, refusals and the rules' explanations.
import { announce } from "../../announcer.js";
import { button, el, find, redraw, use } from "../../dom.js";
import { t } from "../../i18n.js";
import { focusBoard } from "../../keys/focus.js";

/** @import { Session } from "../session.js" */
/** @import { Action, Offer, RoomState } from "../types.js" */

const PASSING_MS = 8000;
const PAUSES = {
  saved: t("The game is saved under Your games. It goes on when everyone agrees."),
  empty: t("The game goes on when a player comes back."),
  arbiter: t("The arbiter has stopped the clocks. Wait here until the game goes on."),
};
const SPECTATORS_PAUSES = { ...PAUSES, saved: t("The players have saved the game for later.") };

/** @param {string} kind @param {string | null} title @param {string} text */
const note = (kind, title, text) =>
  el("div", { class: `note ${kind}` }, title && el("h2", {}, use("info"), title), el("p", {}, text));

export class Notes {
  /** @param {Session} session @param {() => RoomState} shown what is on the board @param {() => void} onChange */
  constructor(session, shown, onChange) {
    this.session = session;
    this.shown = shown;
    this.onChange = onChange;
    this.passing = "";
    this.timer = 0;
    this.trouble = "";
    /** @type {string | null} */
    this.obstacle = null;
  }

  /** Shows and speaks a remark, until the next move or for a few seconds. @param {string} text */
  pass(text) {
    clearTimeout(this.timer);
    this.passing = text;
    if (!text) return;
    this.timer = window.setTimeout(() => {
      this.passing = "";
      this.onChange();
    }, PASSING_MS);
    announce(text, "game");
    this.onChange();
  }

  currentTrouble() {
    const { connection, state } = this.session;
    if (connection === "ended") return t("You were disconnected. Reload the page.");
    if (connection === "lost") return t("Connection lost. Reconnecting…");
    if (this.session.outage) return t("The site cannot store moves just now. The clocks stand still until it can.");
    return state.faulted && !state.result ? t("This game hit a fault. Play on, or abort it with no result.") : "";
  }

  /** @param {string} label @param {Action} action */
  requestButton(label, action) {
    const made = button(label, "btn", () => this.session.request(action));
    // So that the tap guard can tell one offer's Accept from the next one's.
    made.dataset.key = JSON.stringify(action);
    return made;
  }

  /** @param {Offer} offer */
  offerNote(offer) {
    const { you } = this.session.state;
    /** @param {string} label @param {string} type */
    const answer = (label, type) => this.requestButton(label, { type, offer: offer.id });
    const mine = offer.seat === you;
    const shown = note("asks", null, mine ? t("Waiting for an answer…") : offer.text);
    if (mine) shown.append(el("div", { class: "buttons" }, answer(t("Withdraw"), "decline_offer")));
    else if (you !== null && offer.awaiting.includes(you)) {
      shown.append(
        el("div", { class: "buttons" }, answer(t("Accept"), "accept_offer"), answer(t("Decline"), "decline_offer")),
      );
    }
    return shown;
  }

  /** For the host of a game that may be stuck on someone who has gone. @param {number} seat */
  absenceNote(seat) {
    const shown = note("asks", null, t("{player} is away.", { player: this.session.state.seats[seat].name ?? "" }));
    const replace = this.requestButton(t("Replace with a bot"), { type: "clear_seat", seat });
    shown.append(el("div", { class: "buttons" }, replace));
    return shown;
  }

  /** Those whom no countdown will replace. */
  replaceable() {
    const { seats, can, status, you } = this.session.state;
    if (status !== "playing" || !can.includes("clear_seat")) return [];
    return seats.flatMap((seat, n) => (seat.replaceable && n !== you ? n : []));
  }

  render() {
    const absent = this.replaceable();
    const { offers, view, you, result, paused, obstacle } = this.session.state;
    const trouble = this.currentTrouble();
    if (trouble !== this.trouble) announce(trouble || (result ? "" : t("Connected again.")));
    this.trouble = trouble;
    if (obstacle !== this.obstacle) announce(obstacle);
    this.obstacle = obstacle;
    const reasons = you === null ? SPECTATORS_PAUSES : PAUSES;
    const pause = paused && { title: t("Paused"), text: reasons[paused] };
    const { past } = this.shown();
    const explanation = past ? { title: null, text: past.caption } : result ? null : pause || view?.note;
    const hadFocus = find("#notes").contains(document.activeElement);
    redraw(find("#notes"), [trouble, obstacle, this.passing, offers, explanation, you, absent], () => [
      trouble && note("bad", null, trouble),
      obstacle && note("", null, obstacle),
      ...offers.map((offer) => this.offerNote(offer)),
      ...absent.map((seat) => this.absenceNote(seat)),
      this.passing && note("", null, this.passing),
      explanation && note("", explanation.title, explanation.text),
    ]);
    if (hadFocus && !find("#notes").contains(document.activeElement)) focusBoard();
  }
}
