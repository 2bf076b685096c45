// Replaces part of a page under a reader, who may be about to press something there.
import { findAll } from "../dom.js";

/** A press this soon after a control changed or moved was meant for what stood there before. */
const STALE_PRESS_MS = 600;

/** @type {WeakMap<Element, number>} */
const changedAt = new WeakMap();

const controls = (/** @type {ParentNode} */ within) => findAll("a, button", within);

/** What pressing it does. @param {HTMLElement} control */
function purpose(control) {
  const form = control.closest("form");
  const own = ["href", "formaction", "value"].map((name) => control.getAttribute(name));
  return [...own, form?.getAttribute("action"), form?.dataset.relation].join();
}

/** @param {HTMLElement} control */
const place = (control) => `${purpose(control)} ${Math.round(control.getBoundingClientRect().top + scrollY)}`;

/** @param {HTMLElement} part @param {string} html the server's own, with users' text escaped */
export function swap(part, html) {
  const focused = controls(part).find((control) => control === document.activeElement);
  const [wanted, before] = [focused && purpose(focused), new Set(controls(part).map(place))];
  part.innerHTML = html;
  const now = performance.now();
  if (before.size) for (const control of controls(part)) if (!before.has(place(control))) changedAt.set(control, now);
  if (!focused) return;
  part.tabIndex = -1;
  (controls(part).find((control) => purpose(control) === wanted) ?? part).focus({ preventScroll: true });
}

document.addEventListener(
  "click",
  (event) => {
    const control = /** @type {Element} */ (event.target).closest("button");
    if (control && performance.now() - (changedAt.get(control) ?? -Infinity) < STALE_PRESS_MS) event.preventDefault();
  },
  true,
);
