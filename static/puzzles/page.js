// The page of one puzzle.
import { announce } from "../js/announcer.js";
import { embedded, find, findAll, setText } from "../js/dom.js";
import { t } from "../js/i18n.js";
import { zoneChanged } from "../js/time-zone.js";
import { showButtons, wireButtons } from "./buttons.js";
import { listSolvers, offerDare } from "./dare.js";
import { offerKeys } from "./keys.js";
import { showFirstTry } from "./rating.js";
import { get, post } from "./requests.js";
import { Solving, task } from "./solving.js";

const main = find("#main");
/** @type {import("./requests.js").Puzzle} */
const puzzle = embedded("puzzle");
/** @type {import("./dare.js").Dare | null} */
const dare = document.querySelector("#dare") && embedded("dare");
/** The site repeats what an earlier visit's first try did, which is no news. */
const triedBefore = main.dataset.decided === "yes";

const solving = new Solving(find("#stage"), find("#note"), puzzle, show, (moves) =>
  post(`${puzzle.id}/attempt/`, { moves, dare: dare?.id }),
);

function show() {
  showButtons(main, solving);
  if (!triedBefore) showFirstTry(solving.firstTry);
  const [number, count] = [solving.stepsShown, solving.line.steps?.length ?? 0];
  find("#stepper").classList.toggle("idle", !count);
  setText(find("#step-count"), t("Move {number} of {count}", { number, count }));
}

/** @type {Record<string, () => number>} */
const STEPS = {
  first: () => 0,
  back: () => solving.stepsShown - 1,
  on: () => solving.stepsShown + 1,
  last: () => Infinity,
};
for (const button of findAll("#stepper button")) {
  button.addEventListener("click", () => solving.stepTo(STEPS[button.dataset.step ?? ""]()));
}

const goal = () => `${puzzle.goal}. ${task(puzzle)}`;
offerKeys(solving.board, goal, [
  { keys: ["H"], label: t("Hint"), press: () => solving.hint() },
  {
    keys: ["R"],
    label: t("Try again"),
    press: () => (solving.phase === "failed" ? solving.retry() : solving.restart()),
  },
  { keys: ["N"], label: t("Next puzzle"), press: () => find("[data-does=next]").click() },
]);
wireButtons(main, solving);
offerDare(() => puzzle.id);
show();
// A screen reader misses what is said before the page has loaded.
window.addEventListener("load", () => {
  announce(`${goal()} ${t("Press S to hear the position, or ? for all the keys.")}`, "game");
});

if (dare) {
  listSolvers(dare);
  document.addEventListener("puzzle-solved", () => get(`dares/${dare.id}/`).then(listSolvers, () => {}));
}

// A first page is made before the site knows the reader's date.
if (zoneChanged && main.dataset.today) {
  get(`daily/?rule=${puzzle.rule}`).then(
    ({ id }) => id === puzzle.id || location.reload(),
    () => {},
  );
}
