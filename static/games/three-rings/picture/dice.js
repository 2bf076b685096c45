// Three dice that tumble into the middle of the board.

import { el } from "../../../js/dom.js";
import * as THREE from "../../../vendor/three.mjs";
import { faceDrawing } from "../icons.js";

const SIDE = 0.85;

/** @param {number | string} face @param {boolean} isThird */
function faceMaterial(face, isThird) {
  const canvas = el("canvas", { width: 136, height: 136 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(4, 4);
  pen.fillStyle = isThird ? "#cf2f3a" : "#5636b8";
  pen.fillRect(0, 0, 34, 34);
  pen.translate(5, 5);
  [pen.strokeStyle, pen.lineWidth, pen.lineJoin] = ["#fff", typeof face === "string" ? 2 : 3, "round"];
  pen.stroke(new Path2D(faceDrawing(face)));
  const map = new THREE.CanvasTexture(canvas);
  map.colorSpace = THREE.SRGBColorSpace;
  return new THREE.MeshPhongMaterial({ map });
}

export class Dice {
  constructor() {
    /** @type {Map<string, THREE.MeshPhongMaterial>} */
    this.materials = new Map();
    const cube = new THREE.BoxGeometry(SIDE, SIDE, SIDE);
    this.cubes = [0, 1, 2].map(() => new THREE.Mesh(cube, /** @type {THREE.MeshPhongMaterial[]} */ ([])));
    this.show([], 0);
    this.group = new THREE.Group().add(...this.cubes);
  }

  /** @param {number | string} face @param {boolean} isThird */
  material(face, isThird) {
    const key = `${face} ${isThird}`;
    const found = this.materials.get(key) ?? faceMaterial(face, isThird);
    this.materials.set(key, found);
    return found;
  }

  /** @param {(number | string)[]} faces @param {number} tumble from 1, just thrown, to 0 */
  show(faces, tumble) {
    this.cubes.forEach((cube, index) => {
      const top = faces[index];
      cube.visible = top !== undefined;
      if (!cube.visible) return;
      const bottom = typeof top === "number" ? 7 - top : 6;
      const [one, other] = [1, 2, 3].filter((face) => face !== top && face !== bottom);
      cube.material = [one, 7 - one, top, bottom, other, 7 - other].map((face) => this.material(face, index === 2));
      const [left, x] = [tumble * tumble, 1.3 * (index - (faces.length - 1) / 2)];
      const bounce = Math.abs(Math.sin(tumble * 2.5 * Math.PI)) * left * 2.5;
      cube.position.set(x * (1 + left), SIDE / 2 + bounce + 0.2 * tumble, -0.4 + left * 3);
      cube.rotation.set(left * (9 + index * 2), 0.3 - 0.28 * index + left * 4, left * (3 - index * 3));
    });
  }
}
