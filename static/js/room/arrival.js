// Puts the focus on the board for a player who comes into a match.
import { find } from "../dom.js";
import { focusBoard } from "../keys/focus.js";
import { heldForTab, holdForTab } from "../storage.js";

/** @import { Session } from "./session.js" */

/** Joining loads the page anew, so how it was done has to be handed over. */
const BY_KEYS = "joined by keys";

function wasReloaded() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "reload";
}

export class Arrival {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    /** The match that the player has come into. After a reload, Tab starts at the top as on any page. */
    this.match = wasReloaded() ? session.state.match : null;
    this.byKeys = heldForTab(BY_KEYS) === session.state.room;
    holdForTab(BY_KEYS, null);
    find("#join").addEventListener("submit", () => {
      if (document.activeElement?.matches(":focus-visible")) holdForTab(BY_KEYS, session.state.room);
    });
  }

  render() {
    const { match, status, you } = this.session.state;
    if (match === this.match || status !== "playing" || you === null) return;
    this.match = match;
    const focused = document.activeElement;
    if (focused !== document.body && focused?.getClientRects().length) return;
    // The board's cursor would draw a ring, and a text box would raise a phone's keyboard.
    if (this.byKeys) focusBoard();
    else find("#stage").focus({ preventScroll: true });
  }
}
