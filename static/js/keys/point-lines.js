// Reading out what lies on the four lines through a point of a grid.
import { answer } from "../announcer.js";
import { t } from "../i18n.js";

/** @import { PointGrid } from "../point-grid.js" */
/** @import { Command } from "../room/types.js" */

/** Each is read from the left or from the bottom. `y` counts from the top. */
const LINES = [
  { x: 1, y: 0, name: t("Row"), label: t("Hear the row") },
  { x: 0, y: -1, name: t("Column"), label: t("Hear the column") },
  { x: 1, y: -1, name: t("Rising diagonal"), label: t("Hear the rising diagonal") },
  { x: 1, y: 1, name: t("Falling diagonal"), label: t("Hear the falling diagonal") },
];

/** Neighbours that hold the same are named together. @param {PointGrid} grid @param {(typeof LINES)[number]} line */
function inWords(grid, line) {
  const [x, y] = grid.place(grid.cursor);
  /** @type {{points: string[], content: string}[]} */
  const runs = [];
  let before;
  for (let step = 1 - grid.size; step < grid.size; step++) {
    const point = grid.name(x + step * line.x, y + step * line.y);
    const content = grid.marked.get(point);
    if (content && content === before) runs[runs.length - 1].points.push(point);
    else if (content) runs.push({ points: [point], content });
    before = content;
  }
  const told = runs.map(({ points, content }) => `${points.join(", ")} ${content}`);
  return `${line.name}: ${told.join("; ") || t("nothing")}.`;
}

/** @param {() => PointGrid} grid @returns {Command[]} */
export function lineKeys(grid) {
  /** @param {typeof LINES} lines */
  const tell = (lines) => () => answer([`${grid().cursor}.`, ...lines.map((line) => inWords(grid(), line))].join(" "));
  return [
    { keys: ["X"], label: t("Hear the four lines through the point"), press: tell(LINES) },
    ...LINES.map((line, index) => ({ keys: [String(index + 1)], label: line.label, press: tell([line]) })),
  ];
}
