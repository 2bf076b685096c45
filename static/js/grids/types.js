// A room state's `board`. docs/api.md describes it.

/** @import { Action } from "../room/types.js" */

/** @typedef {{id: string, label: string, action?: Action, choice?: string, seat?: number, symbol?: string, last?: boolean}} Cell */
/** @typedef {{id: string, label: string, action: Action}} Choice */
/**
 * @typedef {object} Grid
 * @property {string} title
 * @property {number} width
 * @property {Cell[]} cells
 * @property {"labels" | "marks" | "discs"} look
 * @property {string[]} line
 * @property {string[]} column_names
 * @property {string[]} row_names
 */
/** @typedef {{grids: Grid[], choices: Choice[], sentences: string[]}} Drawing */

export {};
