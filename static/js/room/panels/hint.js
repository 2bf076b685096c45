// Asking what the computer would play.

import { findAll } from "../../dom.js";
import { t } from "../../i18n.js";
import { ask, reasonOf } from "../../network/api.js";

/** @import { Session } from "../session.js" */
/** @import { Action, Command, Host } from "../types.js" */

export class Hint {
  /** @param {Session} session @param {Host} host @param {(action: Action, label: string) => void} propose */
  constructor(session, host, propose) {
    this.session = session;
    this.host = host;
    this.propose = propose;
    /** None in a game that has no hints. */
    this.buttons = findAll("[data-hint]");
    this.thinking = false;
    for (const button of this.buttons) button.addEventListener("click", () => this.ask());
  }

  get offered() {
    const { seats, you, status } = this.session.state;
    const alone = seats.every((seat, n) => n === you || seat.name === null || (seat.bot && seat.user === null));
    return this.buttons.length > 0 && you !== null && status === "playing" && alone;
  }

  /** @returns {Command[]} */
  commands() {
    return this.offered ? [{ keys: ["H"], label: t("Ask for a hint"), press: () => this.ask() }] : [];
  }

  async ask() {
    if (this.thinking) return;
    if (!this.host.mayAct()) return this.host.wait("key");
    const { room, position } = this.session.state;
    this.thinking = true;
    this.render();
    try {
      const { action, label } = await ask(`rooms/${room}/hint/`, "POST");
      if (position !== this.session.state.position || !this.host.mayAct()) return;
      this.host.explain(label ? t("Hint: {move}.", { move: label }) : t("The hint is on the board."));
      this.propose(action, label ? t("Confirm {point}", { point: label }) : t("Play the hint"));
    } catch (error) {
      this.host.explain(reasonOf(error));
    } finally {
      this.thinking = false;
      this.render();
    }
  }

  render() {
    for (const button of this.buttons) {
      button.hidden = !this.offered;
      // Unlike a disabled button, this one can keep the focus.
      button.setAttribute("aria-disabled", String(this.thinking || !this.host.mayAct()));
    }
  }
}
