// The navigation's menus are <details>. This closes one when the reader goes elsewhere.
import { find, findAll } from "./dom.js";

for (const menu of /** @type {HTMLDetailsElement[]} */ (findAll(".site-menu"))) {
  /** @param {Event} event */
  const closeIfOutside = ({ target }) => {
    // The menu itself is the target of a tap on its backdrop.
    if (target === menu || !menu.contains(/** @type {Node} */ (target))) menu.open = false;
  };
  document.addEventListener("click", closeIfOutside);
  document.addEventListener("focusin", closeIfOutside);
  window.addEventListener("pagehide", () => menu.removeAttribute("open"));
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !menu.open) return;
    event.stopPropagation();
    menu.open = false;
    find("summary", menu).focus();
  });
}
