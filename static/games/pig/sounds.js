// The sounds of Pig.
import { tone } from "../../js/sound.js";

/** @param {number} landing seconds until the die lies still */
export function rattle(landing) {
  [0, 0.35, 0.62, 0.84].forEach((share, index) => {
    const hertz = 620 + Math.random() * 380;
    tone({ hertz, seconds: 0.05, glide: 0.6, volume: 0.3 - index * 0.05, delay: share * landing, wave: "triangle" });
  });
}

/** Higher as the turn's points grow. @param {number} points @param {number} delay */
export function gain(points, delay) {
  tone({ hertz: 330 * 2 ** (Math.min(points, 36) / 24), seconds: 0.18, volume: 0.12, delay });
}

/** @param {number} delay */
export function bust(delay) {
  tone({ hertz: 220, seconds: 0.45, glide: 0.45, volume: 0.1, delay, wave: "sawtooth" });
}

export function coins() {
  [988, 1319].forEach((hertz, index) => {
    tone({ hertz, seconds: 0.12 + index * 0.25, volume: 0.14, delay: index * 0.08, wave: "triangle" });
  });
}
