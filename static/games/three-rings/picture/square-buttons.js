// A button for each square. They lie over the 2D board, and give the 3D one its keyboard and speech.
import { el } from "../../../js/dom.js";
import { t } from "../../../js/i18n.js";
import { atlas, cells, RINGS, SIZE, squareAt, squares, turned } from "../atlas.js";
import { statusOf } from "../words.js";

/** @import { Marks, PanelHost } from "../types.js" */

/** @param {HTMLElement} element @param {number} x @param {number} y from the middle of the board */
export function place(element, x, y) {
  element.style.left = `${50 + (100 * x) / SIZE}%`;
  element.style.top = `${50 + (100 * y) / SIZE}%`;
}

/** @param {number} square @param {string} key */
function neighbour(square, key) {
  const { ring, side, corner, x, y } = cells[square];
  const { first, length } = RINGS[ring];
  const along = { ArrowRight: 1, ArrowLeft: length - 1 }[key];
  if (along) return first + ((square - first + along) % length);
  const outward = { ArrowDown: 2, ArrowUp: -2 }[key];
  if (!outward) return null;
  const step = turned(corner ? outward : 0, outward, side);
  const found = squareAt(x + step.x, y + step.y);
  return found < 0 ? square : found;
}

export class SquareButtons {
  /** @param {(square: number) => void} onPress @param {() => void} onFocus */
  constructor(onPress, onFocus) {
    this.buttons = cells.map(({ x, y, width, height }, square) => {
      const made = el("button", { type: "button", tabindex: -1, "data-square": square });
      place(made, x - width / 2, y - height / 2);
      made.style.width = `${(100 * width) / SIZE}%`;
      made.style.height = `${(100 * height) / SIZE}%`;
      made.addEventListener("click", () => onPress(square));
      return made;
    });
    const label = t("Squares. Right and left go round a ring; up and down change ring.");
    this.element = el("div", { class: "squares", role: "group", "aria-label": label }, ...this.buttons);
    this.entry = this.buttons[0];
    this.element.addEventListener("focusin", onFocus);
    this.element.addEventListener("focusout", onFocus);
    this.element.addEventListener("keydown", (event) => {
      const next = neighbour(this.focused ?? 0, event.key);
      if (next === null) return;
      event.preventDefault();
      this.enterAt(next);
      this.entry.focus();
    });
  }

  get focused() {
    const index = this.buttons.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    return index < 0 ? null : index;
  }

  /** @param {number} square */
  enterAt(square) {
    this.entry.tabIndex = -1;
    this.entry = this.buttons[square];
    this.entry.tabIndex = 0;
  }

  /** @param {PanelHost} host @param {Marks} marks */
  render(host, { targets, chosen }) {
    const { view, state } = host;
    this.enterAt(this.focused ?? view.players[state.you ?? view.turn].square);
    this.buttons.forEach((button, square) => {
      const here = view.order.filter((seat) => !view.players[seat].out && view.players[seat].square === square);
      const label = [
        squares[square].name,
        statusOf(host, square),
        here.length && t("Here: {players}", { players: here.map(host.name).join(", ") }),
        targets.includes(square) && t("Can be picked"),
        atlas.rings[cells[square].ring],
      ]
        .filter(Boolean)
        .join(". ");
      if (button.getAttribute("aria-label") !== label) button.setAttribute("aria-label", label);
      button.classList.toggle("target", targets.includes(square));
      button.classList.toggle("chosen", square === chosen);
    });
  }
}
