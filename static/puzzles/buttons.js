// Which of a puzzle's buttons show, and what they do. Each is marked with `data-does`.
import { findAll, setText } from "../js/dom.js";
import { t } from "../js/i18n.js";
import { guarded } from "../js/tap-guard.js";

/** @import { Solving } from "./solving.js" */

/** @param {HTMLElement} within @param {Solving} solving */
export function wireButtons(within, solving) {
  /** @type {Record<string, () => void>} */
  const deeds = {
    confirm: () => solving.board.confirm(),
    retry: () => solving.retry(),
    restart: () => solving.restart(),
    hint: () => solving.hint(),
    "give-up": () => solving.giveUp(),
  };
  for (const button of findAll("button[data-does]", within)) {
    button.addEventListener("click", () => deeds[button.dataset.does ?? ""]?.());
  }
}

/** @param {HTMLElement} within @param {Solving} solving */
export function showButtons(within, { phase, board }) {
  const over = phase === "solved" || phase === "shown";
  const thinking = !over && phase !== "failed" && !board.chosen;
  /** @type {Record<string, boolean>} */
  const shows = {
    confirm: Boolean(board.chosen),
    retry: phase === "failed",
    restart: over,
    hint: !over,
    "give-up": thinking,
    stop: !board.chosen,
    next: over,
  };
  const focused = document.activeElement;
  guarded(() => {
    for (const button of findAll("[data-does]", within)) {
      const does = button.dataset.does ?? "";
      button.hidden = !shows[does];
      if (does === "confirm" && board.chosen) setText(button, t("Confirm {point}", { point: board.chosen }));
    }
  });
  if (focused instanceof HTMLElement && focused.dataset.does && focused.hidden) board.focus();
}
