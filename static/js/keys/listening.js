// Single keys that work anywhere on a page with a board.
import { preference } from "../preferences.js";

/** @import { Command } from "../room/types.js" */

const TYPING = "input:not([type=range]), textarea, select, dialog";

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  // Some layouts need AltGr for brackets, and report it as Ctrl and Alt.
  const chord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState?.("AltGraph");
  if (!event.key || event.defaultPrevented || event.isComposing || chord) return false;
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.isContentEditable || target.closest(TYPING)) return false;
  // A slider has its own use for the arrows, Home and End.
  if (event.key.length > 1) return event.key === "Escape" || !target.closest("input");
  return preference("keys") !== "off";
}

/** Of two commands with one key, the earlier has it. @param {() => Command[]} commands */
export function listenForKeys(commands) {
  // On the window, so that a board's own listeners come first.
  window.addEventListener("keydown", (event) => {
    if (!isShortcut(event)) return;
    const key = event.key.length > 1 ? event.key : event.key.toUpperCase();
    const command = commands().find(({ keys }) => keys.includes(key));
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || command.repeats) command.press();
  });
}
