// A card for each seat: who, which side, the clock, and what they are doing.
import { announce } from "../../announcer.js";
import { el, find, redraw, setText } from "../../dom.js";
import { t } from "../../i18n.js";
import { chime } from "../../sound.js";
import { portrait } from "../portrait.js";
import { isCorrespondence } from "./correspondence.js";

/** @import { Board, RoomState, ShownRoom } from "../types.js" */

const LOW_SECONDS = 10;
const HOUR = 3600;
/** A reload takes a moment, and is not worth alarming the opponent for. */
const AWAY_AFTER_MS = 2000;

/** @param {number} seconds */
function clockText(seconds) {
  if (seconds < LOW_SECONDS) return `0:0${(Math.floor(seconds * 10) / 10).toFixed(1)}`;
  const whole = Math.floor(seconds);
  const [hours, minutes, rest] = [Math.floor(whole / HOUR), Math.floor(whole / 60) % 60, whole % 60];
  if (hours >= 24) return t("{days}d {hours}h", { days: Math.floor(hours / 24), hours: hours % 24 });
  /** @param {number} part */
  const two = (part) => String(part).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(rest)}` : `${minutes}:${two(rest)}`;
}

/** @param {number} score */
const scoreText = (score) => (score % 1 ? `${Math.floor(score) || ""}½` : String(score));

/** @param {number} change */
const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/** Each player's new rating, or "" if the match changed none. @param {RoomState} state */
export const ratingChanges = ({ seats }) =>
  seats
    .flatMap(({ name, rating, rating_change: change }) =>
      change === null ? [] : `${name} ${rating} (${signed(change)})`,
    )
    .join(",\n");

class Card {
  /** @param {number} seat @param {ShownRoom} session @param {Board} board */
  constructor(seat, session, board) {
    this.seat = seat;
    this.session = session;
    this.board = board;
    this.portrait = el("span", { class: "side" });
    this.who = el("span", { class: "grow" });
    this.side = el("span", { class: "side" });
    this.clock = el("span", { class: "clock", role: "timer", "aria-live": "off" });
    this.status = el("span", { class: "status" });
    const time = el("div", { class: "time" }, this.clock, this.status);
    this.element = el("div", { class: "panel player", "data-seat": seat }, this.portrait, this.who, this.side, time);
    /** @type {number | null} */
    this.awaySince = null;
    this.toldAway = this.wasExpected = this.warned = false;
  }

  render() {
    const { state } = this.session;
    const { name, avatar, face, user, role, score, rating, rating_change: change, away } = state.seats[this.seat];
    const shown = state.seats[this.seat].provisional ? `${rating}?` : String(rating);
    const mine = this.seat === state.you;
    const scored = state.seats.some((seat) => seat.score > 0);
    redraw(this.portrait, [avatar, face], () => [portrait(avatar, face)]);
    redraw(this.who, [name, role, mine, scored && score, shown, change], () => [
      el("b", {}, user ? el("a", { href: `/players/${user}/`, target: "_blank" }, name) : (name ?? t("Empty seat"))),
      el(
        "small",
        { class: "facts" },
        rating !== null && el("span", { class: `rating ${scored ? "desktop-only" : ""}` }, shown),
        change !== null && el("b", { class: `desktop-only ${change < 0 ? "down" : "up"}` }, signed(change)),
        scored &&
          el(
            "span",
            {},
            el("span", { class: "desktop-only" }, `${t("Score")} `),
            el("b", { class: "score" }, scoreText(score)),
          ),
        role && el("span", {}, role),
        mine && el("span", { class: "desktop-only" }, t("you")),
      ),
    ]);
    const mark = this.board.mark?.(this.seat);
    redraw(this.side, mark?.outerHTML ?? "", () => [mark]);
    this.element.hidden = name === null && state.status !== "waiting";
    this.element.classList.toggle("active", this.session.takesTurns && state.to_act.includes(this.seat));
    this.awaySince = away && !mine && !isCorrespondence(state) ? (this.awaySince ?? performance.now()) : null;
    this.clock.hidden = !state.clocks.length;
    this.tick();
  }

  tick() {
    const { state } = this.session;
    const [text, kind] = this.doing();
    // A phone cuts a character's name short, and with it the word that marks the computer.
    const marksComputer = !text && state.seats[this.seat].face;
    setText(this.status, marksComputer ? t("Computer") : text);
    this.status.className = `status ${marksComputer ? "computer" : kind}`;
    this.tellAbsence(kind === "away");
    if (!state.clocks.length) return;
    const left = this.session.secondsLeft(this.seat);
    const low = left < LOW_SECONDS && state.clocks[this.seat].running && !this.session.isReplay;
    setText(this.clock, clockText(left));
    this.clock.classList.toggle("low", low);
    this.clock.classList.toggle("long", left >= HOUR || isCorrespondence(state));
    if (low && !this.warned && this.seat === state.you) {
      chime("hurry");
      announce(t("Less than ten seconds left."), "game");
    }
    this.warned = low || (this.warned && left < LOW_SECONDS);
  }

  /** @returns {[string, string]} */
  doing() {
    const { state } = this.session;
    const { user, bot } = state.seats[this.seat];
    if (user && bot) return [t("Bot playing"), ""];
    if (this.awaySince !== null && performance.now() - this.awaySince > AWAY_AFTER_MS) {
      const left = this.session.secondsToForfeit(this.seat);
      return [left === null ? t("Away") : t("Away {seconds} s", { seconds: Math.ceil(left) }), "away"];
    }
    if (state.result) return [state.result.winners.includes(this.seat) ? t("Winner") : "", ""];
    const { takesTurns, isReplay } = this.session;
    if (!takesTurns || isReplay || !state.to_act.includes(this.seat))
      return [this.board.lastDeed?.(this.seat) ?? "", ""];
    return this.seat === state.you ? [t("Your turn"), "turn"] : [t("Thinking"), ""];
  }

  /** @param {boolean} away */
  tellAbsence(away) {
    if (away === this.toldAway) return;
    this.toldAway = away;
    const { name, bot, expected } = this.session.state.seats[this.seat];
    const player = name ?? "";
    if (!away) {
      // The room's own events tell of a first arrival, and of a bot that has taken the seat.
      if (name !== null && !bot && !this.wasExpected) announce(t("{player} is back.", { player }));
      return;
    }
    this.wasExpected = expected;
    const left = this.session.secondsToForfeit(this.seat);
    if (left === null) announce(t("{player} is away.", { player }));
    else if (expected) announce(t("{player} has {seconds} seconds to come.", { player, seconds: Math.ceil(left) }));
    else announce(t("{player} is away, and has {seconds} seconds to come back.", { player, seconds: Math.ceil(left) }));
  }
}

export class Players {
  /** @param {ShownRoom} session @param {Board} board */
  constructor(session, board) {
    this.session = session;
    this.cards = session.state.seats.map((_, seat) => new Card(seat, session, board));
    setInterval(() => {
      for (const card of this.cards) card.tick();
    }, 100);
  }

  render() {
    const { seats, status } = this.session.state;
    find("#main").classList.toggle("many", seats.filter((seat) => seat.name !== null).length > 2);
    find("#others").hidden = find("#mine").hidden = status === "waiting" && seats.length > 2;
    const near =
      this.session.state.you ??
      Math.max(
        0,
        seats.findIndex((seat) => seat.name !== null),
      );
    redraw(find("#others"), near, () => this.cards.filter((card) => card.seat !== near).map((card) => card.element));
    redraw(find("#mine"), near, () => [this.cards[near].element]);
    for (const card of this.cards) card.render();
  }
}
