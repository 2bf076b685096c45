// Where one player's planet is. Its place in the standings sets its orbit and size, and it glides to new ones.
import * as THREE from "../../vendor/three.mjs";

/** @import { Bodies, Standing, Tuning } from "./types.js" */

/** Steps of this angle never line up, however many there are. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const UP = new THREE.Vector3(0, 1, 0);
/** The share of the way to a new orbit that is left after a second. */
const GLIDE = 0.45;

/** The leaders' orbits lie far apart, and a large field closes up into a belt. @param {Bodies} bodies @param {number} place from 0 */
export const orbitAt = ({ orbits }, place) => orbits.first + orbits.spread * Math.log1p(place / 4);

/** @param {Bodies} bodies @param {number} place */
const sizeAt = ({ sizes }, place) => sizes.last + (sizes.first - sizes.last) / (1 + place / sizes.halvedAt);

export class Planet {
  /** @param {Bodies} bodies @param {Standing} standing @param {number} place */
  constructor(bodies, standing, place) {
    this.bodies = bodies;
    this.standing = standing;
    this.place = place;
    // The user decides its looks, so that a player knows their planet again.
    const { user } = standing;
    this.kind = bodies.planets[user % bodies.planets.length];
    const { low, high, air } = this.kind;
    this.colours = [low, high, air].map((colour) => new THREE.Color(colour));
    this.hue = 0;
    this.seed = (user * Math.SQRT2) % 1;
    const node = new THREE.Vector3(1, 0, 0).applyAxisAngle(UP, user * 2);
    this.plane = new THREE.Group().quaternion.setFromAxisAngle(node, bodies.orbits.tilt * (0.3 + 0.7 * this.seed));
    this.angle = this.spin = place * GOLDEN_ANGLE;
    this.orbit = orbitAt(bodies, place);
    this.size = this.radius = 0;
    this.position = new THREE.Vector3();
  }

  /** @param {number} seconds @param {Tuning} tuning */
  advance(seconds, tuning) {
    const { bodies, place } = this;
    const share = 1 - GLIDE ** seconds;
    this.orbit += (orbitAt(bodies, place) - this.orbit) * share;
    this.size += (sizeAt(bodies, place) - this.size) * share;
    this.radius = this.size * tuning.size;
    // Kepler's third law.
    const year = bodies.orbits.firstYearSeconds * (this.orbit / bodies.orbits.first) ** 1.5;
    this.angle += (2 * Math.PI * seconds * tuning.orbit) / year;
    this.spin += seconds * (0.12 + 0.15 * this.seed);
    this.position.set(Math.sin(this.angle), 0, Math.cos(this.angle));
    this.position.multiplyScalar(this.orbit).applyQuaternion(this.plane);
    if (tuning.colour !== this.hue) {
      for (const colour of this.colours) colour.offsetHSL((tuning.colour - this.hue) / 360, 0, 0);
      this.hue = tuning.colour;
    }
  }
}
