// The puzzles' API.
import { t } from "../js/i18n.js";
import { ensureUser } from "../js/lobby/connection.js";
import { ask, call, Refused } from "../js/network/api.js";

/** @import { Step } from "./noted-board.js" */

/** @typedef {{id: string, rule: string, size: number, moves: string[], kind: string, depth: number, rating: number, goal: string}} Puzzle */
/** @typedef {{rating: number, change: number}} FirstTry */

/**
 * @typedef {object} Verdict
 * @property {"going" | "solved" | "slower" | "failed"} status
 * @property {string | null} reply
 * @property {string} heading
 * @property {Step[]} steps
 * @property {string[][]} highlight
 * @property {string | null} note
 * @property {FirstTry | null} first_try
 */

const PATIENCE_MS = 25_000;

/** @param {string} path below /api/v1/puzzles/ */
export const get = (path) => ask(`puzzles/${path}`);

/** Makes a visitor a guest first. Fails only with `Refused`. @param {string} path @param {object} [body] */
export async function post(path, body = {}) {
  await ensureUser().catch(() => {
    throw new Refused(t("That did not work. Reload the page."), true);
  });
  return call(`/api/v1/puzzles/${path}`, { method: "POST", body, patienceMs: PATIENCE_MS });
}
