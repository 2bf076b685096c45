// The moves of five in a row, two to a row, in a room and on the study pages.
import { el, findAll, redraw } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { moveName } from "./sides.js";

/**
 * @typedef {object} Listing
 * @property {string[]} moves
 * @property {number} [current] the number of the move on the board, if it is not the last
 * @property {Record<number, string[]>} [marks] a class and its meaning, by move number
 * @property {number} [given] how many stones stood at the start, which is as far as a click can look back
 * @property {string | null} [title] the name of the opening
 */

export class MoveList {
  constructor() {
    this.element = el("div", { class: "moves pairs", role: "group", "aria-label": t("Moves") });
  }

  /** @param {Listing} listing */
  render(listing) {
    const { element } = this;
    const hadFocus = element.contains(document.activeElement);
    const [before] = findAll('[tabindex="0"]', element);
    redraw(element, listing, () => [listing.moves.length ? rows(listing) : el("p", {}, t("No moves yet."))]);
    const [stop] = findAll('[tabindex="0"]', element);
    if (!stop || stop === before) return;
    if (hadFocus) stop.focus({ preventScroll: true });
    // Unlike scrollIntoView, this leaves the page itself where it is.
    const [move, list] = [stop.getBoundingClientRect(), element.getBoundingClientRect()];
    if (move.top < list.top || move.bottom > list.bottom) element.scrollTop += move.top - list.top - list.height / 2;
  }
}

/** The list is one tab stop, at the current move. @param {Listing} listing */
function rows({ moves, current = moves.length, marks = {}, given = 0, title }) {
  /** @param {number} number */
  const move = (number) => {
    const point = moveName(moves[number - 1]);
    if (!point || number < given) return el("span", {}, point);
    const [mark, meaning] = marks[number] ?? [];
    const attributes = {
      class: mark,
      title: meaning,
      tabindex: number === Math.max(1, current) ? 0 : -1,
      "aria-label": [`${number}. ${point}`, meaning].filter(Boolean).join(", "),
      "aria-current": number === current && "step",
      "data-back": moves.length - number,
    };
    return el("button", attributes, point);
  };
  const list = el("ol");
  for (let n = 1; n <= moves.length; n += 2) {
    list.append(el("li", {}, el("small", {}, `${n}–${n + 1}`), move(n), move(n + 1)));
  }
  return title ? el("div", {}, el("p", { class: "opening-name" }, t("Opening: {name}", { name: title })), list) : list;
}
