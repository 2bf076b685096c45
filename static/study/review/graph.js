// One side's chance of winning, move by move.

import { sideOf } from "../../games/caro/sides.js";
import { svg } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { percent } from "../position.js";

const WIDTH = 250;
const [TOP, MIDDLE, BOTTOM] = [16, 52, 88];

export class Graph {
  /**
   * @param {number[]} chances of `side`, by how many stones stand @param {number} side 0 for Black
   * @param {number[]} moments the positions to mark @param {(count: number) => void} onGo
   */
  constructor(chances, side, moments, onGo) {
    this.last = Math.max(1, chances.length - 1);
    /** @param {number} count */
    const y = (count) => BOTTOM - (BOTTOM - TOP) * chances[count];
    const points = chances.map((_, count) => `${this.x(count)},${y(count)}`).join(" ");
    /** @param {string} id @param {number} top @param {number} owner */
    const half = (id, top, owner) => [
      svg("clipPath", { id }, svg("rect", { x: -4, y: top, width: WIDTH + 8, height: MIDDLE })),
      svg(
        "g",
        { class: sideOf(owner), "clip-path": `url(#${id})` },
        svg("polygon", { class: "area", points: `0,${MIDDLE} ${points} ${WIDTH},${MIDDLE}` }),
        svg("polyline", { class: "curve", points }),
      ),
    ];
    const label = t(
      "A graph from {first} at the start to {last} at the end. The highest is {high}, the lowest {low}.",
      {
        first: percent(chances[0]),
        last: percent(chances[chances.length - 1]),
        high: percent(Math.max(...chances)),
        low: percent(Math.min(...chances)),
      },
    );
    this.now = svg("path", { class: "now" });
    this.element = svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} 106`, role: "img", "aria-label": label },
      svg("path", { class: "axis", d: [TOP, MIDDLE, BOTTOM].map((level) => `M0 ${level}h${WIDTH}`).join("") }),
      ...half("ahead", 0, side),
      ...half("behind", MIDDLE, 1 - side),
      this.now,
      ...moments.map((count) => svg("circle", { class: "moment", cx: this.x(count), cy: y(count), r: 3.5 })),
      svg("text", { y: 11 }, "100%"),
      svg("text", { y: 103 }, "0"),
      svg("text", { x: WIDTH / 2, y: 103, "text-anchor": "middle" }, t("move")),
      svg("text", { x: WIDTH, y: 103, "text-anchor": "end" }, `${chances.length - 1}`),
    );
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const toGraph = /** @type {SVGSVGElement} */ (this.element).getScreenCTM()?.inverse();
      const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toGraph);
      onGo(Math.max(0, Math.min(Math.round((x / WIDTH) * this.last), chances.length - 1)));
    };
    this.element.addEventListener("pointerup", follow);
    this.element.addEventListener("pointermove", (event) => event.buttons && follow(event));
  }

  /** @param {number} count */
  x(count) {
    return (WIDTH * count) / this.last;
  }

  /** @param {number} count */
  point(count) {
    this.now.setAttribute("d", `M${this.x(count)} ${TOP}V${BOTTOM}`);
  }
}
