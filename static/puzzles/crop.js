// The square part of a board that a small position needs.
import { coordinates } from "../js/point-grid.js";

/** Columns and rows count from 0, at a1. @typedef {{left: number, bottom: number, side: number}} Crop */

/** A threat is never further than this from the stones that are there. */
const MARGIN = 2;
const SMALLEST = 9;

/**
 * Keeps `before` while it holds everything, so that the board seldom shifts.
 * @param {number} size @param {string[]} stones these get room around them
 * @param {string[]} marks these need only show @param {Crop | null} before @returns {Crop}
 */
export function cropFor(size, stones, marks, before) {
  const [across, up] = [0, 1].map((axis) => {
    const around = stones.flatMap((point) => [coordinates(point)[axis] - MARGIN, coordinates(point)[axis] + MARGIN]);
    const needed = [...around, ...marks.map((point) => coordinates(point)[axis])];
    if (!needed.length) return { low: 0, high: size - 1 };
    return { low: Math.max(0, Math.min(...needed)), high: Math.min(size - 1, Math.max(...needed)) };
  });
  const side = Math.max(across.high - across.low + 1, up.high - up.low + 1, before?.side ?? Math.min(size, SMALLEST));
  /** @param {{low: number, high: number}} span @param {number | undefined} was */
  const start = ({ low, high }, was) => {
    const wished = was ?? Math.floor((low + high + 1 - side) / 2);
    return Math.max(0, high + 1 - side, Math.min(wished, low, size - side));
  };
  const crop = { left: start(across, before?.left), bottom: start(up, before?.bottom), side };
  return before && JSON.stringify(before) === JSON.stringify(crop) ? before : crop;
}
