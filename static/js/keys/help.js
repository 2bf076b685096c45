// The list of keys. Each is a button too, for touch screens and for screen readers that keep letters to themselves.
import { button, el, find } from "../dom.js";

/** @import { Command } from "../room/types.js" */

/** @type {Record<string, string>} */
const LEGENDS = { ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };
/** Time for the focus and the live log to go back to the page, so that the answer is heard. */
const CLOSING_MS = 150;

/** @param {Command[]} commands */
export function showHelp(commands) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#help"));
  const taken = new Set();
  const rows = commands.map(({ keys, label, press }) => {
    const own = keys.filter((key) => !taken.has(key));
    for (const key of own) taken.add(key);
    const made = button("", "row", () => {
      dialog.close();
      setTimeout(press, CLOSING_MS);
    });
    made.append(
      el("span", { class: "grow" }, label),
      ...own.flatMap((key) => [" ", el("kbd", {}, LEGENDS[key] ?? key)]),
    );
    return el("li", {}, made);
  });
  find("#commands").replaceChildren(...rows);
  if (!dialog.open) dialog.showModal();
}
