// The frame of the chat: its height, folding it away, and the count of what was missed.
import { find, findAll, setText } from "../dom.js";
import { t } from "../i18n.js";
import { remembered } from "../storage.js";

const SHORTEST = 170;
const KEY_STEP = 40;

export class ChatBox {
  /** @param {HTMLElement} box */
  constructor(box) {
    this.box = box;
    this.key = box.dataset.room ? "room chat" : "lobby chat";
    this.grip = find(".grip", box);
    this.toggle = find(".fold", box);
    this.unread = 0;
    this.inView = true;
    this.fold(remembered(`${this.key} folded`) === "true");
    this.grip.setAttribute("aria-valuenow", String(this.share(box.offsetHeight)));
    const height = Number(remembered(`${this.key} height`));
    if (height) this.resize(height);
    this.toggle.addEventListener("click", () => this.fold(!box.classList.contains("folded")));
    for (const link of findAll('a[href="#chat"]')) link.addEventListener("click", () => this.fold(false));
    this.listenToGrip();
    new IntersectionObserver(
      (entries) => {
        this.inView = entries[entries.length - 1].isIntersecting;
        if (this.inView) this.count(0);
      },
      { threshold: 0.5 },
    ).observe(find("#chat-body"));
  }

  listenToGrip() {
    let [startY, startHeight] = [0, 0];
    this.grip.addEventListener("pointerdown", (event) => {
      [startY, startHeight] = [event.clientY, this.box.offsetHeight];
      this.grip.setPointerCapture(event.pointerId);
    });
    this.grip.addEventListener("pointermove", (event) => {
      if (this.grip.hasPointerCapture(event.pointerId)) this.resize(startHeight + startY - event.clientY);
    });
    this.grip.addEventListener("keydown", (event) => {
      const step = { ArrowUp: KEY_STEP, ArrowDown: -KEY_STEP }[event.key];
      if (!step) return;
      event.preventDefault();
      this.resize(this.box.offsetHeight + step);
    });
  }

  /** @param {number} height */
  share(height) {
    return Math.min(100, Math.round((100 * height) / innerHeight));
  }

  /** @param {number} wanted */
  resize(wanted) {
    const height = Math.max(SHORTEST, Math.min(wanted, innerHeight - 70));
    this.box.classList.add("sized");
    this.box.style.setProperty("--height", `${height}px`);
    this.grip.setAttribute("aria-valuenow", String(this.share(height)));
    remembered(`${this.key} height`, String(height));
  }

  /** @param {boolean} folded */
  fold(folded) {
    this.box.classList.toggle("folded", folded);
    this.toggle.setAttribute("aria-expanded", String(!folded));
    find("#chat-body").hidden = folded;
    remembered(`${this.key} folded`, String(folded));
    if (!folded) this.count(0);
  }

  /** Someone else has said something. */
  signal() {
    if (!this.inView || this.box.classList.contains("folded")) this.count(this.unread + 1);
  }

  /** @param {number} unread */
  count(unread) {
    this.unread = unread;
    for (const badge of findAll("#unread, [data-unread]")) {
      badge.hidden = !unread;
      badge.title = t("Unread messages");
      setText(badge, String(unread));
    }
  }
}
