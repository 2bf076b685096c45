// Takeback, draw, abort, resign, saving the table and leaving it.
import { find, findAll } from "../dom.js";
import { t } from "../i18n.js";

/** @import { Session } from "./session.js" */

export class Tools {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.buttons = /** @type {HTMLButtonElement[]} */ (findAll("[data-tool]"));
    this.dialog = /** @type {HTMLDialogElement} */ (find("#resign"));
    for (const tool of this.buttons) tool.addEventListener("click", () => this.use(tool.dataset.tool ?? ""));
    find("[value=yes]", this.dialog).addEventListener("click", () => session.request({ type: "resign" }));
  }

  /** @param {string} tool */
  use(tool) {
    if (tool === "abort" || tool === "leave_table") this.session.request({ type: tool });
    else if (tool !== "resign") this.session.request({ type: "offer", kind: tool });
    else if (this.dialog.showModal) this.dialog.showModal();
    else if (confirm(t("Resign this game?"))) this.session.request({ type: "resign" });
  }

  render() {
    const { can, you, status, offers, seats } = this.session.state;
    const hadFocus = find("#tools").contains(document.activeElement);
    find("#tools").hidden = you === null || status === "finished";
    if (hadFocus && status === "finished") find("#dock .btn").focus();
    if (this.dialog.open && !can.includes("resign")) this.dialog.close();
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
