// The day's puzzle, played in its panel on another page.
import { embedded, find, findAll, setText } from "../js/dom.js";
import { zoneChanged } from "../js/time-zone.js";
import { showButtons, wireButtons } from "./buttons.js";
import { get } from "./requests.js";
import { Solving } from "./solving.js";

const panel = find("#daily-puzzle");
const solving = new Solving(find(".puzzle-stage", panel), find(".puzzle-note", panel), embedded("daily"), show);

function show() {
  panel.classList.add("begun");
  if (solving.phase === "solved") panel.classList.add("done");
  showButtons(panel, solving);
  // On a phone, the button and the note may lie below the screen.
  find(".daily-foot", panel).scrollIntoView({ block: "nearest" });
}

wireButtons(panel, solving);

/** A puzzle that is being solved stays. */
async function openTodays() {
  const puzzle = await get(`daily/?rule=${solving.puzzle.rule}`).catch(() => null);
  if (!puzzle || puzzle.id === solving.puzzle.id) return;
  if (panel.classList.contains("begun") && solving.phase !== "solved") return;
  solving.open(puzzle);
  panel.classList.remove("begun", "done");
  showButtons(panel, solving);
  // It was counted for another date.
  panel.querySelector(".daily-badge")?.remove();
  for (const goal of findAll(".daily-goal", panel)) setText(goal, puzzle.goal);
}

// A first page is made before the site knows the reader's date.
if (zoneChanged) openTodays();
document.addEventListener("day-changed", openTodays);
