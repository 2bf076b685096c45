// The list of moves, the four buttons under it, and the arrow keys.
import { el, find, findAll, redraw } from "../js/dom.js";
import { t } from "../js/i18n.js";

/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "on", Home: "first", End: "last" };

export class Stepper {
  /** @param {(count: number) => void} onGo called with how many stones should stand */
  constructor(onGo) {
    this.onGo = onGo;
    this.at = 0;
    this.length = 0;
    this.list = el("div", { class: "moves", role: "group", "aria-label": t("Moves") });
    find("#record").append(this.list);
    this.buttons = findAll("[data-go]");
    for (const button of this.buttons) button.addEventListener("click", () => this.step(button.dataset.go ?? ""));
    this.list.addEventListener("click", (event) => {
      const { number } = /** @type {HTMLElement} */ (event.target).dataset;
      if (number) onGo(Number(number));
    });
    document.addEventListener("keydown", (event) => {
      const busy = /** @type {HTMLElement} */ (event.target).closest("input, select, textarea, dialog");
      const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!KEYS[event.key] || busy || modified || event.defaultPrevented || !this.list.offsetParent) return;
      event.preventDefault();
      this.step(KEYS[event.key]);
    });
  }

  /** @param {string} way */
  target(way) {
    const wanted = { first: 0, back: this.at - 1, on: this.at + 1 }[way] ?? this.length;
    return Math.max(0, Math.min(wanted, this.length));
  }

  /** @param {string} way */
  step(way) {
    if (this.target(way) !== this.at) this.onGo(this.target(way));
  }

  /** @param {string[]} moves @param {number} at @param {Record<number, [string, string]>} marks a class and its meaning, by move number */
  render(moves, at, marks) {
    const focused = this.list.contains(document.activeElement);
    this.at = at;
    this.length = moves.length;
    redraw(this.list, [moves, marks], () => [moves.length ? rows(moves, marks) : el("p", {}, t("No moves yet."))]);
    for (const button of this.buttons) {
      button.setAttribute("aria-disabled", String(this.target(button.dataset.go ?? "") === at));
    }
    for (const [index, move] of findAll("button", this.list).entries()) {
      const current = index + 1 === Math.max(1, at);
      move.tabIndex = current ? 0 : -1;
      if (index + 1 === at) move.setAttribute("aria-current", "step");
      else move.removeAttribute("aria-current");
      if (!current) continue;
      if (focused) move.focus({ preventScroll: true });
      this.reveal(move);
    }
  }

  /** Scrolls the list alone: on a phone, the page must stay at the board. @param {HTMLElement} move */
  reveal(move) {
    const { scrollTop, clientHeight } = this.list;
    if (move.offsetTop < scrollTop || move.offsetTop + move.offsetHeight > scrollTop + clientHeight) {
      this.list.scrollTop = move.offsetTop - clientHeight / 2;
    }
  }
}

/** @param {string[]} moves @param {Record<number, [string, string]>} marks */
function rows(moves, marks) {
  /** @param {number} number */
  const move = (number) => {
    const [mark, meaning] = marks[number] ?? [];
    const point = moves[number - 1];
    const label = [`${number}. ${point}`, meaning].filter(Boolean).join(", ");
    return point && el("button", { class: mark, "data-number": number, "aria-label": label, title: meaning }, point);
  };
  const list = el("ol");
  for (let n = 1; n <= moves.length; n += 2) {
    list.append(el("li", {}, el("small", {}, `${n}–${n + 1}`), move(n), move(n + 1)));
  }
  return list;
}
