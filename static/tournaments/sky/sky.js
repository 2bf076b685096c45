// The standings as a star system: each player is a planet, and the better their rank, the nearer the sun.
import * as THREE from "../../vendor/three.mjs";
import { Camera } from "./camera.js";
import { Honours } from "./honours.js";
import { Labels } from "./labels.js";
import { orbitAt, Planet } from "./planet.js";
import { makeSpace } from "./space.js";
import { Spheres } from "./spheres.js";
import { makeSun } from "./sun.js";
import { paintTexture } from "./texture.js";

/** @import { Bodies, Standing, Tuning } from "./types.js" */

/** A 4K screen gets a picture of this many pixels, stretched, which a laptop can still draw smoothly. */
const MOST_PIXELS = 2560 * 1440;
/** A longer gap between frames is a pause, and nothing should leap after it. */
const LONGEST_FRAME_SECONDS = 0.5;
/** A pointer that moved further than this many pixels was dragging. */
const TAP = 6;

export class Sky {
  /**
   * @param {WebGL2RenderingContext} context of a canvas on the page
   * @param {HTMLElement} clear lies over the part of the canvas that nothing covers, and takes the pointer
   * @param {Bodies} bodies
   * @param {(user: number | null) => void} onChoice
   */
  constructor(context, clear, bodies, onChoice) {
    this.bodies = bodies;
    this.clear = clear;
    this.onChoice = onChoice;
    /** @type {Tuning} */
    this.tuning = { size: 1, colour: 0, orbit: 1, camera: 1 };
    /** Best first. @type {Planet[]} */
    this.planets = [];
    this.time = { value: 0 };
    this.pixels = { value: 1 };
    this.renderer = new THREE.WebGLRenderer({ canvas: context.canvas, context });
    const map = paintTexture(this.renderer, bodies.texture);
    this.spheres = new Spheres(bodies, map);
    this.honours = new Honours(bodies);
    this.scene = new THREE.Scene().add(makeSpace(bodies, map, this.time, this.pixels), makeSun(bodies, map, this.time));
    this.scene.add(this.spheres.group, this.honours.group);
    this.camera = new Camera(clear, bodies.sun.radius);
    this.labels = new Labels(clear, this.camera.eye);
    const resizes = new ResizeObserver(() => this.resize());
    for (const element of [clear, this.renderer.domElement]) resizes.observe(element);
    this.listenForTaps();
  }

  /** @param {Standing[]} standings best first */
  update(standings) {
    const known = new Map(this.planets.map((planet) => [planet.standing.user, planet]));
    this.planets = standings.map((standing, place) =>
      Object.assign(known.get(standing.user) ?? new Planet(this.bodies, standing, place), { standing, place }),
    );
    const chosen = this.camera.planet;
    if (chosen && !this.planets.includes(chosen)) this.choose(null);
    else this.labels.name(this.planets, chosen);
  }

  /** @param {number | null} user null for the whole system */
  choose(user) {
    const planet = this.planets.find(({ standing }) => standing.user === user);
    this.camera.flyTo(planet);
    this.labels.name(this.planets, planet);
    this.onChoice(planet ? user : null);
  }

  /** Nothing is drawn while it is not running. @param {boolean} running */
  run(running) {
    let last = Infinity;
    /** @param {number} now */
    const frame = (now) => {
      this.draw(THREE.MathUtils.clamp((now - last) / 1000, 0, LONGEST_FRAME_SECONDS));
      last = now;
    };
    this.renderer.setAnimationLoop(running ? frame : null);
  }

  /** @param {number} seconds since the last frame */
  draw(seconds) {
    const { bodies, planets, camera, tuning } = this;
    this.time.value += seconds;
    for (const planet of planets) planet.advance(seconds, tuning);
    const outermost = THREE.MathUtils.clamp(planets.length, 4, bodies.orbits.framed);
    camera.advance(seconds, tuning.camera, orbitAt(bodies, outermost));
    this.spheres.arrange(planets, camera.eye.position);
    this.honours.arrange(planets, camera.planet);
    this.labels.arrange(camera.planet);
    this.renderer.render(this.scene, camera.eye);
  }

  resize() {
    const [canvas, clear] = [this.renderer.domElement, this.clear].map((element) => element.getBoundingClientRect());
    if (!clear.width || !clear.height) return;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (canvas.width * canvas.height)));
    this.renderer.setDrawingBufferSize(canvas.width, canvas.height, ratio);
    this.pixels.value = canvas.height * ratio;
    this.camera.frame(canvas, clear);
    this.labels.frame(canvas, clear);
  }

  listenForTaps() {
    const pressed = new THREE.Vector2();
    this.clear.addEventListener("pointerdown", (event) => pressed.set(event.clientX, event.clientY));
    this.clear.addEventListener("click", (event) => {
      if (Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > TAP) return;
      this.choose(this.labels.planetUnder(this.planets, event)?.standing.user ?? null);
    });
  }
}
