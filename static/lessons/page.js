// The page of one lesson.
import { sideOf } from "../games/caro/sides.js";
import { announce } from "../js/announcer.js";
import { embedded, find, findAll, setText, use } from "../js/dom.js";
import { t } from "../js/i18n.js";
import { ensureUser } from "../js/lobby/connection.js";
import { call, Refused } from "../js/network/api.js";
import { guarded } from "../js/tap-guard.js";
import { offerKeys } from "../puzzles/keys.js";
import { Learning } from "./learning.js";

const PATIENCE_MS = 10_000;

/** @type {import("./learning.js").Lesson} */
const lesson = embedded("lesson");
const learning = new Learning(find("#stage"), find("#note"), lesson, judge, show);
const { board } = learning;

/** @param {number} step @param {string[]} answers */
async function judge(step, answers) {
  await ensureUser().catch(() => {
    throw new Refused(t("That did not work. Reload the page."), true);
  });
  const body = { step, answers };
  return call(`/api/v1/lessons/${lesson.id}/attempt/`, { method: "POST", body, patienceMs: PATIENCE_MS });
}

const firstButton = () => find(".puzzle-dock > .btn:not([hidden]), .onward:not([hidden]) > .btn");

function show() {
  const { phase, step, number } = learning;
  const asking = phase === "playing" || phase === "waiting";
  /** @type {Record<string, boolean>} */
  const shows = {
    hint: (asking || phase === "wrong") && !step.picks_side,
    pick: asking && step.picks_side,
    confirm: Boolean(board.chosen),
    retry: phase === "wrong",
    advance: phase === "right",
    leave: phase === "finished",
  };
  const focused = document.activeElement;
  guarded(() => {
    for (const part of findAll("[data-does]")) part.hidden = !shows[part.dataset.does ?? ""];
    if (board.chosen) setText(find("[data-does=confirm]"), t("Confirm {point}", { point: board.chosen }));
  });
  setText(find("#where"), learning.where);
  const side = sideOf(step.moves.length);
  find("#side").replaceChildren(use(`${side}0`, side));
  find("#side").hidden = step.picks_side;
  if (shows.leave) find(".contents [aria-current] .up").hidden = false;
  // A reload comes back to this step.
  if (history.state?.number !== number) history.replaceState({ number }, "");

  const lost = focused instanceof HTMLElement && focused.hidden;
  const leftBoard = !board.scene.playable && find("#stage").contains(focused);
  if (shows.advance || shows.leave || (lost && step.picks_side) || (leftBoard && shows.pick)) {
    firstButton().focus({ preventScroll: true });
  } else if (lost) board.focus();
}

/** @type {Record<string, (button: HTMLElement) => void>} */
const deeds = {
  hint: () => learning.hint(),
  pick: (button) => learning.play(button.getAttribute("value") ?? ""),
  confirm: () => board.confirm(),
  retry: () => learning.retry(),
  advance: () => learning.advance(),
};
for (const button of findAll("button[data-does]")) {
  button.addEventListener("click", () => deeds[button.dataset.does ?? ""](button));
}

const onward = () => (learning.phase === "finished" ? firstButton().click() : learning.advance());
offerKeys(board, () => learning.brief, [
  { keys: ["H"], label: t("Hint"), press: () => learning.hint() },
  { keys: ["R"], label: t("Try again"), press: () => learning.retry() },
  { keys: ["N"], label: t("Next step"), press: onward },
]);

// An opening is about the middle and the corners, so it needs the whole board.
if (!lesson.steps[0].moves.length) find("#whole-board").click();
learning.open(Math.min(history.state?.number ?? 1, lesson.steps.length));
// A screen reader misses what is said before the page has loaded.
window.addEventListener("load", () => {
  announce(`${learning.brief} ${t("Press G to go to the board, or ? for all the keys.")}`, "game");
});
