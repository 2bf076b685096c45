// The 3D board. It draws a frame only when something has changed.

import { el } from "../../../js/dom.js";
import * as THREE from "../../../vendor/three.mjs";
import { cells, SIZE, squareAt, squares, standing, within } from "../atlas.js";
import { Camera } from "./camera.js";
import { Dice } from "./dice.js";
import { faceKey, paintFace } from "./painter.js";
import { buildings, empty, paint, token } from "./pieces.js";

/** @import { Marks, Moment, Picture, View } from "../types.js" */

const TEXTURE_PIXELS = 2048;
/** A pointer that moved further than this was dragging the camera. */
const CLICK_PIXELS = 6;
const TOKEN_SCALE = 1.25;

/** @param {string} color @param {number} opacity */
const glaze = (color, opacity) => new THREE.MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false });

/** @implements {Picture} */
export class Picture3D {
  /**
   * @param {HTMLCanvasElement} canvas @param {WebGL2RenderingContext} context
   * @param {HTMLElement} buttons @param {(square: number) => void} press
   */
  constructor(canvas, context, buttons, press) {
    this.renderer = new THREE.WebGLRenderer({ canvas, context, alpha: true });
    this.element = el("div", { class: "picture-3d" }, canvas, buttons);
    this.camera = new Camera(canvas, () => this.redrawSoon());
    this.close = true;
    this.frame = this.drawnAt = 0;
    /** What each part was last built from. @type {Record<string, string>} */
    this.built = {};
    /** @type {View | null} */
    this.view = null;
    /** @type {Marks} */
    this.marked = { targets: [], chosen: null };
    this.face = new THREE.CanvasTexture(el("canvas"));
    this.face.colorSpace = THREE.SRGBColorSpace;
    this.face.anisotropy = Math.min(8, this.renderer.capabilities.getMaxAnisotropy());
    this.tokens = new THREE.Group();
    this.buildings = new THREE.Group();
    this.marks = new THREE.Group();
    this.glazes = { target: glaze("#ffd21f", 0.4), chosen: glaze("#7a55e6", 0.4), shadow: glaze("#000", 0.22) };
    this.shadow = new THREE.Mesh(new THREE.CircleGeometry(0.5, 24).rotateX(-Math.PI / 2), this.glazes.shadow);
    this.dice = new Dice();
    this.scene = new THREE.Scene().add(
      ...this.setting(),
      this.tokens,
      this.buildings,
      this.marks,
      this.shadow,
      this.dice.group,
    );
    this.resizing = new ResizeObserver(() => this.resize());
    this.resizing.observe(this.element);
    this.listen(canvas, press);
  }

  setting() {
    const top = new THREE.PlaneGeometry(SIZE, SIZE).rotateX(-Math.PI / 2);
    const base = new THREE.BoxGeometry(SIZE + 0.6, 0.5, SIZE + 0.6).translate(0, -0.27, 0);
    const sun = new THREE.DirectionalLight("#fff", 1.7);
    sun.position.set(-5, 10, 7);
    return [
      new THREE.Mesh(top, new THREE.MeshBasicMaterial({ map: this.face })),
      new THREE.Mesh(base, paint("#a97b42")),
      new THREE.HemisphereLight("#fff", "#8a8098", 1.9),
      sun,
    ];
  }

  /** @param {HTMLCanvasElement} canvas @param {(square: number) => void} press */
  listen(canvas, press) {
    let down = { clientX: 0, clientY: 0 };
    canvas.addEventListener("pointerdown", (event) => {
      down = event;
    });
    canvas.addEventListener("click", ({ clientX, clientY, offsetX, offsetY }) => {
      if (Math.hypot(clientX - down.clientX, clientY - down.clientY) > CLICK_PIXELS) return;
      const point = this.camera.pointAt(
        (2 * offsetX) / canvas.clientWidth - 1,
        1 - (2 * offsetY) / canvas.clientHeight,
      );
      const square = point ? squareAt(point.x, point.z) : -1;
      if (square >= 0) press(square);
    });
  }

  resize() {
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth || !clientHeight) return;
    this.renderer.setPixelRatio(Math.min(2, devicePixelRatio));
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.camera.resize(clientWidth / clientHeight);
    this.redrawSoon();
  }

  /** @param {string} part @param {unknown} facts @param {() => void} build */
  update(part, facts, build) {
    const key = JSON.stringify(facts);
    if (this.built[part] === key) return;
    this.built[part] = key;
    build();
    this.redrawSoon();
  }

  /** @param {View} view @param {Marks} marks */
  draw(view, marks) {
    [this.view, this.marked] = [view, marks];
    this.update("face", faceKey(view), () => {
      paintFace(this.face.image, TEXTURE_PIXELS, view, { names: true, buildings: false });
      this.face.needsUpdate = true;
    });
    const names = view.players.map((player) => player.token);
    this.update("tokens", names, () => {
      empty(this.tokens);
      for (const piece of names.map(token)) this.tokens.add(piece);
      this.built.moment = "";
    });
    this.update("buildings", view.levels, () => this.raise(view.levels));
    this.update("marks", marks, () => {
      empty(this.marks);
      for (const square of marks.targets) if (square !== marks.chosen) this.mark(square, this.glazes.target);
      if (marks.chosen !== null) this.mark(marks.chosen, this.glazes.chosen);
    });
  }

  /** @param {number[]} levels */
  raise(levels) {
    empty(this.buildings);
    levels.forEach((level, square) => {
      if (!level) return;
      const [made, { x, y }] = [buildings(squares[square].group > 0, level), within(square, 0, -0.79)];
      made.position.set(x, 0, y);
      made.rotation.y = (cells[square].side * Math.PI) / 2;
      this.buildings.add(made);
    });
  }

  /** @param {number} square @param {THREE.MeshBasicMaterial} material */
  mark(square, material) {
    const { x, y, width, height } = cells[square];
    const pane = new THREE.PlaneGeometry(width - 0.1, height - 0.1).rotateX(-Math.PI / 2).translate(x, 0.02, y);
    this.marks.add(new THREE.Mesh(pane, material));
  }

  /** @param {Moment} moment */
  move({ squares: at, moving, turn, dice, tumble }) {
    const { view, marked } = this;
    if (!view) return;
    const seats = view.order.filter((seat) => !view.players[seat].out);
    this.update("moment", [at, moving, turn, dice, tumble, seats, this.close, marked], () => {
      this.tokens.children.forEach((piece, seat) => {
        piece.visible = seats.includes(seat);
        if (!piece.visible) return;
        const flight = moving?.seat === seat ? moving : null;
        const { x, y } = flight ?? standing(at, seats, seat);
        const crowded = !flight && seats.filter((other) => at[other] === at[seat]).length > 2;
        piece.position.set(x, flight?.lift ?? 0, y);
        piece.scale.setScalar(crowded ? 0.9 : TOKEN_SCALE);
      });
      this.shadow.visible = Boolean(moving);
      if (moving) this.shadow.position.set(moving.x, 0.03, moving.y);
      this.dice.show(dice, tumble);
      this.camera.aim(moving ?? cells[marked.chosen ?? at[turn]], this.close && !marked.targets.length);
    });
  }

  redrawSoon() {
    this.frame ||= requestAnimationFrame((now) => {
      const gliding = this.camera.glide(this.drawnAt ? (now - this.drawnAt) / 1000 : 1 / 60);
      this.renderer.render(this.scene, this.camera.eye);
      [this.frame, this.drawnAt] = [0, gliding ? now : 0];
      if (gliding) this.redrawSoon();
    });
  }

  dispose() {
    cancelAnimationFrame(this.frame);
    this.resizing.disconnect();
    this.camera.controls.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }
}
