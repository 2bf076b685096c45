// Keeps lists that the server draws up to date. After a topic's first frame, only the rows that change are sent.
import { findAll } from "../dom.js";
import { on } from "./connection.js";
import { swap } from "./swapping.js";

/** @typedef {{rows?: Record<string, string[]>, edits?: Record<string, [number, number, string[]][]>}} Frame */

/** Fills each element whose `data-list` names one of the topic's lists. @param {string} topic */
export function showRows(topic) {
  /** @type {Record<string, string[]>} */
  let lists = {};
  /** @type {Record<string, string>} */
  const shown = {};
  on(topic, (/** @type {Frame} */ { rows, edits = {} }) => {
    lists = rows ?? lists;
    for (const [name, list] of Object.entries(lists)) {
      for (const [start, count, added] of edits[name] ?? []) list.splice(start, count, ...added);
      const html = list.join("");
      if (html !== shown[name]) for (const part of findAll(`[data-list="${name}"]`)) swap(part, html);
      shown[name] = html;
    }
  });
}
