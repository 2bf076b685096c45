import { embedded } from "./dom.js";

/** @type {Record<string, string>} */
const catalog = embedded("translations");

/** @param {string} english @param {Record<string, string | number>} [values] for each {name} */
export function t(english, values = {}) {
  return (catalog[english] ?? english).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {number} seconds */
export const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
