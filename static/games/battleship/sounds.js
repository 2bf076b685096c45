// The sounds of the sea battle.
import { knock, tone } from "../../js/sound.js";

/** A shell lands this long after it is fired. board.css waits as long. */
const FLIGHT_SECONDS = 0.12;

export const moored = () => knock(0, -1);

/** @param {string} outcome @param {number} side from -1, left, to 1 @param {number} height from -1, the bottom, to 1 */
export function shot(outcome, side, height) {
  const [pan, pitch] = [side * 0.7, 2 ** (height / 2)];
  tone({ hertz: 1500 * pitch, seconds: FLIGHT_SECONDS, glide: 0.55, volume: 0.05, pan });
  const delay = FLIGHT_SECONDS;
  if (outcome === "miss") {
    tone({ hertz: 260 * pitch, seconds: 0.16, glide: 3, volume: 0.3, delay, pan });
    tone({ hertz: 620 * pitch, seconds: 0.09, glide: 2, volume: 0.1, delay: delay + 0.11, pan });
    return;
  }
  // Waves that share no harmonics blur into a rumble.
  for (const hertz of [83, 131, 197, 311]) {
    tone({ hertz: hertz * pitch, seconds: 0.45, glide: 0.35, volume: 0.11, delay, pan, wave: "sawtooth" });
  }
  if (outcome !== "sunk") return;
  [520, 430, 340, 250].forEach((hertz, index) => {
    tone({ hertz, seconds: 0.14, glide: 1.7, volume: 0.16, delay: 0.45 + index * 0.11, pan });
  });
}
