// Draws all the planets in a few calls: one for each level of detail, and one for that level's atmospheres.
import * as THREE from "../../vendor/three.mjs";
import { GLOWING } from "./light.js";

/** @import { Texture } from "three" */
/** @import { Planet } from "./planet.js" */
/** @import { Bodies } from "./types.js" */

/** What the shaders know of a planet, and how many numbers each takes. */
const FIELDS = Object.entries({ body: 4, traits: 4, low: 3, high: 3, air: 3 });
const STRIDE = FIELDS.reduce((sum, [, size]) => sum + size, 0);
const AIR_RADIUS = 1.2;

const VARYINGS = `
  varying vec2 place;
  varying vec3 outward, point, sunward, lowColour, highColour, airColour;
  varying vec3 look;`;

const vertexShader = `
  uniform float swell;
  attribute vec4 body, traits;
  attribute vec3 low, high, air;
  ${VARYINGS}
  mat2 turn(float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)); }
  void main() {
    look = traits.xyz;
    place = uv;
    outward = position;
    outward.xz *= turn(traits.w);
    outward.xy *= turn(traits.z * 0.8 - 0.4);
    point = body.xyz + outward * body.w * swell;
    sunward = -normalize(body.xyz);
    lowColour = low;
    highColour = high;
    airColour = air;
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }`;

const surfaceShader = `
  uniform sampler2D map;
  ${VARYINGS}
  void main() {
    float bands = look.x, cloudy = look.y, seed = look.z;
    vec3 normal = normalize(outward), eye = normalize(cameraPosition - point);
    vec4 here = texture2D(map, place);
    vec4 turned = texture2D(map, vec2(place.x + seed, 1.0 - place.y));
    float height = mix(here.r, turned.r, 0.15 + 0.3 * seed) + (here.a - 0.5) * 0.08;
    float land = smoothstep(0.495, 0.51, height);
    vec3 sea = lowColour * (0.55 + 0.9 * smoothstep(0.3, 0.5, height));
    vec3 ground = mix(sea, highColour * (0.35 + 1.1 * here.a), land);
    ground = mix(ground, vec3(0.9), smoothstep(0.41, 0.43, abs(place.y - 0.5) + (height - 0.5) * 0.3));
    vec3 gas = mix(lowColour, highColour, smoothstep(0.3, 0.72, mix(here.g, turned.g, seed * 0.4)));
    float cloud = smoothstep(0.5, 0.7, turned.b) * cloudy;
    vec3 colour = mix(mix(ground, gas, bands), vec3(1.0), cloud);

    float sun = dot(normal, sunward);
    float day = smoothstep(-0.15, 0.9, sun);
    colour *= vec3(0.08, 0.075, 0.13) + vec3(1.2, 1.12, 1.0) * day;
    float glint = pow(max(dot(normal, normalize(sunward + eye)), 0.0), 60.0);
    colour += 0.3 * glint * day * (1.0 - land) * (1.0 - bands) * (1.0 - cloud);
    float fresnel = pow(1.0 - clamp(dot(normal, eye), 0.0, 1.0), 3.0);
    colour += airColour * fresnel * (0.22 + 0.8 * smoothstep(-0.4, 0.6, sun));
    gl_FragColor = linearToOutputTexel(vec4(colour, 1.0));
  }`;

// On the far side of a larger sphere, the fresnel term runs from nothing at its edge to the most at the ground.
const atmosphereShader = `
  uniform float swell;
  ${VARYINGS}
  void main() {
    vec3 normal = normalize(outward), eye = normalize(cameraPosition - point);
    float depth = clamp(-dot(normal, eye) / sqrt(1.0 - 1.0 / (swell * swell)), 0.0, 1.0);
    float lit = 0.25 + 0.75 * smoothstep(-0.8, 0.4, dot(normal, sunward));
    gl_FragColor = vec4(sqrt(airColour), 0.8 * pow(depth, 4.0) * lit);
  }`;

/** The planets that are drawn with one sphere. */
class Level {
  /** @param {Bodies["detail"][number]} detail @param {THREE.ShaderMaterial[]} materials */
  constructor({ within, segments, atmosphere }, [surface, air]) {
    this.within = within ?? Infinity;
    const { index, attributes } = new THREE.SphereGeometry(1, segments, Math.ceil(segments * 0.7));
    this.geometry = new THREE.InstancedBufferGeometry().setIndex(index);
    this.geometry.setAttribute("position", attributes.position).setAttribute("uv", attributes.uv);
    this.meshes = (atmosphere ? [surface, air] : [surface]).map((material) => new THREE.Mesh(this.geometry, material));
    for (const mesh of this.meshes) mesh.frustumCulled = false;
    this.buffer = new THREE.InstancedInterleavedBuffer(new Float32Array(), STRIDE);
  }

  /** @param {number} room for how many planets */
  empty(room) {
    this.geometry.instanceCount = 0;
    if (room <= this.buffer.count) return;
    this.geometry.dispose();
    this.buffer = new THREE.InstancedInterleavedBuffer(new Float32Array(2 * room * STRIDE), STRIDE);
    let offset = 0;
    for (const [name, size] of FIELDS) {
      this.geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
  }

  /** @param {Planet} planet */
  add({ position, radius, kind, seed, spin, colours }) {
    const { array } = this.buffer;
    const start = STRIDE * this.geometry.instanceCount++;
    array.set([position.x, position.y, position.z, radius, kind.bands, kind.clouds, seed, spin], start);
    for (let n = 0; n < colours.length; n++) colours[n].toArray(array, start + 8 + 3 * n);
    this.buffer.needsUpdate = true;
  }
}

export class Spheres {
  /** @param {Bodies} bodies @param {Texture} map */
  constructor({ detail }, map) {
    const surface = new THREE.ShaderMaterial({
      vertexShader,
      fragmentShader: surfaceShader,
      uniforms: { map: { value: map }, swell: { value: 1 } },
    });
    const air = new THREE.ShaderMaterial({
      vertexShader,
      fragmentShader: atmosphereShader,
      uniforms: { swell: { value: AIR_RADIUS } },
      side: THREE.BackSide,
      ...GLOWING,
    });
    this.levels = detail.map((level) => new Level(level, [surface, air]));
    this.group = new THREE.Group().add(...this.levels.flatMap(({ meshes }) => meshes));
  }

  /** A planet's distance is counted in its own radii. @param {Planet[]} planets @param {THREE.Vector3} eye */
  arrange(planets, eye) {
    for (const level of this.levels) level.empty(planets.length);
    for (const planet of planets) {
      const distance = planet.position.distanceTo(eye) / planet.radius;
      this.levels.find(({ within }) => distance <= within)?.add(planet);
    }
  }
}
