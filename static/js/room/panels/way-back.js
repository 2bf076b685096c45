// Takes a player back to their event's page once they have seen how the game ended.
import { announce } from "../../announcer.js";
import { t } from "../../i18n.js";
import { stayForGame } from "../../lobby/reminders.js";
import { isCorrespondence } from "./correspondence.js";

/** @import { Session } from "../session.js" */

const SECONDS = 8;

export class WayBack {
  /** @param {Session} session @param {() => void} onChange */
  constructor(session, onChange) {
    this.session = session;
    this.onChange = onChange;
    this.wasPlaying = false;
    this.timer = 0;
    // Whoever begins to chat, or to step through the moves, wants to stay.
    document.addEventListener("input", () => this.stay());
  }

  stay() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = 0;
    this.onChange();
  }

  /** @param {boolean} isLookingBack */
  update(isLookingBack) {
    const { status, you, origin } = this.session.state;
    const isPlaying = status === "playing" && you !== null;
    stayForGame(isPlaying && !isCorrespondence(this.session.state));
    if (this.wasPlaying && !isPlaying && origin?.url) {
      this.timer = window.setTimeout(() => location.assign(origin.url), 1000 * SECONDS);
      // After the result has been told.
      queueMicrotask(() => announce(t("You go back to the standings in {seconds} seconds.", { seconds: SECONDS })));
    }
    this.wasPlaying = isPlaying;
    if (!isLookingBack) return;
    clearTimeout(this.timer);
    this.timer = 0;
  }
}
