// Calling a player back to the game, and keeping their screen on during it.
import { t } from "../i18n.js";
import { isCorrespondence } from "./panels/correspondence.js";

/** @import { Session } from "./session.js" */

export class Attention {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.wasMyTurn = session.calledOn;
    this.site = document.title;
    /** @type {Promise<WakeLockSentinel | undefined> | null} */
    this.lock = null;
    document.addEventListener("visibilitychange", () => this.holdScreen());
  }

  render() {
    const { calledOn: myTurn, state } = this.session;
    const lead = myTurn ? `● ${t("Your turn")}` : state.summary?.title;
    document.title = lead ? `${lead} · ${this.site}` : this.site;
    // Before the first touch Chrome refuses to vibrate, and logs an error.
    if (myTurn && !this.wasMyTurn && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(40);
    this.wasMyTurn = myTurn;
    this.holdScreen();
  }

  holdScreen() {
    const { state } = this.session;
    const wanted = state.status !== "finished" && !document.hidden && !isCorrespondence(state);
    if (wanted) this.lock ??= navigator.wakeLock?.request("screen").catch(() => undefined) ?? null;
    else {
      this.lock?.then((sentinel) => sentinel?.release());
      this.lock = null;
    }
  }
}
