// The Print button, and a wide table's fit to the paper.
import { findAll } from "../../js/dom.js";

/** Letter turned sideways, less its margins, in CSS pixels. A4 is wider. */
const PAPER_WIDTH = 940;

for (const button of findAll("[data-prints]")) button.addEventListener("click", () => print());

addEventListener("beforeprint", () => {
  for (const table of findAll(".cross")) {
    table.classList.add("measuring");
    table.style.setProperty("--fit", String(Math.min(1, PAPER_WIDTH / table.offsetWidth)));
    table.classList.remove("measuring");
  }
});
