// Pig on the room page: the die, the points at stake, and everyone's score.
import { button, el, redraw, setText } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { die } from "./die.js";
import { Scores } from "./scores.js";
import { bust, coins, gain, rattle } from "./sounds.js";
import { TurnList } from "./turn-list.js";

/** @import { Action, Board, Button, GameEvent, Host, RoomState } from "../../js/room/types.js" */
/** @import { Turn } from "./turn-list.js" */

/**
 * @typedef {object} View
 * @property {number} target_score
 * @property {number} dice_sides
 * @property {number[]} players
 * @property {number[]} contenders
 * @property {number[]} teams
 * @property {number[]} scores
 * @property {number} round
 * @property {number} turn
 * @property {number[]} rolls
 * @property {number} points
 * @property {boolean} may_bank
 * @property {Turn[]} recent
 */

/** As long as the animation in board.css. The second half of a double tap falls inside it. */
const TUMBLE_MS = 360;
const ROLLS_SHOWN = 14;

/** @param {number[]} rolls */
const sum = (rolls) => rolls.reduce((total, face) => total + face, 0);

/** @implements {Board} */
export default class PigBoard {
  /** @param {Host} host @param {RoomState} state */
  constructor(host, state) {
    this.host = host;
    /** @type {View | null} */
    this.view = state.view;
    this.tumbling = 0;
    this.heading = el("h2");
    this.cup = button("", "cup", () => this.tumbling || this.play("roll"));
    this.cup.setAttribute("aria-label", t("Roll the die"));
    this.stake = el("strong");
    this.caption = el("small");
    this.rolls = el("div", { class: "rolls", role: "img" });
    this.scores = new Scores();
    this.list = new TurnList();
    this.legend = el("small", { class: "keys" }, t("Keys: R rolls, B banks."));
    const tally = el("div", { class: "stake" }, this.stake, this.caption);
    this.tray = el("div", { class: "tray" }, this.heading, this.cup, tally, this.rolls, this.legend);
    this.element = el("div", { class: "pig" }, this.tray, this.scores.element);
    this.record = this.list.element;
  }

  keys() {
    return [
      { keys: ["R"], label: t("Roll"), press: () => this.play("roll") },
      { keys: ["B"], label: t("Bank"), press: () => this.play("bank") },
    ];
  }

  /** @param {string} type */
  play(type) {
    if (!this.host.mayAct()) this.host.wait("key");
    else if (type === "bank" && !this.view?.may_bank) this.host.explain(t("You cannot bank yet."));
    // A button as large as these needs no preview, on a touch screen any more than from a key.
    else this.host.pick({ type }, type === "roll" ? t("Confirm the roll") : t("Confirm banking"), "key");
  }

  /** @param {RoomState} state @param {Action | null} _preview @param {Action | null} pending */
  render(state, _preview, pending) {
    /** @type {View | null} */
    const view = state.view;
    const names = state.seats.map((seat) => seat.name ?? "");
    this.view = view;
    // The turn that has just ended stays on the table until the next die is thrown.
    const ended = view && !view.rolls.length ? view.recent[view.recent.length - 1] : undefined;
    const rolls = ended?.rolls ?? view?.rolls ?? [];
    const sides = state.options.dice_sides;
    const face = rolls[rolls.length - 1] ?? 0;
    redraw(this.cup, face, () => [die(face, sides)]);
    redraw(this.rolls, rolls, () => rolls.slice(-ROLLS_SHOWN).map((each) => die(each, sides)));
    this.rolls.setAttribute("aria-label", t("Rolls: {rolls}", { rolls: rolls.join(", ") || "0" }));
    this.cup.setAttribute("aria-disabled", String(!this.host.mayAct() || Boolean(this.tumbling)));
    this.legend.hidden = state.you === null || Boolean(state.past) || state.status === "finished";
    const modes = {
      shaking: pending?.type === "roll",
      tumbling: this.tumbling,
      busted: ended && !ended.banked,
      saved: ended?.banked,
    };
    for (const [name, on] of Object.entries(modes)) this.tray.classList.toggle(name, Boolean(on));
    this.drawStake(ended, names);
    const round = view?.round ?? 1;
    const tied = view && view.contenders.length < view.players.length;
    setText(this.heading, tied ? t("Round {round} · tie-break", { round }) : t("Round {round}", { round }));
    if (view) this.scores.render(state, view);
    this.list.render(view?.recent ?? [], names);
  }

  /** @param {Turn | undefined} ended @param {string[]} names */
  drawStake(ended, names) {
    if (!ended) {
      setText(this.stake, String(this.view?.points ?? 0));
      setText(this.caption, t("this turn"));
      return;
    }
    const player = names[ended.seat];
    const lost = sum(ended.rolls) - 1;
    setText(this.stake, ended.banked ? `+${ended.banked}` : "0");
    setText(this.caption, ended.banked ? t("{player} banked", { player }) : this.bustWords(player, lost));
  }

  /** @param {string} player @param {number} lost */
  bustWords(player, lost) {
    return lost ? t("{player} lost {lost}", { player, lost }) : t("{player} rolled a 1", { player });
  }

  /** Both buttons always stand, so that neither moves under a finger. @returns {Button[]} */
  buttons() {
    const { view, tumbling } = this;
    const bank = view?.points ? t("Bank {points}", { points: view.points }) : t("Bank");
    return [
      { label: t("Roll"), primary: true, press: tumbling ? undefined : () => this.play("roll") },
      { label: bank, press: tumbling || !view?.may_bank ? undefined : () => this.play("bank") },
    ];
  }

  /** @param {number} seat */
  lastDeed(seat) {
    const turn = this.view?.recent.filter((each) => each.seat === seat).pop();
    if (!turn) return "";
    return turn.banked ? t("Banked {points}", { points: turn.banked }) : t("Rolled a 1");
  }

  recap() {
    const { view } = this;
    if (!view) return "";
    const scores = view.players.map((seat) => view.scores[seat]).join(", ");
    return t("The scores are {scores}, with {points} this turn.", { scores, points: view.points });
  }

  /** @param {GameEvent} event */
  hear(event) {
    if (event.type === "banked") coins();
    if (event.type !== "rolled" && event.type !== "busted") return;
    const landing = TUMBLE_MS / 1000;
    rattle(landing);
    if (event.type === "rolled") gain(event.points, landing);
    else bust(landing);
    this.tumble();
  }

  tumble() {
    clearTimeout(this.tumbling);
    this.tumbling = window.setTimeout(() => {
      this.tumbling = 0;
      this.host.render();
    }, TUMBLE_MS);
    this.host.render();
    // A roll that follows another at once starts the animation afresh.
    for (const animation of this.tray.getAnimations({ subtree: true })) animation.currentTime = 0;
  }
}
