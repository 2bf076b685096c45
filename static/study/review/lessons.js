// A review's turning points, each with its line as numbered stones.

import { sideOf } from "../../games/caro/sides.js";
import { button, el, svg } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { coordinates } from "../../js/point-grid.js";

/** @typedef {{kind: string, move: number, title: string, text: string, line: string[]}} Lesson */

const LEAST_SPAN = 8;
const DECISIVE = ["losing_move", "behind"];

/** @param {string[]} line */
export const lineInWords = (line) =>
  t("The line: {moves}.", { moves: line.map((point, index) => `${index + 1} ${point}`).join(", ") });

/** The part of the board around a line. @param {number} size @param {string[]} moves @param {string[]} line */
function diagram(size, moves, line) {
  /** @param {string} point */
  const place = (point) => coordinates(point).map((at, axis) => (axis ? size - 1 - at : at));
  const ranges = [0, 1]
    .map((axis) => line.map((point) => place(point)[axis]))
    .map((values) => [Math.min(...values), Math.max(...values)]);
  const span = Math.min(size, Math.max(LEAST_SPAN, ...ranges.map(([low, high]) => high - low + 3)));
  const [left, top] = ranges.map(([low, high]) =>
    Math.max(0, Math.min(Math.round((low + high + 1 - span) / 2), size - span)),
  );
  /** @param {number} offset */
  const ruling = (offset) =>
    Array.from({ length: size + 1 }, (_, n) => `M${n + offset} 0V${size}M0 ${n + offset}H${size}`);
  /** @param {string} point @param {string} classes @param {SVGElement[]} parts */
  const at = (point, classes, ...parts) =>
    svg("g", { class: classes, transform: `translate(${place(point)})` }, ...parts);
  const disc = { cx: 0.5, cy: 0.5, r: 0.44 };
  return svg(
    "svg",
    { class: "diagram", viewBox: `${left} ${top} ${span} ${span}`, role: "img", "aria-label": lineInWords(line) },
    svg("path", { class: "squares", d: ruling(0).join("") }),
    svg("path", { class: "crossings", d: ruling(0.5).join("") }),
    ...moves.map((point, index) => {
      const ink = svg("use", { class: "ink", href: `#${sideOf(index)}${index % 3}`, width: 1, height: 1 });
      return at(point, sideOf(index), ink, svg("circle", { class: "stone", ...disc }));
    }),
    ...line.map((point, index) => {
      const number = svg("text", { x: 0.5, y: 0.69 }, `${index + 1}`);
      const isFirst = (moves.length + index) % 2 === 0;
      const frame = svg("rect", { x: 0.08, y: 0.08, width: 0.84, height: 0.84, rx: isFirst ? 0.14 : 0.42 });
      return at(point, isFirst ? "first" : "second", frame, number);
    }),
  );
}

/**
 * @param {Lesson} lesson @param {{size: number, moves: string[]}} game @param {boolean} pictured
 * @param {() => void} onShow @param {() => void} onRetry
 */
export function lessonCard(lesson, game, pictured, onShow, onRetry) {
  const show = button(t("Show on the board"), "btn", onShow);
  const retry = button(t("Try it again"), DECISIVE.includes(lesson.kind) ? "btn primary" : "btn", onRetry);
  const title = el("h2", { id: `${lesson.kind}-${lesson.move}` }, lesson.title);
  for (const control of [show, retry]) control.setAttribute("aria-describedby", title.id);
  const card = el(
    "section",
    { class: "panel pad lesson", "data-kind": lesson.kind },
    title,
    el("p", {}, lesson.text),
    pictured && diagram(game.size, game.moves.slice(0, lesson.move - 1), lesson.line),
    el("div", { class: "buttons" }, show, retry),
  );
  return { lesson, card, show };
}
