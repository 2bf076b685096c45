// Undo and redo, by their buttons and by the usual keys.
import { announce } from "../../js/announcer.js";
import { find } from "../../js/dom.js";
import { t } from "../../js/i18n.js";

const MOST_KEPT = 200;

/** @template State */
export class Edits {
  /** @param {() => State} copy of how things stand @param {(state: State) => void} restore */
  constructor(copy, restore) {
    this.copy = copy;
    this.restore = restore;
    /** @type {State[]} */
    this.earlier = [];
    /** @type {State[]} */
    this.later = [];
    find("#undo-edit").addEventListener("click", () => this.undo());
    find("#redo-edit").addEventListener("click", () => this.redo());
    document.addEventListener("keydown", (event) => this.press(event));
  }

  /** Called just before a change. */
  record() {
    this.earlier = [...this.earlier, this.copy()].slice(-MOST_KEPT);
    this.later = [];
    this.render();
  }

  undo() {
    this.shift(this.earlier, this.later, t("Undone."));
  }

  redo() {
    this.shift(this.later, this.earlier, t("Redone."));
  }

  /** @param {State[]} from @param {State[]} to @param {string} words */
  shift(from, to, words) {
    const state = from.pop();
    if (!state) return;
    to.push(this.copy());
    announce(words);
    this.restore(state);
    this.render();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const key = event.key.toLowerCase();
    const typing = /** @type {HTMLElement} */ (event.target).closest("input, textarea, dialog");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || typing || !find("#undo-edit").offsetParent) return;
    if (key !== "z" && !(key === "y" && event.ctrlKey)) return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) this.undo();
    else this.redo();
  }

  render() {
    find("#undo-edit").setAttribute("aria-disabled", String(!this.earlier.length));
    find("#redo-edit").setAttribute("aria-disabled", String(!this.later.length));
  }
}
