// Takeback, draw, abort, resign, saving the game and leaving it.
import { find, findAll, setText } from "../../dom.js";
import { t } from "../../i18n.js";

/** @import { Session } from "../session.js" */

/** The other tools make an offer. */
const OWN_ACTIONS = ["abort", "resign", "leave_table"];

/** For a browser with no <dialog>. @param {HTMLElement} dialog */
const wordsOf = (dialog) =>
  findAll("h2, p", dialog)
    .map((part) => part.textContent)
    .join(" ");

/** @param {number | null} points */
function leavingCost(points) {
  if (points === null) return t("A bot will play for you until you take your seat back.");
  return t(
    "A bot will play for you. Once it moves, you rank last and lose up to {points} rating points, even if you come back and win. Until then, coming back is free.",
    { points },
  );
}

export class Tools {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.buttons = /** @type {HTMLButtonElement[]} */ (findAll("[data-tool]"));
    /** By tool, the dialog that asks before it is used. @type {Map<string, HTMLDialogElement>} */
    this.dialogs = new Map();
    for (const dialog of /** @type {HTMLDialogElement[]} */ (findAll("[data-confirms]"))) {
      const type = dialog.dataset.confirms ?? "";
      this.dialogs.set(type, dialog);
      find("[value=yes]", dialog).addEventListener("click", () => session.request({ type }));
    }
    for (const tool of this.buttons) tool.addEventListener("click", () => this.use(tool.dataset.tool ?? ""));
  }

  /** @param {string} tool */
  use(tool) {
    // In a casual room, one tap takes the seat back and nothing is lost.
    const isFree = tool === "leave_table" && !this.session.state.rated;
    const dialog = isFree ? undefined : this.dialogs.get(tool);
    if (dialog?.showModal) dialog.showModal();
    else if (dialog && !confirm(wordsOf(dialog))) return;
    else this.session.request(OWN_ACTIONS.includes(tool) ? { type: tool } : { type: "offer", kind: tool });
  }

  render() {
    const { can, you, status, offers, seats } = this.session.state;
    const hadFocus = find("#tools").contains(document.activeElement);
    find("#tools").hidden = you === null || status === "finished";
    if (hadFocus && status === "finished") find("#dock .btn").focus();
    for (const [tool, dialog] of this.dialogs) if (dialog.open && !can.includes(tool)) dialog.close();
    setText(find("#leaving-cost"), leavingCost(this.session.state.leaving_cost));
    for (const button of this.buttons) {
      const tool = button.dataset.tool ?? "";
      const asked = offers.some((offer) => offer.kind === tool && offer.seat === you);
      button.disabled = !can.includes(tool) || asked || this.session.connection !== "live";
      // Abort and Resign share one place.
      if (["abort", "save", "leave_table"].includes(tool)) button.hidden = !can.includes(tool);
      if (tool === "leave_table" && status === "waiting") button.hidden = true;
      // The computer never agrees to one, and Hint needs the space.
      if (tool === "draw") button.hidden = seats.some((seat) => seat.bot && seat.user === null);
      if (tool === "resign") button.hidden = can.includes("abort");
    }
  }
}
