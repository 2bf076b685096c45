// Names beside the planets, and which planet lies under a point of the screen.
import { el, setText } from "../../js/dom.js";
import * as THREE from "../../vendor/three.mjs";

/** @import { Planet } from "./planet.js" */

/** Only the best are named. Where two names would overlap, the better one stays. */
const MOST_NAMES = 24;
/** How far from a small planet a tap may land, in pixels. */
const SLACK = 22;

const spot = new THREE.Vector3();

export class Labels {
  /** @param {HTMLElement} clear the part of the screen that nothing covers @param {THREE.PerspectiveCamera} eye */
  constructor(clear, eye) {
    this.eye = eye;
    this.element = clear.appendChild(el("div", { class: "sky-names", "aria-hidden": true }));
    /** @type {Map<Planet, {element: HTMLElement, width: number, height: number}>} */
    this.labels = new Map();
    this.canvas = this.clear = new DOMRect();
  }

  /** @param {DOMRect} canvas @param {DOMRect} clear */
  frame(canvas, clear) {
    Object.assign(this, { canvas, clear });
    this.measure();
  }

  /** Sizes are read here, and not in each frame, where that would force a layout. */
  measure() {
    for (const label of this.labels.values()) {
      [label.width, label.height] = [label.element.offsetWidth, label.element.offsetHeight];
    }
  }

  /** @param {Planet[]} planets best first @param {Planet | undefined} chosen */
  name(planets, chosen) {
    const named = new Set([...(chosen ? [chosen] : []), ...planets.slice(0, MOST_NAMES)]);
    const earlier = this.labels;
    this.labels = new Map();
    for (const planet of named) {
      const element = earlier.get(planet)?.element ?? this.element.appendChild(el("p", {}, el("b"), el("span")));
      const { rank, name, points } = planet.standing;
      setText(element.children[0], points ? String(rank) : "");
      setText(element.children[1], name);
      element.classList.toggle("chosen", planet === chosen);
      this.labels.set(planet, { element, width: 0, height: 0 });
    }
    for (const [planet, { element }] of earlier) if (!named.has(planet)) element.remove();
    this.measure();
  }

  /** In pixels from the corner of the clear part. Null if it is behind the camera. @param {Planet} planet */
  locate({ position, radius }) {
    const { eye, canvas, clear } = this;
    const depth = -spot.copy(position).applyMatrix4(eye.matrixWorldInverse).z;
    if (depth < radius) return null;
    spot.applyMatrix4(eye.projectionMatrix);
    return {
      x: canvas.x - clear.x + ((1 + spot.x) * canvas.width) / 2,
      y: canvas.y - clear.y + ((1 - spot.y) * canvas.height) / 2,
      radius: (radius * eye.projectionMatrix.elements[5] * canvas.height) / 2 / depth,
      depth,
    };
  }

  /** @param {Planet | undefined} chosen no name may cover it */
  arrange(chosen) {
    const close = chosen && this.locate(chosen);
    /** @type {DOMRect[]} */
    const taken = [];
    for (const [planet, { element, width, height }] of this.labels) {
      const at = this.locate(planet);
      const box = at && new DOMRect(at.x - width / 2, at.y + at.radius * 1.2 + 2, width, height);
      const inside =
        box && box.x >= 0 && box.y >= 0 && box.right <= this.clear.width && box.bottom <= this.clear.height;
      const shown = Boolean(inside && !taken.some((other) => overlap(box, other)));
      element.classList.toggle("shown", shown);
      if (box) element.style.transform = `translate(${box.x.toFixed(1)}px, ${box.y.toFixed(1)}px)`;
      if (box && shown) taken.push(box);
      if (close && planet === chosen) {
        taken.push(new DOMRect(close.x - close.radius, close.y - close.radius, 2 * close.radius, 2 * close.radius));
      }
    }
  }

  /** The nearest of the planets under a pointer, or else the one that it just missed. @param {Planet[]} planets @param {MouseEvent} event */
  planetUnder(planets, { clientX, clientY }) {
    const corner = this.element.getBoundingClientRect();
    const [x, y] = [clientX - corner.x, clientY - corner.y];
    const near = planets.flatMap((planet) => {
      const at = this.locate(planet);
      const miss = at ? Math.max(0, Math.hypot(at.x - x, at.y - y) - at.radius) : Infinity;
      return at && miss <= SLACK ? [{ planet, miss, depth: at.depth }] : [];
    });
    return near.sort((one, other) => one.miss - other.miss || one.depth - other.depth)[0]?.planet;
  }
}

/** @param {DOMRect} one @param {DOMRect} other */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
