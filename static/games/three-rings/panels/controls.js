// Buttons that keep the focus when the panel around them is built anew.
import { button, el, redraw } from "../../../js/dom.js";
import { colourOf } from "../atlas.js";

/** @import { Child } from "../../../js/dom.js" */
/** @import { Action } from "../../../js/room/types.js" */
/** @import { Answer, PanelHost } from "../types.js" */

/** @param {string} key the same in each rebuilding @param {string} label @param {() => void} press @param {string} [classes] */
export function control(key, label, press, classes = "btn") {
  const made = button(label, classes, press);
  made.dataset.key = key;
  return made;
}

/** @param {PanelHost} host @param {string} label @param {Action} action @param {string} [classes] */
export const actionButton = (host, label, action, classes) =>
  control(JSON.stringify(action), label, () => host.send(action), classes);

/** It closes the dialog that it is in. @param {PanelHost} host @param {Answer} answer */
export const lastButton = (host, { label, action }) =>
  control(JSON.stringify(action), label, () => {
    host.send(action);
    host.open(null);
  });

/** If the focused control is gone, the panel takes the focus. @param {HTMLElement} panel @param {unknown} key @param {() => Child[]} build */
export function rebuild(panel, key, build) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const hadFocus = panel.contains(focused);
  redraw(panel, key, build);
  if (!hadFocus || panel.contains(document.activeElement)) return;
  const controls = /** @type {HTMLElement[]} */ ([...panel.querySelectorAll("[data-key]")]);
  (controls.find((each) => each.dataset.key === focused.dataset.key) ?? panel).focus({ preventScroll: true });
}

/** The colour of a deed's group. @param {number} square */
export function swatch(square) {
  const made = el("i", { class: "swatch" });
  made.style.background = colourOf(square);
  return made;
}
