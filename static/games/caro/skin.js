// Renju has a preference of its own for the board, since its players expect stones on the crossings.
import { findAll } from "../../js/dom.js";
import { preference } from "../../js/preferences.js";

let usual = preference("skin");
let isRenju = false;

function wear() {
  document.documentElement.dataset.skin = isRenju ? preference("renju") : usual;
}

/** Gives the page the look for this rule, and the switch that changes it. @param {string} rule */
export function wearSkinOf(rule) {
  isRenju = rule === "renju";
  for (const toggle of findAll('[data-switch="skin"]')) toggle.hidden = isRenju;
  for (const toggle of findAll('[data-switch="renju"]')) toggle.hidden = !isRenju;
  wear();
}

document.addEventListener("preference", (event) => {
  const { name, value } = /** @type {CustomEvent} */ (event).detail;
  if (name === "skin") usual = value;
  wear();
});
