// The seats of a room of more than two: picking one, and what the host can do with the others.
import { button, el, find, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { portrait } from "../portrait.js";

/** @import { Session } from "../session.js" */

/** After this long the server lets others act for someone who is away, but sends no frame to say so. */
const PATIENCE_MS = 31_000;

/** Taking a seat is a form, because it may have to make a guest and set a cookie. @param {number | null} seat */
export function joinAt(seat) {
  const submit = /** @type {HTMLButtonElement} */ (find("#join button"));
  submit.value = String(seat ?? "");
  submit.click();
}

export class Seating {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.list = find("#seat-list");
    this.levels = /** @type {HTMLTemplateElement} */ (find("#bot-levels")).content;
    this.absent = "";
    this.timer = 0;
  }

  /** @param {number} seat */
  buttons(seat) {
    const { seats, can, you } = this.session.state;
    /** @param {string} label @param {import("../types.js").Action} action */
    const asks = (label, action) => button(label, "btn", () => this.session.request(action));
    if (seats[seat].name !== null) {
      if (!can.includes("clear_seat") || seat === you) return [];
      const remove = asks(t("Remove"), { type: "clear_seat", seat });
      remove.dataset.key = String(seats[seat].user ?? seats[seat].bot);
      return [remove];
    }
    const made = [];
    if (can.includes("join")) made.push(button(t("Sit here"), "btn", () => joinAt(seat)));
    if (can.includes("take_seat")) made.push(asks(t("Sit here"), { type: "take_seat", seat }));
    if (!can.includes("add_bot")) return made;
    const bots = [...document.importNode(this.levels, true).querySelectorAll("button")];
    for (const adds of bots) {
      adds.addEventListener("click", () => this.session.request({ type: "add_bot", level: adds.value, seat }));
    }
    return [...made, ...bots];
  }

  /** @param {number} seat */
  row(seat) {
    const { seats, host, you } = this.session.state;
    const { name, avatar, face, role, away } = seats[seat];
    const facts = [role, seat === host && t("host"), seat === you && t("you"), away && seat !== you && t("Away")];
    const title = t("Seat {number}", { number: seat + 1 });
    return el(
      "div",
      { class: "row", role: "group", "aria-label": title },
      portrait(avatar, face),
      el("span", { class: "grow" }, el("b", {}, name ?? title), el("small", {}, facts.filter(Boolean).join(" · "))),
      el("div", { class: "buttons" }, ...this.buttons(seat)),
    );
  }

  render() {
    const { seats, status, can, host, you } = this.session.state;
    const shown = status === "waiting" && seats.length > 2;
    find("#seating").hidden = !shown;
    find("#stage").hidden = shown;
    const hadFocus = this.list.contains(document.activeElement);
    redraw(this.list, shown && [seats, can, host, you], () => (shown ? seats.map((_, seat) => this.row(seat)) : []));
    if (hadFocus && !this.list.contains(document.activeElement)) find("#dock .btn").focus();

    const absent = seats.map((seat) => seat.away).join();
    if (absent === this.absent) return;
    this.absent = absent;
    clearTimeout(this.timer);
    if (seats.length > 2) this.timer = window.setTimeout(() => this.session.sync(), PATIENCE_MS);
  }
}
