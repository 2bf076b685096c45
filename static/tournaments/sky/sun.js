// The sun: a simmering ball, and a glow that always faces the camera.
import * as THREE from "../../vendor/three.mjs";
import { GLOWING, onScreen } from "./light.js";

/** @import { Texture } from "three" */
/** @import { Bodies } from "./types.js" */

const BALL = {
  vertexShader: `
    varying vec2 place;
    varying vec3 outward, inView;
    void main() {
      place = uv;
      outward = normalMatrix * normal;
      inView = (modelViewMatrix * vec4(position, 1.0)).xyz;
      gl_Position = projectionMatrix * vec4(inView, 1.0);
    }`,
  fragmentShader: `
    uniform sampler2D map;
    uniform vec3 core, rim;
    uniform float time;
    varying vec2 place;
    varying vec3 outward, inView;
    void main() {
      float facing = max(dot(normalize(outward), -normalize(inView)), 0.0);
      float grain = texture2D(map, place + vec2(time * 0.006, 0.0)).a;
      grain += texture2D(map, vec2(place.x - time * 0.004, 1.0 - place.y)).a;
      gl_FragColor = vec4(mix(rim, core, smoothstep(-0.3, 1.0, facing + (grain - 1.0) * 0.8)), 1.0);
    }`,
};

const GLOW = {
  vertexShader: `
    uniform float radius, reach;
    varying vec2 away;
    void main() {
      away = position.xy * reach;
      vec3 centre = modelViewMatrix[3].xyz;
      vec3 right = normalize(cross(centre, vec3(0.0, 1.0, 0.0))), up = normalize(cross(right, centre));
      gl_Position = projectionMatrix * vec4(centre + (right * away.x + up * away.y) * radius, 1.0);
    }`,
  fragmentShader: `
    uniform sampler2D map;
    uniform vec3 core, glow;
    uniform float time, reach;
    varying vec2 away;
    void main() {
      float far = length(away), above = max(far - 1.0, 0.0);
      vec2 bearing = vec2(atan(away.y, away.x) / 6.2831853, 0.5 + 0.2 * sin(time * 0.03));
      float rays = textureLod(map, bearing, 2.0).a;
      float corona = exp(-above * (5.0 - 5.0 * rays)) * 0.62;
      float haze = 0.42 / (1.0 + above * above * 0.7 + above) * (1.0 - smoothstep(1.0, reach, far));
      gl_FragColor = vec4(glow * (corona + haze) + core * exp(-above * 9.0) * 0.4, 1.0);
    }`,
};

/** @param {Bodies} bodies @param {Texture} map @param {{value: number}} time in seconds */
export function makeSun({ sun }, map, time) {
  const uniforms = {
    time,
    map: { value: map },
    radius: { value: sun.radius },
    reach: { value: sun.reach },
    core: onScreen(sun.core),
    rim: onScreen(sun.rim),
    glow: onScreen(sun.glow),
  };
  const ball = new THREE.Mesh(
    new THREE.SphereGeometry(sun.radius, 48, 32),
    new THREE.ShaderMaterial({ ...BALL, uniforms }),
  );
  const glow = new THREE.Mesh(
    new THREE.CircleGeometry(1, 24),
    new THREE.ShaderMaterial({ ...GLOW, ...GLOWING, uniforms }),
  );
  glow.frustumCulled = false;
  return new THREE.Group().add(ball, glow);
}
