// X moves first, and is Black.
import { t } from "../../js/i18n.js";

/** @param {number} index a move's place in the game */
export const sideOf = (index) => (index % 2 ? "o" : "x");

/** @param {string} side */
export const sideName = (side) => (side === "x" ? t("Black (X)") : t("White (O)"));

/** Stands in a list of moves for a turn without a stone. */
export const PASS = "pass";

/** @param {string} move a point or a pass */
export const moveName = (move) => (move === PASS ? t("pass") : move);
