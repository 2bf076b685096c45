// Keeps a tap from landing on something other than what it was aimed at.
//
// For a moment, an invisible cover lies on a button that has just been tapped, on the place that a
// button has just left, and on a button that has come out of nowhere. Keys pass by a cover.
import { el, findAll } from "./dom.js";

/** Longer than the gap in a double tap, and shorter than it takes to read a button and hit it. */
const COVER_MS = 400;
const BUTTONS = ".btn, [data-tool], [data-guarded], dialog button";
const DEAD = ':disabled, [aria-disabled="true"]';
/** How far apart, in pixels, the two halves of a double tap may fall. */
const FINGER = 60;
/** Pressing these twice in a row is meant. */
const REPEATABLE = "[data-repeats], [aria-pressed]";

const COVER_STYLE = {
  position: "fixed",
  zIndex: "9",
  cursor: "pointer",
  touchAction: "manipulation",
  userSelect: "none",
  webkitUserSelect: "none",
  webkitTapHighlightColor: "transparent",
};

/** @typedef {{meaning: string, live: boolean, box: DOMRect}} Seen */
/** @typedef {{x: number, y: number}} Point */

/** @param {DOMRect} box @returns {Point} */
const centre = (box) => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 });

/** @param {DOMRect} box @param {Point} point */
const holds = (box, { x, y }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom;

const openDialog = () => document.querySelector("dialog[open]");

class TapGuard {
  constructor() {
    this.covers = el("div", { class: "covers" });
    this.covers.style.position = "absolute";
    // A covered tap leaves the focus where it was.
    this.covers.addEventListener("mousedown", (event) => event.preventDefault());
    /** Whether a change is being watched already. */
    this.watching = false;
    /** The latest click. Its `eventPhase` is 0 once it has been handled. @type {MouseEvent | null} */
    this.click = null;
    document.body.append(this.covers);
    // Only what is inside a modal dialog can lie on top of it.
    const follow = new MutationObserver(() => (openDialog() ?? document.body).append(this.covers));
    follow.observe(document.body, { subtree: true, attributeFilter: ["open"] });
    window.addEventListener("click", (event) => this.clicked(event), true);
    window.addEventListener("keydown", (event) => this.keyed(event), true);
  }

  /** The buttons that a finger could reach now. @returns {Seen[]} */
  visibleButtons() {
    return findAll(BUTTONS).flatMap((button) => {
      const box = button.getBoundingClientRect();
      if (!box.width) return [];
      const { x, y } = centre(box);
      const top = document.elementsFromPoint(x, y).find((each) => !this.covers.contains(each));
      if (!top || !button.contains(top)) return [];
      const live = !button.matches(DEAD);
      return { meaning: `${button.textContent} ${button.dataset.key}`, live, box };
    });
  }

  /** Runs something that may change buttons. @param {() => void} change */
  watch(change) {
    if (this.watching || this.click?.eventPhase) return change();
    const before = this.visibleButtons();
    this.watching = true;
    try {
      change();
    } finally {
      this.watching = false;
    }
    for (const box of this.changes(before)) this.cover(box);
  }

  /** Where a tap would now do something else. @param {Seen[]} before */
  changes(before) {
    const after = this.visibleButtons();
    /** @param {Seen} old */
    const stays = (old) => after.some((now) => now.meaning === old.meaning && holds(now.box, centre(old.box)));
    /** A button that wakes up in its old place was waited for. @param {Seen} now */
    const isNew = (now) => !before.some((old) => holds(old.box, centre(now.box)));
    const left = before.filter((old) => old.live && !stays(old));
    return [...left, ...after.filter((now) => now.live && isNew(now))].map(({ box }) => box);
  }

  /** What one's own click changes elsewhere is expected, so only the place under the finger is covered. @param {MouseEvent} event */
  clicked(event) {
    const { target, detail, clientX: x, clientY: y } = event;
    if (!(target instanceof Element) || this.covers.contains(target) || this.click?.eventPhase) return;
    this.click = event;
    // A key's click has no count.
    if (!detail) return;
    const [before, dialog, button] = [this.visibleButtons(), openDialog(), target.closest(BUTTONS)];
    const box = button?.getBoundingClientRect() ?? new DOMRect(x - FINGER / 2, y - FINGER / 2, FINGER, FINGER);
    if (button && !button.matches(`${REPEATABLE}, ${DEAD}`)) return this.cover(box);
    /** @param {Event} handled */
    const afterwards = (handled) => {
      if (handled !== event) return;
      window.removeEventListener("click", afterwards);
      if (openDialog() !== dialog || this.changes(before).some((place) => holds(place, { x, y }))) this.cover(box);
    };
    window.addEventListener("click", afterwards);
  }

  /** A key that is held down presses a button once. @param {KeyboardEvent} event */
  keyed(event) {
    const { target, key, repeat } = event;
    if (repeat && key === "Enter" && target instanceof Element && target.matches(BUTTONS)) event.preventDefault();
  }

  /** @param {DOMRect} box */
  cover({ left, top, width, height }) {
    const cover = el("div");
    Object.assign(cover.style, COVER_STYLE, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    this.covers.append(cover);
    setTimeout(() => cover.remove(), COVER_MS);
  }
}

const guard = new TapGuard();

/**
 * Runs a redraw that may change buttons. A button is the same while its text and `data-key` are.
 * @param {() => void} change
 */
export const guarded = (change) => guard.watch(change);

/** For a frame, whose taps and buttons cannot be seen from outside. @param {Element} element just used */
export const coverBriefly = (element) => guard.cover(element.getBoundingClientRect());
