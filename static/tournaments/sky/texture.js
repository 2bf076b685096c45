// The one texture of the sky, painted by the graphics card. Its channels hold land, bands, clouds and grain.
import * as THREE from "../../vendor/three.mjs";

const vertexShader = `
  varying vec2 place;
  void main() {
    place = uv;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }`;

// The noise is taken on a sphere, so that the map has no seam and no pinch at the poles.
const fragmentShader = `
  varying vec2 place;
  float chance(vec3 cell) {
    vec3 p = fract(cell * vec3(0.1371, 0.2113, 0.1733) + 0.37) * 23.0;
    return fract(p.x * p.y + p.y * p.z * 1.7 + p.z * p.x * 2.3);
  }
  float noise(vec3 p) {
    vec3 cell = floor(p), f = smoothstep(0.0, 1.0, fract(p));
    vec2 o = vec2(0.0, 1.0);
    vec4 near = vec4(chance(cell), chance(cell + o.yxx), chance(cell + o.xyx), chance(cell + o.yyx));
    vec4 far = vec4(chance(cell + o.xxy), chance(cell + o.yxy), chance(cell + o.xyy), chance(cell + o.yyy));
    vec4 face = mix(near, far, f.z);
    vec2 edge = mix(face.xy, face.zw, f.y);
    return mix(edge.x, edge.y, f.x);
  }
  float rough(vec3 p) {
    float sum = 0.0, weight = 0.508;
    for (int octave = 0; octave < 6; octave++) {
      sum += weight * noise(p);
      p = p.yzx * 2.07 + 5.3;
      weight *= 0.5;
    }
    return sum;
  }
  void main() {
    float around = place.x * 6.2831853, down = place.y * 3.1415927;
    vec3 p = vec3(cos(around) * sin(down), cos(down), sin(around) * sin(down));
    float land = rough(p * 2.1 + 3.0), grain = rough(p * 9.0);
    float bands = rough(vec3(p.x * 0.4, p.y * 6.0 + land * 0.9 + grain * 0.18, p.z * 0.4));
    float clouds = rough(p * vec3(2.6, 5.0, 2.6) + land * 2.4 + 11.0);
    gl_FragColor = vec4(land, bands, clouds, grain);
  }`;

/** @param {THREE.WebGLRenderer} renderer @param {{width: number, height: number}} size */
export function paintTexture(renderer, { width, height }) {
  if (![width, height].every(THREE.MathUtils.isPowerOfTwo)) {
    throw new Error(`The texture in bodies.json is ${width} by ${height}. Both must be powers of two.`);
  }
  const target = new THREE.WebGLRenderTarget(width, height, {
    depthBuffer: false,
    generateMipmaps: true,
    minFilter: THREE.LinearMipmapLinearFilter,
    wrapS: THREE.RepeatWrapping,
  });
  const sheet = new THREE.Mesh(
    new THREE.PlaneGeometry(2, 2),
    new THREE.ShaderMaterial({ vertexShader, fragmentShader }),
  );
  sheet.frustumCulled = false;
  renderer.setRenderTarget(target);
  renderer.render(sheet, new THREE.PerspectiveCamera());
  renderer.setRenderTarget(null);
  sheet.geometry.dispose();
  sheet.material.dispose();
  return target.texture;
}
