// Arranging one's fleet before the battle, by dragging or by picking a ship and then its place.
import { t } from "../../js/i18n.js";
import { fits, heldAt, placeOf, pointsOf, randomFleet, turned } from "./layout.js";
import { moored } from "./sounds.js";

/** @import { Action, Host } from "../../js/room/types.js" */
/** @import { Place, Ship } from "./layout.js" */
/** A ship, and which of its points it is held by. @typedef {{index: number, grip: number}} Hold */

export class Shipyard {
  /** @param {Host} host @param {Ship[]} offered @param {boolean} noTouching */
  constructor(host, offered, noTouching) {
    this.host = host;
    this.noTouching = noTouching;
    /** Always one whole, legal fleet: a ship in the hand still has its place here. @type {Ship[]} */
    this.ships = offered.map(({ at, length, horizontal }) => ({ at, length, horizontal }));
    /** @type {Hold | null} */
    this.held = null;
    /** `ship` is set once the pointer has left the point that it pressed. @type {Hold & {ship?: Ship} | null} */
    this.drag = null;
    this.justDragged = false;
  }

  /** @returns {Action} */
  get deployment() {
    return { type: "deploy", ships: this.ships };
  }

  /** @param {Ship[]} ships */
  arrange(ships) {
    this.ships = ships;
    this.host.keepDraft(this.deployment);
  }

  /** Takes up the layout from before a reload, or from another tab. */
  resume() {
    this.ships = this.host.draft()?.ships ?? this.ships;
  }

  /** @param {string} point @returns {Hold | null} */
  holdAt(point) {
    const index = this.ships.findIndex((ship) => pointsOf(ship).includes(point));
    return index < 0 ? null : { index, grip: pointsOf(this.ships[index]).indexOf(point) };
  }

  /** @param {number} index */
  others(index) {
    return this.ships.filter((_, other) => other !== index);
  }

  /** The fleet as it is drawn, with a dragged ship under the pointer. */
  shown() {
    const { drag, held } = this;
    return this.ships.map((ship, index) => {
      if (drag?.ship && drag.index === index) {
        return { ...drag.ship, held: true, clash: !fits(drag.ship, this.others(index), this.noTouching) };
      }
      return { ...ship, held: !drag?.ship && held?.index === index };
    });
  }

  /** @param {string} point @param {string} pointer */
  pick(point, pointer) {
    // Some browsers follow a short drag with a click.
    if (this.justDragged && pointer !== "key") return;
    const { held } = this;
    const found = this.holdAt(point);
    if (found && found.index !== held?.index) {
      this.held = found;
      this.host.say(t("Holding the ship of length {length}.", { length: this.ships[found.index].length }));
      this.host.render();
    } else if (!held) this.host.say(t("Pick a ship first."));
    else if (found?.grip === held.grip) this.turn();
    else this.moor(held.index, heldAt(this.ships[held.index], held.grip, placeOf(point)));
  }

  turn() {
    if (!this.held) {
      this.host.explain(t("Pick a ship first."));
      return;
    }
    const { index, grip } = this.held;
    this.moor(index, turned(this.ships[index], grip, this.others(index), this.noTouching));
  }

  /** @param {number} index @param {Ship | undefined} ship */
  moor(index, ship) {
    if (ship && fits(ship, this.others(index), this.noTouching)) {
      this.arrange(this.ships.map((old, other) => (other === index ? ship : old)));
      const points = pointsOf(ship);
      this.host.say(t("The ship lies from {first} to {last}.", { first: ship.at, last: points[points.length - 1] }));
      moored();
    } else this.host.explain(this.noTouching ? t("Ships may not overlap or touch.") : t("Ships may not overlap."));
    this.host.render();
  }

  letGo() {
    this.held = this.drag = null;
    this.host.render();
  }

  shuffle() {
    const lengths = this.ships.map((ship) => ship.length);
    this.arrange(randomFleet(lengths, this.noTouching));
    this.host.say(t("The fleet has a new layout."));
    moored();
    this.letGo();
  }

  /** @param {string} point */
  press(point) {
    this.justDragged = false;
    this.drag = this.holdAt(point);
  }

  /** @param {Place} place */
  pull(place) {
    const { drag } = this;
    if (!drag) return;
    const ship = heldAt(this.ships[drag.index], drag.grip, place);
    if (ship.at === (drag.ship ?? this.ships[drag.index]).at) return;
    drag.ship = ship;
    this.host.render();
  }

  release() {
    const { drag } = this;
    this.drag = null;
    if (!drag?.ship) return;
    this.justDragged = true;
    this.held = { index: drag.index, grip: drag.grip };
    this.moor(drag.index, drag.ship);
  }
}
