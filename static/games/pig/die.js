// A die's face: pips on an ordinary die, and a number on any other.
import { svg } from "../../js/dom.js";

/** Each face's pips, numbered across a square of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face 0 before the first roll @param {number} sides */
export function die(face, sides) {
  const marks =
    face && sides === 6
      ? PIPS[face].map((pip) => svg("circle", { cx: 11 + 9 * (pip % 3), cy: 11 + 9 * Math.floor(pip / 3), r: 3.2 }))
      : [svg("text", { x: 20, y: 27.5 }, String(face || "?"))];
  return svg(
    "svg",
    { class: face === 1 ? "die one" : "die", viewBox: "0 0 40 40", "aria-hidden": true },
    svg("rect", { x: 1, y: 1, width: 38, height: 38, rx: 8 }),
    ...marks,
  );
}
