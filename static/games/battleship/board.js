// Battleship on the room page: one sea to act on, and the other beside it.
import { el } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { lineKeys } from "../../js/keys/point-lines.js";
import { inWords } from "./report.js";
import { Sea } from "./sea.js";
import { Shipyard } from "./shipyard.js";
import { outcomeName, ShotList } from "./shot-list.js";
import { moored, shot as soundShot } from "./sounds.js";

/** @import { Action, Board, Button, Command, GameEvent, Host, RoomState } from "../../js/room/types.js" */
/** @import { Scene, Shot, ShownShip } from "./sea.js" */

/**
 * @typedef {object} View
 * @property {"waiting" | "deploy" | "fire" | "over"} phase
 * @property {number[]} lengths
 * @property {boolean} no_touching
 * @property {boolean[]} ready
 * @property {ShownShip[][]} fleets by owner, the ships that this viewer may see
 * @property {Shot[]} shots
 */

/** @type {View} */
const BLANK = {
  phase: "waiting",
  lengths: [5, 4, 3, 3, 2],
  no_touching: false,
  ready: [],
  fleets: [[], []],
  shots: [],
};

/** @implements {Board} */
export default class BattleshipBoard {
  /** @param {Host} host @param {RoomState} state */
  constructor(host, state) {
    this.host = host;
    this.state = state;
    /** @type {View} */
    this.view = state.view ?? BLANK;
    /** @type {Shot | undefined} */
    this.fresh = undefined;
    /** @type {Shipyard | null} */
    this.shipyard = null;
    /** The large sea stays one element whoever's it is, so that the focus stays on it. */
    this.front = new Sea((point, pointer) => this.pick(point, pointer));
    this.back = new Sea((_, pointer) => this.pickBack(pointer));
    this.list = new ShotList();
    this.element = el("div", { class: "seas" }, this.front.element, this.back.element);
    this.record = this.list.element;
    this.listen();
  }

  /** The shipyard, while the fleet can be changed. */
  get arranging() {
    return this.host.mayAct() ? this.shipyard : null;
  }

  /** Whose sea is in front: one's own until the battle begins, and then the enemy's. */
  get frontSeat() {
    const { you } = this.state;
    if (you === null) return 0;
    return this.view.ready.length && this.view.ready.every(Boolean) ? 1 - you : you;
  }

  listen() {
    const grid = this.front.points.element;
    grid.addEventListener("pointerdown", (event) => {
      const { point } = /** @type {HTMLElement} */ (event.target).dataset;
      if (point && event.isPrimary && event.button === 0) this.arranging?.press(point);
    });
    document.addEventListener("pointermove", (event) => {
      if (event.isPrimary) this.arranging?.pull(this.front.placeUnder(event));
    });
    document.addEventListener("pointerup", () => this.arranging?.release());
    document.addEventListener("pointercancel", () => this.shipyard?.drag && this.shipyard.letGo());
    grid.addEventListener("keydown", (event) => event.key === "Escape" && this.arranging?.letGo());
  }

  /** @param {string} point @param {string} pointer */
  pick(point, pointer) {
    const tried = this.view.shots.some((shot) => shot.seat === this.state.you && shot.at === point);
    if (!this.host.mayAct()) this.host.wait(pointer);
    else if (this.shipyard) this.shipyard.pick(point, pointer);
    else if (tried) this.host.say(t("You have already fired at {point}.", { point }));
    else this.host.pick({ type: "fire", at: point }, t("Confirm {point}", { point }), pointer);
  }

  /** @param {string} pointer */
  pickBack(pointer) {
    if (this.host.mayAct() && !this.shipyard) this.host.say(t("This is your own fleet."));
    else this.host.wait(pointer);
  }

  /** @param {RoomState} state */
  adopt(state) {
    /** @type {View} */
    const view = state.view ?? BLANK;
    const { shots } = view;
    if (shots.length !== this.view.shots.length)
      this.fresh = shots.length > this.view.shots.length ? shots[shots.length - 1] : undefined;
    const { you } = state;
    if (state.match !== this.state.match) this.shipyard = null;
    if (you === null || state.status !== "playing" || view.ready[you]) this.shipyard = null;
    else this.shipyard ??= new Shipyard(this.host, view.fleets[you], view.no_touching);
    this.shipyard?.resume();
    this.state = state;
    this.view = view;
  }

  /** @param {RoomState} state @param {Action | null} preview @param {Action | null} pending */
  render(state, preview, pending) {
    this.adopt(state);
    const { frontSeat, view } = this;
    const at = pending?.at ?? preview?.at;
    this.front.render({ ...this.scene(frontSeat), aim: at && { at, sent: Boolean(pending) } });
    this.back.render(this.scene(1 - frontSeat));
    const modes = {
      watching: state.you === null,
      over: state.status === "finished",
      harbour: state.you === frontSeat && state.status !== "finished",
      arranging: this.arranging,
      playable: this.host.mayAct() && view.phase === "fire",
    };
    for (const [name, on] of Object.entries(modes)) this.element.classList.toggle(name, Boolean(on));
    const names = state.seats.map((seat) => seat.name ?? "");
    this.list.render(view.shots, names);
  }

  /** @param {number} owner @returns {Scene} */
  scene(owner) {
    const { view, state, fresh } = this;
    const mine = owner === state.you;
    /** @type {ShownShip[]} */
    const ships = (mine && this.shipyard?.shown()) || view.fleets[owner];
    const count = view.lengths.length - ships.filter((ship) => ship.sunk).length;
    const statuses = { waiting: "", deploy: view.ready[owner] ? t("Ready") : t("Placing ships…") };
    const watched = state.seats[owner].name ?? t("Empty seat");
    return {
      title: mine ? t("Your fleet") : state.you === null ? watched : t("Enemy fleet"),
      status:
        view.phase === "waiting" || view.phase === "deploy" ? statuses[view.phase] : t("{count} afloat", { count }),
      lengths: view.lengths,
      ships,
      charted: mine || view.phase === "over",
      shots: view.shots.filter((shot) => shot.seat !== owner),
      fresh: fresh?.seat === owner ? undefined : fresh,
    };
  }

  /** @returns {Button[]} */
  buttons() {
    const { shipyard } = this;
    if (!shipyard) return [];
    return [
      { label: t("Shuffle"), press: () => shipyard.shuffle() },
      { label: t("Rotate"), press: () => shipyard.turn() },
      { label: t("Ready"), primary: true, action: shipyard.deployment },
    ];
  }

  /** @param {number} seat */
  lastDeed(seat) {
    const shot = this.view.shots.filter((each) => each.seat === seat).pop();
    if (shot) return `${shot.at}: ${outcomeName(shot)}`;
    return this.view.ready[seat] ? t("Ready") : "";
  }

  recap() {
    const shot = this.view.shots[this.view.shots.length - 1];
    return shot ? t("The last shot is {point}: {outcome}.", { point: shot.at, outcome: outcomeName(shot) }) : "";
  }

  describe() {
    return [this.frontSeat, 1 - this.frontSeat].map((owner) => inWords(this.scene(owner))).join(" ");
  }

  /** @returns {Command[]} */
  keys() {
    const { arranging, front, back } = this;
    const [here, there] = back.element.contains(document.activeElement) ? [back, front] : [front, back];
    const cross = () => there.points.moveCursor(there.points.cursor)?.focus();
    return [
      ...(arranging ? [{ keys: ["R"], label: t("Rotate"), press: () => arranging.turn() }] : []),
      { keys: ["V"], label: t("Go to the other sea"), press: cross },
      ...lineKeys(() => here.points),
    ];
  }

  /** @param {GameEvent} event */
  hear(event) {
    if (event.type === "deployed") moored();
    if (event.type === "fired") soundShot(event.outcome, ...this.front.points.bearing(event.at));
  }
}
