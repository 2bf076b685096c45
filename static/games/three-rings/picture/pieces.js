// The tokens and buildings, made of simple solids. A unit is a square's width.
import * as THREE from "../../../vendor/three.mjs";
import { SEAT_COLOURS } from "../atlas.js";
import { BUILDING_COLOURS } from "./painter.js";

const { BoxGeometry: Box, ConeGeometry: Cone, CylinderGeometry: Cylinder, SphereGeometry: Sphere } = THREE;
const CREAM = "#fff6df";

/** @type {Map<string, THREE.MeshPhongMaterial>} */
const paints = new Map();

/** @param {string} color */
export function paint(color) {
  const found = paints.get(color) ?? new THREE.MeshPhongMaterial({ color, shininess: 50, specular: "#333" });
  paints.set(color, found);
  return found;
}

/** @param {THREE.BufferGeometry} geometry @param {string} colour @param {number} y @param {number} [x] */
function solid(geometry, colour, y, x = 0) {
  const mesh = new THREE.Mesh(geometry, paint(colour));
  mesh.position.set(x, y, 0);
  return mesh;
}

/** A flat outline given thickness. @param {number[][]} corners @param {number} depth */
function slab(corners, depth) {
  const shape = new THREE.Shape(corners.map(([x, y]) => new THREE.Vector2(x, y)));
  return new THREE.ExtrudeGeometry(shape, { depth, bevelEnabled: false }).translate(0, 0, -depth / 2);
}

/** @param {number} count @param {(angle: number, index: number) => T} make @template T */
const around = (count, make) => Array.from({ length: count }, (_, index) => make((2 * Math.PI * index) / count, index));

// biome-ignore format: one solid to a line
/** What stands on each token's foot. @type {Record<string, (colour: string) => THREE.Mesh[]>} */
const FIGURES = {
  hat: (colour) => [
    solid(new Cone(0.22, 0.5, 16), colour, 0.33),
    solid(new Sphere(0.15, 16, 10), CREAM, 0.56),
    solid(new Cone(0.4, 0.28, 24), colour, 0.78),
  ],
  boat: (colour) => [
    solid(slab([[-0.42, 0.24], [-0.24, 0], [0.24, 0], [0.42, 0.24]], 0.28), colour, 0.1),
    solid(slab([[-0.04, 0], [0.36, 0], [-0.04, 0.62]], 0.05), CREAM, 0.38),
    solid(slab([[-0.32, 0], [-0.08, 0], [-0.08, 0.5]], 0.05), colour, 0.38),
  ],
  lantern: (colour) => [
    solid(new Cylinder(0.12, 0.12, 0.66, 16), CREAM, 0.45),
    solid(new Sphere(0.32, 10, 10).scale(1, 0.82, 1), colour, 0.46),
    solid(new THREE.TorusGeometry(0.1, 0.025, 6, 16), colour, 0.86),
  ],
  teapot: (colour) => [
    solid(new Sphere(0.28, 18, 12).scale(1, 0.9, 1), colour, 0.34),
    solid(new Cylinder(0.04, 0.08, 0.34, 10).rotateZ(0.7), colour, 0.45, -0.32),
    solid(new THREE.TorusGeometry(0.14, 0.035, 6, 16), colour, 0.38, 0.29),
    solid(new Sphere(0.08, 10, 8), CREAM, 0.64),
  ],
  kite: (colour) => [
    solid(new Cylinder(0.025, 0.025, 0.9, 8), CREAM, 0.55),
    solid(new THREE.OctahedronGeometry(0.38).scale(0.85, 1, 0.3), colour, 0.62),
  ],
  drum: (colour) => [
    solid(new Sphere(0.33, 18, 10, 0, 2 * Math.PI, 0.8, Math.PI - 1.6).scale(1, 1.2, 1), colour, 0.38),
    solid(new Cylinder(0.24, 0.24, 0.58, 18), CREAM, 0.38),
  ],
  lotus: (colour) => [
    solid(new Sphere(0.13, 10, 8).scale(1, 2.4, 1), CREAM, 0.44),
    ...around(6, (angle) =>
      solid(new Sphere(0.12, 8, 8).scale(0.6, 2.4, 1).translate(0, 0.26, 0).rotateZ(0.65).rotateY(angle), colour, 0.12)),
  ],
  star: (colour) => [
    solid(new Cylinder(0.04, 0.06, 0.4, 8), CREAM, 0.25),
    solid(slab(around(10, (angle, index) =>
      [Math.sin(angle), Math.cos(angle)].map((part) => part * (index % 2 ? 0.18 : 0.4))), 0.16), colour, 0.58),
  ],
};

/** @param {string} name @param {number} seat */
export function token(name, seat) {
  const colour = SEAT_COLOURS[seat];
  const rim = solid(new Cylinder(0.34, 0.36, 0.05, 24), CREAM, 0.025);
  const foot = solid(new Cylinder(0.26, 0.3, 0.08, 24), colour, 0.08);
  return new THREE.Group().add(rim, foot, ...FIGURES[name](colour));
}

/** @param {number} width @param {number} height @param {string} colour @param {number} [x] */
function gabled(width, height, colour, x = 0) {
  // biome-ignore format: an outline
  const outline = [[-0.14, 0], [0.14, 0], [0.14, height], [0, height + 0.14], [-0.14, height]];
  return solid(slab(outline, width).rotateY(Math.PI / 2), colour, 0, x);
}

/** @param {boolean} isStreet @param {number} level */
export function buildings(isStreet, level) {
  const { house, hotel, skyscraper, shed } = BUILDING_COLOURS;
  const group = new THREE.Group();
  if (!isStreet) return group.add(gabled(0.6, 0.2, shed));
  if (level === 5) return group.add(gabled(0.66, 0.4, hotel), solid(new Box(0.68, 0.07, 0.3), CREAM, 0.24));
  if (level === 6) {
    const floors = [0.25, 0.5, 0.75].map((y) => solid(new Box(0.44, 0.08, 0.36), CREAM, y));
    const spire = solid(new Cone(0.12, 0.35, 4), skyscraper, 1.17);
    return group.add(solid(new Box(0.42, 1, 0.34), skyscraper, 0.5), spire, ...floors);
  }
  return group.add(...around(level, (_, index) => gabled(0.19, 0.16, house, 0.23 * (index - (level - 1) / 2))));
}

/** Frees what a group's solids hold on the graphics card. @param {THREE.Group} group */
export function empty(group) {
  group.traverse((part) => part instanceof THREE.Mesh && part.geometry.dispose());
  group.clear();
}
