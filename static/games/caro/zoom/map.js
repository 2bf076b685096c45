// The whole sheet in small, with a frame around the part that shows. A tap or a drag moves the frame.
import { svg } from "../../../js/dom.js";

/** @import { Stones } from "./zoom.js" */
/** @import { Viewport } from "./viewport.js" */

export class SheetMap {
  /** @param {Viewport} viewport */
  constructor(viewport) {
    const { size } = viewport;
    this.viewport = viewport;
    this.frame = svg("rect", { class: "view" });
    this.x = svg("path", { class: "x" });
    this.o = svg("path", { class: "o" });
    this.ring = svg("circle", { class: "ring" });
    const attributes = { class: "map", viewBox: `0 0 ${size} ${size}`, "aria-hidden": true };
    this.element = svg("svg", attributes, this.frame, this.x, this.o, this.ring);
    /** @param {PointerEvent} event */
    const go = ({ buttons, clientX, clientY }) => {
      const { left, top, width } = this.element.getBoundingClientRect();
      if (buttons) viewport.bring([((clientX - left) / width) * size, ((clientY - top) / width) * size]);
    };
    this.element.addEventListener("pointerdown", (event) => {
      this.element.setPointerCapture(event.pointerId);
      go(event);
    });
    this.element.addEventListener(
      "pointermove",
      (event) => this.element.hasPointerCapture(event.pointerId) && go(event),
    );
  }

  /** X is a square and O a dot. @param {Stones} stones */
  drawStones({ x, o, last }) {
    /** @param {string[]} points */
    const path = (points) => points.map((point) => `M${this.viewport.spotOf(point)}h.01`).join("");
    this.x.setAttribute("d", path(x));
    this.o.setAttribute("d", path(o));
    const [cx, cy] = last ? this.viewport.spotOf(last) : [0, 0];
    place(this.ring, { cx, cy, r: last ? 1.6 : 0 });
  }

  drawFrame() {
    const { corner, span } = this.viewport;
    place(this.frame, { x: corner[0], y: corner[1], width: span, height: span });
  }
}

/** @param {SVGElement} shape @param {Record<string, number>} measures */
function place(shape, measures) {
  for (const [name, value] of Object.entries(measures)) shape.setAttribute(name, String(value));
}
