// Keeps the series in this browser, for a reload or another day.
import { remembered } from "../js/storage.js";
import { CLOCKS, Series } from "./series.js";

/** @import { Saved } from "./series.js" */

export const KEY = "one-device";

/** @param {unknown} pair */
const isPair = (pair) => Array.isArray(pair) && pair.length === 2 && pair.every(Number.isFinite);

/** @param {Saved} saved @param {(field: string, value: string) => boolean} isOffered */
function isWhole({ settings, earlier, black, moves, turns, left, declared }, isOffered) {
  const { names, rule, size, clock } = settings;
  return (
    isOffered("rule", rule) &&
    isOffered("size", String(size)) &&
    clock in CLOCKS &&
    [0, 1].every((player) => typeof names[player] === "string") &&
    [0, 1].includes(black) &&
    [0, 1, null].includes(declared?.winner ?? null) &&
    turns.length === moves.length + 1 &&
    [earlier, left, ...turns].every(isPair)
  );
}

/** Null if there is none, or what there is cannot be read. @param {(field: string, value: string) => boolean} isOffered */
export function load(isOffered) {
  try {
    const saved = JSON.parse(remembered(KEY) ?? "");
    return isWhole(saved, isOffered) ? new Series(saved) : null;
  } catch {
    return null;
  }
}

/** False if the browser refuses. @param {Series} series */
export function save(series) {
  const text = JSON.stringify(series.saved);
  return remembered(KEY, text) === text;
}
