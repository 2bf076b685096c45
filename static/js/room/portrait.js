// The picture of whoever holds a seat.
import { findAll, svg, use } from "../dom.js";

const faces = findAll('meta[name="faces"]')[0]?.getAttribute("content");

/** @param {string | null} avatar @param {string | null} face */
export const portrait = (avatar, face) =>
  face && faces
    ? svg("svg", { class: "pen avatar face", "aria-hidden": true }, svg("use", { href: `${faces}#${face}` }))
    : use(avatar ?? "nobody", `pen avatar ${avatar ?? "nobody"}`);
