// What the sky's glowing parts share.
import * as THREE from "../../vendor/three.mjs";

/** For a material that adds light to what is behind it. */
export const GLOWING = { transparent: true, depthWrite: false, blending: THREE.AdditiveBlending };

/** A uniform for a shader that works in the screen's own colours. @param {string} colour */
export const onScreen = (colour) => ({ value: new THREE.Color(colour).convertLinearToSRGB() });
