// Every step of a match as a sentence to click on.
import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { isNumbered } from "./timeline.js";

/** @import { Step } from "./timeline.js" */

/** @param {Step} step */
export const wordsOf = ({ move, sentences }) => sentences.join(" ") || (move ? "" : t("The game begins."));

export class Outline {
  /** @param {(move: number) => void} onPick */
  constructor(onPick) {
    this.element = find("#outline");
    /** @type {Step[]} */
    this.steps = [];
    /** @type {HTMLElement | undefined} */
    this.current = undefined;
    this.element.onclick = (event) => {
      const row = /** @type {HTMLElement} */ (event.target).closest("button");
      if (row) onPick(Number(row.value));
    };
  }

  /** @param {Step[]} steps @param {number} move */
  render(steps, move) {
    const { element } = this;
    const hadFocus = element.contains(document.activeElement);
    if (steps !== this.steps) {
      this.steps = steps;
      /** @param {Step} step */
      const row = (step) =>
        el(
          "button",
          { value: step.move, tabindex: -1 },
          el("small", {}, isNumbered(steps, step.move) ? String(step.number) : ""),
          " ",
          el("span", {}, wordsOf(step)),
        );
      element.replaceChildren(...steps.map(row));
    }
    const row = /** @type {HTMLElement | undefined} */ (element.children[move]);
    if (!row || row === this.current) return;
    this.current?.removeAttribute("aria-current");
    this.current?.setAttribute("tabindex", "-1");
    this.current = row;
    row.setAttribute("aria-current", "step");
    row.tabIndex = 0;
    if (hadFocus) row.focus({ preventScroll: true });
    // Unlike scrollIntoView, this leaves the page itself where it is.
    const lowest = row.offsetTop + row.offsetHeight - element.clientHeight;
    element.scrollTop = Math.min(row.offsetTop, Math.max(element.scrollTop, lowest));
  }
}
