// The sounds of Three Rings.
import { knock, tone } from "../../js/sound.js";

/** @import { GameEvent } from "../../js/room/types.js" */

/** @param {number[]} pitches @param {number} gap seconds */
function notes(pitches, gap) {
  pitches.forEach((hertz, index) => {
    tone({ hertz, seconds: 0.16, volume: 0.11, delay: index * gap, wave: "triangle" });
  });
}

/** @param {GameEvent} event @param {number} seconds how long it is shown @param {number | null} you */
export function sound(event, seconds, you) {
  /** @param {number} count @param {number} hertz @param {number} span */
  const taps = (count, hertz, span) => {
    for (let tap = 1; tap <= count; tap++)
      tone({ hertz: hertz + Math.random() * 120, seconds: 0.04, glide: 0.6, delay: (tap / count) * span });
  };
  if (event.type === "rolled") taps(4, 700, seconds * 0.7);
  else if (event.type === "walked") taps(Math.min(14, event.path.length), 300, seconds);
  else if (event.type === "card") notes([523, 659, 784], 0.07);
  else if (event.type === "jailed" || event.type === "bankrupt") notes([294, 233, 175], 0.14);
  else if (event.type === "paid" && event.payee === you) notes([988, 1319], 0.08);
  else if (event.type === "paid" && event.payer === you) notes([494, 370], 0.08);
  else if (event.type === "bid" || event.type === "auction") knock(0, 0.5);
  else if (event.type === "offered" && event.terms.to === you) notes([659, 880], 0.12);
}
