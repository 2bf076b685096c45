// Line drawings on a 24 by 24 grid, for the canvas and for the page.
import { el, svg } from "../../js/dom.js";
import { atlas, SEAT_COLOURS } from "./atlas.js";

/** @import { View } from "./types.js" */

/** @param {number} x @param {number} y @param {number} r */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @type {Record<string, string>} */
export const DRAWINGS = {
  station: "M6 4h12v12H6zM6 10h12M9 13h.01M15 13h.01M8 16l-2 4M16 16l2 4",
  cab: "M3 17v-5l3-1 2-4h8l2 4 3 1v5zM6 11h12M10 7V4h4v3M7 17v2M17 17v2",
  utility: "M13 2 5 14h6l-1 8 9-13h-6z",
  start: "M2 6q10 3 20 0M5 11h14M7 7v14M17 7v14M12 8v3",
  pay_day: `M2 6h20v12H2z${ring(12, 12, 3)}M5.5 12h.01M18.5 12h.01`,
  bonus: `${ring(12, 9, 6)}M8.5 14 7 22l5-3 5 3-1.5-8M12 6.5v5M9.5 9h5`,
  fortune: "M12 2q1 9 10 10-9 1-10 10-1-9-10-10 9-1 10-10z",
  neighbours: "M2 20v-9l5-5 5 5v9zM12 11l5-7 5 7v9H12M7 20v-4M17 20v-4",
  voucher: "M3 6h18v4a2 2 0 0 0 0 4v4H3v-4a2 2 0 0 0 0-4zM14 9v1M14 14v1",
  birthday: "M4 21v-9h16v9zM4 16q4 3 8 0t8 0M12 12V8M12 4v.5",
  lucky: "M4 4h16v16H4zM8 16h.01M12 12h.01M16 8h.01",
  exchange: "M3 3v18h18M7 16l4-5 3 3 6-8M16 6h4v4",
  auction: "M13 3l8 8-3 3-8-8zM14 10 4 20M13 21h8",
  wealth_tax: `M19 5 5 19${ring(7, 7, 2.5)}${ring(17, 17, 2.5)}`,
  toll: "M5 21V9M3 21h4M3 12l18-7 1 3-18 7M10 9.5l1 2.5M16 7l1 3",
  refund: `${ring(12, 12, 9)}M12 7v10M8 13l4 4 4-4`,
  show: `M9 18V5l11-2v13${ring(6, 18, 3)}${ring(17, 16, 3)}`,
  tunnel: "M2 21h20M4 21v-9a8 8 0 0 1 16 0v9M9 21v-8a3 3 0 0 1 6 0v8",
  metro: `${ring(12, 12, 10)}M7 16V8l5 6 5-6v8`,
  reverse: "M18 21V9a5.5 5.5 0 0 0-11 0v8M3 13l4 4 4-4",
  jail: "M3 4h18v16H3zM7.5 4v16M12 4v16M16.5 4v16",
  arrest: "M12 2l8 3v7q0 7-8 10-8-3-8-10V5zM12 8v5M12 16h.01",
  rest: "M4 10h13v4a6.5 6.5 0 0 1-13 0zM17 11h1.5a2.5 2.5 0 0 1 0 5H17M8 3v3M13 3v3",
  tycoon: "M2 19h20M6 19 5 5h14l-1 14M6 14h12",
  bus: "M3 5h16l2 6v6H3zM3 11h18M9 5v6M15 5v6M7 17v2M17 17v2",
  hat: "M2 15 12 5l10 10q-10 3-20 0zM9 17q3 6 6 0",
  boat: "M3 16h18l-4 5H7zM11 16V3l8 10h-8",
  lantern: "M9 2h6v3q5 2 5 6t-5 6H9q-5-2-5-6t5-6zM9 5q-3 6 0 12M15 5q3 6 0 12M12 17v5",
  teapot: "M7 9h10q3 10-2 11H9q-5-1-2-11zM12 5v4M6 15 2 9M18 11q6 1 0 6",
  kite: "M12 2l7 7-7 9-7-9zM12 2v16M5 9h14M12 18q0 4 5 4",
  drum: "M4 8q8-6 16 0-8 6-16 0zM4 8v9q8 6 16 0V8M9 11v8M15 11v8",
  lotus: "M12 4q7 8 0 15-7-7 0-15zM12 19Q3 19 2 10q4 0 6 2M12 19q9 0 10-9-4 0-6 2",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4-5.7-3.4-5.7 3.4 1.5-6.4L3 9.6 9.3 9z",
};

/** @param {string} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: DRAWINGS[name] }));

/** A seat's token, in its colour. @param {View} view @param {number} seat */
export function badge(view, seat) {
  const { token } = view.players[seat];
  const made = el("span", { class: "badge-token", role: "img", "aria-label": atlas.tokens[token] }, icon(token));
  made.style.background = SEAT_COLOURS[seat];
  return made;
}

/** Each face's pips, numbered across a square of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number | string} face */
export const faceDrawing = (face) =>
  typeof face === "string"
    ? DRAWINGS[face]
    : PIPS[face].map((pip) => ring(5 + 7 * (pip % 3), 5 + 7 * Math.floor(pip / 3), 1.4)).join("");

/** @param {(number | string)[]} faces the third in red */
export const dice = (faces) =>
  faces.map((face, index) =>
    svg(
      "svg",
      { class: index === 2 ? "cube third" : "cube", viewBox: "-5 -5 34 34", "aria-hidden": true },
      svg("rect", { x: -4, y: -4, width: 32, height: 32, rx: 7 }),
      svg("path", { d: faceDrawing(face) }),
    ),
  );
