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

// A first page is made before the site knows the reader's date.
if (zoneChanged) {
  get(`daily/?rule=${solving.puzzle.rule}`).then(
    (puzzle) => {
      if (puzzle.id === solving.puzzle.id || panel.classList.contains("begun")) return;
      solving.open(puzzle);
      panel.classList.remove("done");
      for (const goal of findAll(".daily-goal", panel)) setText(goal, puzzle.goal);
    },
    () => {},
  );
}
