// A ship seen from above, one unit to a point, with its stern's point centred on the origin.
import { svg } from "../../js/dom.js";

/** @param {number} length @param {string} classes */
export function hull(length, classes) {
  const bow = length - 1;
  const outline = `M-.1-.35H${bow - 0.25}q.45.04.69.35q-.24.31-.69.35H-.1q-.3 0-.3-.35t.3-.35z`;
  const turrets = Array.from({ length }, (_, cx) => svg("circle", { cx, r: 0.13 }));
  return svg("g", { class: classes }, svg("path", { d: outline }), ...turrets);
}
