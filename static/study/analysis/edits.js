// Undo and redo, by their buttons and by the usual keys.
import { announce } from "../../js/announcer.js";
import { find } from "../../js/dom.js";
import { t } from "../../js/i18n.js";

const MOST_KEPT = 200;

/** Takes a change back, and returns what takes that back. @typedef {() => Step} Step */

export class Edits {
  constructor() {
    /** @type {Step[]} */
    this.earlier = [];
    /** @type {Step[]} */
    this.later = [];
    /** @type {unknown} */
    this.run = undefined;
    find("#undo-edit").addEventListener("click", () => this.undo());
    find("#redo-edit").addEventListener("click", () => this.redo());
    document.addEventListener("keydown", (event) => this.press(event));
  }

  /** @param {Step} step @param {unknown} [run] changes that follow each other with the same one are undone together */
  record(step, run) {
    if (run === undefined || run !== this.run) this.earlier = [...this.earlier, step].slice(-MOST_KEPT);
    this.run = run;
    this.later = [];
    this.render();
  }

  forget() {
    this.earlier = [];
    this.later = [];
    this.run = undefined;
    this.render();
  }

  undo() {
    this.shift(this.earlier, this.later, t("Undone."));
  }

  redo() {
    this.shift(this.later, this.earlier, t("Redone."));
  }

  /** @param {Step[]} from @param {Step[]} to @param {string} words */
  shift(from, to, words) {
    const step = from.pop();
    if (!step) return;
    this.run = undefined;
    announce(words);
    to.push(step());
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
