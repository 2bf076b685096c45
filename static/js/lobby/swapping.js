// Replaces part of a page under a reader, who may be about to press something there.
import { findAll } from "../dom.js";
import { guarded } from "../tap-guard.js";

const controls = (/** @type {ParentNode} */ within) => findAll("a, button", within);

/** What pressing it does. @param {HTMLElement} control */
const purpose = (control) => [control.getAttribute("href"), control.getAttribute("value"), control.dataset.key].join();

/** @param {HTMLElement} part @param {string} html the server's own, with users' text escaped */
export function swap(part, html) {
  const focused = controls(part).find((control) => control === document.activeElement);
  guarded(() => {
    part.innerHTML = html;
  });
  if (!focused) return;
  // Not on the button that took its place, where Enter would do something else.
  part.tabIndex = -1;
  (controls(part).find((control) => purpose(control) === purpose(focused)) ?? part).focus({ preventScroll: true });
}
