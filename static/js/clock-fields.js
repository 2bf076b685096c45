// Shows the fields that the chosen clock needs, and reads the clock from them.
import { find, findAll } from "./dom.js";

const fields = find("#clock-fields");
const choice = () => /** @type {HTMLInputElement} */ (find('[name="clock"]:checked', fields)).value;

export function showClockDetails() {
  for (const details of /** @type {HTMLFieldSetElement[]} */ (findAll("[data-for-clock]", fields))) {
    details.hidden = details.disabled = details.dataset.forClock !== choice();
  }
}

/** As the API takes it. @returns {Record<string, number> | null} */
export function chosenClock() {
  /** @param {string} name */
  const number = (name) => Number(/** @type {HTMLInputElement} */ (find(`[name="clock_${name}"]`, fields)).value);
  if (choice() === "own_per_move") return { per_move: number("per_move") * number("unit") };
  if (choice() !== "own") return JSON.parse(fields.dataset.presets ?? "{}")[choice()];
  const [initial, second] = [number("minutes"), number("second_minutes")].map((minutes) => Math.round(60 * minutes));
  const clock = { initial, increment: number("increment") };
  return second && second !== initial ? { ...clock, second_initial: second } : clock;
}

fields.addEventListener("change", showClockDetails);
// Going back to a page restores its form.
addEventListener("pageshow", showClockDetails);
showClockDetails();
