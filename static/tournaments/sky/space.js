// The backdrop: clouds of dust, and stars. Both are infinitely far, so they turn with the camera but never come nearer.
import * as THREE from "../../vendor/three.mjs";
import { GLOWING, onScreen } from "./light.js";

/** @import { Texture } from "three" */
/** @import { Bodies } from "./types.js" */

const AT_INFINITY = "gl_Position = (projectionMatrix * vec4(mat3(modelViewMatrix) * position, 1.0)).xyww;";

const DUST = {
  vertexShader: `
    varying vec2 place;
    void main() {
      place = uv;
      ${AT_INFINITY}
      gl_Position.z *= 0.99999;
    }`,
  fragmentShader: `
    uniform sampler2D map;
    uniform vec3 dark, cool, warm;
    varying vec2 place;
    void main() {
      vec4 here = texture2D(map, place);
      float belt = 1.0 - smoothstep(0.1, 0.5, abs(place.y - 0.5));
      float thick = smoothstep(0.32, 0.78, here.b * 0.55 + here.a * 0.45) * (0.25 + 0.75 * belt);
      gl_FragColor = vec4(dark + mix(cool, warm, smoothstep(0.45, 0.75, here.r)) * thick * 0.62, 1.0);
    }`,
};

const STARS = {
  vertexShader: `
    uniform float time, pixels;
    attribute float seed;
    varying vec4 light;
    void main() {
      ${AT_INFINITY}
      gl_Position.z *= 0.99998;
      gl_PointSize = max(2.0, (2.6 + 6.0 * pow(seed, 12.0)) * pixels / 1080.0);
      vec3 tint = mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.88, 0.75), fract(seed * 97.0));
      light = vec4(tint, (0.3 + 0.7 * seed) * (0.8 + 0.2 * sin(time * (0.5 + seed) + seed * 400.0)));
    }`,
  fragmentShader: `
    varying vec4 light;
    void main() {
      gl_FragColor = vec4(light.rgb, light.a * (1.0 - smoothstep(0.1, 0.5, distance(gl_PointCoord, vec2(0.5)))));
    }`,
};

/** @param {number} count */
function scatter(count) {
  const points = Array.from({ length: count }, () => new THREE.Vector3().randomDirection().multiplyScalar(100));
  const seeds = Float32Array.from(points, Math.random);
  return new THREE.BufferGeometry().setFromPoints(points).setAttribute("seed", new THREE.BufferAttribute(seeds, 1));
}

/** @param {Bodies} bodies @param {Texture} map @param {{value: number}} time @param {{value: number}} pixels the canvas's height */
export function makeSpace({ space }, map, time, pixels) {
  const [dark, cool, warm] = [space.dark, ...space.clouds].map(onScreen);
  const uniforms = { time, pixels, dark, cool, warm, map: { value: map } };
  const dust = new THREE.Mesh(
    new THREE.SphereGeometry(100, 32, 16),
    new THREE.ShaderMaterial({ ...DUST, uniforms, side: THREE.BackSide, depthWrite: false }),
  );
  const stars = new THREE.Points(scatter(space.stars), new THREE.ShaderMaterial({ ...STARS, ...GLOWING, uniforms }));
  dust.frustumCulled = stars.frustumCulled = false;
  dust.rotation.x = 0.5;
  return new THREE.Group().add(dust, stars);
}
