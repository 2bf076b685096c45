// Marks, labels and the moves that were tried, drawn over the board.
import { svg } from "../../js/dom.js";
import { t } from "../../js/i18n.js";

/** @import { Grid } from "../../games/caro/grid.js" */
/** @import { Notes } from "./tree.js" */

/** Each within a cell whose middle is 0,0. @type {Record<string, string>} */
const PATHS = {
  circle: "M-.3 0a.3 .3 0 1 0 .6 0a.3 .3 0 1 0 -.6 0",
  square: "M-.27 -.27h.54v.54h-.54z",
  triangle: "M0 -.33L.33 .25H-.33z",
  cross: "M0 -.33V.33M-.33 0H.33",
};
const LETTERS_SHOWN = 5;

export const SHAPES = Object.keys(PATHS);

/** @param {string} shape */
export const shapeName = (shape) =>
  ({ circle: t("Circle"), square: t("Square mark"), triangle: t("Triangle"), cross: t("Cross") })[shape] ?? t("Label");

/** The pale line under it shows it on any stone. @param {string} shape */
export const drawShape = (shape) => ["halo", "shape"].map((kind) => svg("path", { class: kind, d: PATHS[shape] }));

/** @param {string} label */
export function drawLabel(label) {
  const letters = [...label].slice(0, LETTERS_SHOWN);
  // Chinese characters are twice as wide.
  const width = letters.reduce((sum, letter) => sum + (letter >= "\u2e80" ? 1 : 0.62), 0);
  return [
    svg("rect", { x: -0.44, y: -0.38, width: 0.88, height: 0.76, rx: 0.12 }),
    svg("text", { dy: ".35em", "font-size": Math.min(0.62, 0.9 / width) }, letters.join("")),
  ];
}

/** @param {Notes} notes */
export function marksInWords({ marks, labels }) {
  const shapes = Object.entries(marks).map(([point, shape]) => `${point}: ${shapeName(shape)}.`);
  return [...shapes, ...Object.entries(labels).map(([point, label]) => `${point}: ${label}.`)].join(" ");
}

/** So that the stone under it still shows. @param {string} label */
const inCorner = (label) => [svg("g", { transform: "translate(.24 -.26) scale(.6)" }, ...drawLabel(label))];

const layer = svg("g", { class: "markings" });

/** @param {Grid} grid @param {Omit<Notes, "comment">} notes @param {string[]} tried @param {string[]} stones */
export function drawMarkings(grid, { marks, labels }, tried, stones) {
  /** @param {string} point @param {SVGElement[]} parts */
  const on = (point, parts) => {
    const [x, y] = grid.points.place(point);
    return svg("g", { transform: `translate(${x + 0.5} ${y + 0.5})`, "data-on": point }, ...parts);
  };
  layer.replaceChildren(
    ...tried.map((point) => on(point, [svg("circle", { class: "tried", r: 0.13 })])),
    ...Object.entries(labels).map(([point, label]) =>
      on(point, stones.includes(point) ? inCorner(label) : drawLabel(label)),
    ),
    ...Object.entries(marks).map(([point, shape]) => on(point, drawShape(shape))),
  );
  grid.stroke.after(layer);
}
