// What sets the leaders apart: a drawn orbit, brightest behind the planet, and rings for the first three.
import * as THREE from "../../vendor/three.mjs";
import { GLOWING, onScreen } from "./light.js";

/** @import { Planet } from "./planet.js" */
/** @import { Bodies } from "./types.js" */

// A ribbon that faces the camera, since WebGL's own lines are one pixel wide.
const TRAIL = {
  vertexShader: `
    uniform float angle, orbit;
    varying vec2 place;
    void main() {
      place = uv;
      float at = angle - uv.x * 6.2831853;
      vec3 inView = (modelViewMatrix * vec4(sin(at) * orbit, 0.0, cos(at) * orbit, 1.0)).xyz;
      vec3 across = normalize(cross(mat3(modelViewMatrix) * vec3(cos(at), 0.0, -sin(at)), inView));
      float width = length(inView) * (0.0018 + 0.0028 * exp(-uv.x * 9.0));
      gl_Position = projectionMatrix * vec4(inView + across * position.y * width, 1.0);
    }`,
  fragmentShader: `
    uniform vec3 colour;
    uniform float strength;
    varying vec2 place;
    void main() {
      float soft = 1.0 - abs(place.y * 2.0 - 1.0);
      gl_FragColor = vec4(sqrt(colour), strength * soft * (0.2 + 0.8 * exp(-place.x * 7.0)));
    }`,
};

const RING = {
  vertexShader: `
    varying vec2 inPlane;
    varying vec3 away, sunward;
    void main() {
      inPlane = position.xy;
      away = normalize(mat3(modelMatrix) * position) * length(position);
      sunward = -normalize(modelMatrix[3].xyz);
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: `
    uniform vec3 colour;
    varying vec2 inPlane;
    varying vec3 away, sunward;
    void main() {
      float far = length(inPlane);
      float solid = smoothstep(1.3, 1.36, far) * (1.0 - smoothstep(1.88, 1.95, far));
      solid *= smoothstep(0.01, 0.035, abs(far - 1.7)) * (0.7 + 0.12 * sin(far * 43.0) + 0.1 * sin(far * 17.0));
      float lit = smoothstep(0.92, 1.05, length(away - sunward * min(dot(away, sunward), 0.0)));
      gl_FragColor = vec4(colour * (0.2 + 0.8 * lit), solid);
    }`,
};

export class Honours {
  /** @param {Bodies} bodies */
  constructor({ orbits, rings }) {
    const ribbon = new THREE.PlaneGeometry(1, 1, 160, 1);
    // The last is for the chosen planet.
    this.trails = Array.from({ length: orbits.drawn + 1 }, () => {
      const uniforms = { angle: { value: 0 }, orbit: { value: 0 }, strength: { value: 1 }, colour: onScreen("#fff") };
      const material = new THREE.ShaderMaterial({ ...TRAIL, ...GLOWING, uniforms, side: THREE.DoubleSide });
      return Object.assign(new THREE.Mesh(ribbon, material), { frustumCulled: false });
    });
    const disc = new THREE.RingGeometry(1.25, 2, 64);
    this.rings = rings.map((colour, place) => {
      const uniforms = { colour: onScreen(colour) };
      const look = { ...RING, uniforms, side: THREE.DoubleSide, transparent: true, depthWrite: false };
      return new THREE.Mesh(disc, new THREE.ShaderMaterial(look)).rotateY(place * 2).rotateX(1.3);
    });
    this.group = new THREE.Group().add(...this.trails, ...this.rings);
  }

  /** @param {Planet[]} planets best first @param {Planet | undefined} chosen */
  arrange(planets, chosen) {
    for (const [place, trail] of this.trails.entries()) {
      const planet = place < this.trails.length - 1 ? planets[place] : chosen;
      trail.visible = Boolean(planet);
      if (!planet) continue;
      trail.quaternion.copy(planet.plane);
      const { angle, orbit, colour, strength } = trail.material.uniforms;
      [angle.value, orbit.value, colour.value] = [planet.angle, planet.orbit, planet.colours[2]];
      strength.value = chosen ? 0.35 : 0.9;
    }
    for (const [place, ring] of this.rings.entries()) {
      const planet = planets[place];
      // A rank that is shared earns no ring.
      const ranks = planets.slice(place, place + 2).map(({ standing }) => standing.rank);
      ring.visible = planet?.standing.points > 0 && ranks[0] === place + 1 && ranks[0] !== ranks[1];
      if (!planet) continue;
      ring.position.copy(planet.position);
      ring.scale.setScalar(planet.radius);
    }
  }
}
