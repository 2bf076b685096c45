import { embedded } from "./dom.js";

/** @type {Record<string, string>} */
const catalog = embedded("translations");

/** @param {string} english @param {Record<string, string | number>} [values] for each {name} */
export function t(english, values = {}) {
  return (catalog[english] ?? english).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
