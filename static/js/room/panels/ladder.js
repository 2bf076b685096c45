// After a win over one of the computer's characters: their line, the next opponent, and perhaps a celebration.
import { announce } from "../../announcer.js";
import { find, findAll } from "../../dom.js";
import { call } from "../../network/api.js";
import { shareLink } from "../../sharing.js";

/** @import { Session } from "../session.js" */

/** Time to see the winning move. */
const PAUSE_MS = 1200;
const PATIENCE_MS = 10_000;

export class Ladder {
  /** @param {Session} session @param {() => void} onLoad */
  constructor(session, onLoad) {
    this.session = session;
    this.onLoad = onLoad;
    this.element = find("#ladder");
    /** The match whose win is shown. */
    this.shown = "";
    /** One that was won before this page opened is not celebrated again. */
    this.wonEarlier = this.won;
  }

  get won() {
    const { result, match, you, seats } = this.session.state;
    const beatsCharacter = you !== null && result?.winners.includes(you) && seats.length === 2 && seats[1 - you].face;
    return (beatsCharacter && match) || "";
  }

  async render() {
    const { element, won } = this;
    if (this.shown === won) return;
    this.shown = won;
    element.replaceChildren();
    if (!won) return;
    const reply = await call(`/matches/${won}/ladder/`, { method: "POST", patienceMs: PATIENCE_MS }).catch(() => null);
    if (this.shown !== won) return;
    if (!reply) {
      // The next change of the room, or a reconnect, tries again.
      this.shown = "";
      return;
    }
    element.innerHTML = reply.html;
    this.onLoad();
    if (won === this.wonEarlier) return;
    // Before the dialog opens, since that silences the rest of the page.
    for (const part of findAll("[data-announce]", element)) announce(part.textContent?.trim(), "game");
    const dialog = element.querySelector("dialog");
    if (!dialog) return;
    const share = find("[data-shares]", dialog);
    share.addEventListener("click", () =>
      shareLink(/** @type {HTMLInputElement} */ (find("[readonly]", dialog)), share),
    );
    setTimeout(() => dialog.isConnected && dialog.showModal(), PAUSE_MS);
  }
}
