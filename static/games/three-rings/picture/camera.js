// A camera that glides after the mover. Dragging turns it, and the wheel or a pinch brings it nearer.
import * as THREE from "../../../vendor/three.mjs";
import { SIZE } from "../atlas.js";
import { wantsStillness } from "../playback.js";

const FIELD_OF_VIEW = 30;
/** How much of the board's width is visible from near by, and from afar. */
const [NEAR, FAR] = [12.5, SIZE + 4.4];
/** The share of the way that is left after a second. */
const GLIDE = 0.02;

export class Camera {
  /** @param {HTMLCanvasElement} canvas @param {() => void} onChange */
  constructor(canvas, onChange) {
    this.eye = new THREE.PerspectiveCamera(FIELD_OF_VIEW, 1, 1, 200);
    this.eye.position.set(0, 30, 22);
    this.controls = new THREE.OrbitControls(this.eye, canvas);
    Object.assign(this.controls, { minDistance: 8, maxDistance: 70, maxPolarAngle: 1.25, screenSpacePanning: false });
    this.controls.addEventListener("change", onChange);
    this.controls.addEventListener("start", () => {
      this.goal = this.span = null;
    });
    /** Where it is heading, and how much it is to show. Each is null once reached, or overruled by hand. */
    this.goal = /** @type {THREE.Vector3 | null} */ (null);
    this.span = /** @type {number | null} */ (null);
    this.aimed = "";
    /** @type {boolean | null} */
    this.close = null;
    this.placed = false;
  }

  /** @param {number} aspect */
  resize(aspect) {
    this.eye.aspect = aspect;
    this.eye.updateProjectionMatrix();
    this.span = this.close ? NEAR : FAR;
  }

  /** @param {{x: number, y: number}} point @param {boolean} close */
  aim({ x, y }, close) {
    if (close !== this.close) this.span = close ? NEAR : FAR;
    this.close = close;
    // Stopping short of the edge keeps more of the board visible.
    const goal = close ? new THREE.Vector3(x * 0.6, 0, y * 0.6) : new THREE.Vector3(0, 0, 1);
    const key = goal.toArray().join();
    if (key !== this.aimed) [this.aimed, this.goal] = [key, goal];
  }

  /** Whether it has further to go. @param {number} seconds since the last frame */
  glide(seconds) {
    const { eye, controls, goal, span } = this;
    const share = wantsStillness() || !this.placed ? 1 : 1 - GLIDE ** seconds;
    this.placed = true;
    const offset = eye.position.clone().sub(controls.target);
    if (goal && controls.target.lerp(goal, share).distanceTo(goal) < 0.03) this.goal = null;
    if (span) {
      const widest = 2 * Math.tan(THREE.MathUtils.degToRad(FIELD_OF_VIEW / 2)) * Math.min(eye.aspect, 1.3);
      offset.setLength(THREE.MathUtils.lerp(offset.length(), span / widest, share));
      if (Math.abs(offset.length() - span / widest) < 0.05) this.span = null;
    }
    eye.position.copy(controls.target).add(offset);
    eye.lookAt(controls.target);
    return Boolean(this.goal || this.span);
  }

  /** The point of the board under a point of the canvas, whose sides run from -1 to 1. @param {number} x @param {number} y */
  pointAt(x, y) {
    const caster = new THREE.Raycaster();
    caster.setFromCamera(new THREE.Vector2(x, y), this.eye);
    return caster.ray.intersectPlane(new THREE.Plane(new THREE.Vector3(0, 1, 0)), new THREE.Vector3());
  }
}
