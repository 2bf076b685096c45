// The camera circles the whole system, or follows one planet from its lit side. It can be dragged at any time.
import * as THREE from "../../vendor/three.mjs";

/** @import { Planet } from "./planet.js" */

const FIELD_OF_VIEW = 38;
/** Angles from straight above, and from the line between a planet and the sun. */
const [OVERVIEW_TILT, CLOSE_TILT, CLOSE_TURN] = [0.98, 1.1, 0.7];
/** How many of a planet's radii fit between the middle of the view and its edge. */
const CLOSE_RADII = 2.1;
const RADIANS_A_SECOND = 0.02;
const FLIGHT_SECONDS = 2.2;

/** The same angle, between -π and π. @param {number} angle */
const shortest = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

export class Camera {
  /** @param {HTMLElement} surface takes the dragging @param {number} sunRadius */
  constructor(surface, sunRadius) {
    this.sunRadius = sunRadius;
    this.eye = new THREE.PerspectiveCamera(FIELD_OF_VIEW, 1, 0.1, 1000);
    this.eye.position.setFromSphericalCoords(160, 0.7, -0.6);
    this.controls = new THREE.OrbitControls(this.eye, surface);
    Object.assign(this.controls, { enablePan: false, maxDistance: 400, rotateSpeed: 0.6 });
    this.controls.addEventListener("start", () => {
      this.byHand = true;
    });
    /** @type {Planet | undefined} */
    this.planet = undefined;
    /** The share of the flight that is left, and whether a person has since taken over the angle and distance. */
    this.left = 1;
    this.byHand = false;
    this.lastAngle = 0;
    /** How far from the middle of the view its edges are, at a distance of 1. */
    this.span = { x: 1, y: 1 };
    this.offset = new THREE.Spherical();
  }

  /** Centres the picture on the part of the canvas that nothing covers. @param {DOMRect} canvas @param {DOMRect} clear */
  frame(canvas, clear) {
    const [x, y] = [clear.x + clear.width / 2 - canvas.x, clear.y + clear.height / 2 - canvas.y];
    const { width, height } = canvas;
    this.eye.setViewOffset(width, height, width / 2 - x, height / 2 - y, width, height);
    const perPixel = Math.tan(THREE.MathUtils.degToRad(FIELD_OF_VIEW / 2)) / height;
    this.span = { x: perPixel * clear.width, y: perPixel * clear.height };
  }

  /** @param {Planet | undefined} planet none for the whole system */
  flyTo(planet) {
    Object.assign(this, { planet, left: 1, byHand: false, lastAngle: planet?.angle ?? 0 });
  }

  /** @param {number} seconds @param {number} speed the camera's own @param {number} reach the widest orbit to show */
  advance(seconds, speed, reach) {
    const { eye, controls, planet, offset, span } = this;
    offset.setFromVector3(eye.position.sub(controls.target));
    // Turning with the planet's year keeps the sun behind the camera.
    offset.theta += planet ? planet.angle - this.lastAngle : seconds * speed * RADIANS_A_SECOND;
    this.lastAngle = planet?.angle ?? 0;

    const before = THREE.MathUtils.smootherstep(this.left, 0, 1);
    this.left = Math.max(0, this.left - (seconds * Math.max(speed, 0.5)) / FLIGHT_SECONDS);
    const share = this.left ? 1 - THREE.MathUtils.smootherstep(this.left, 0, 1) / before : 1;
    // The near half of the system looks larger, so the camera aims below the sun.
    controls.target.lerp(planet?.position ?? new THREE.Vector3(0, -0.1 * reach, 0), share);
    if (!this.byHand) {
      const distance = planet
        ? (planet.radius * CLOSE_RADII) / Math.min(span.x, span.y)
        : reach / Math.min(span.x * 0.86, span.y * 1.35);
      // Once there, it eases after a system that grows or shrinks.
      offset.radius += (distance - offset.radius) * (this.left ? share : 1 - 0.05 ** seconds);
      // A tall view is filled better from higher up.
      const overviewTilt = OVERVIEW_TILT * THREE.MathUtils.clamp(span.x / span.y / 1.4, 0.6, 1);
      offset.phi += ((planet ? CLOSE_TILT : overviewTilt) - offset.phi) * share;
      if (planet) offset.theta += shortest(planet.angle + Math.PI + CLOSE_TURN - offset.theta) * share;
    }
    controls.minDistance = 2 * (planet?.radius ?? this.sunRadius);
    eye.position.setFromSpherical(offset).add(controls.target);
    eye.position.clampLength(this.sunRadius * 1.3, Infinity);
    eye.lookAt(controls.target);
    eye.updateMatrixWorld();
  }
}
