// The links that a game offers for a finished match.
import { findAll } from "../../dom.js";

/** @import { Session } from "../session.js" */

/** Spreads an audience's requests, which would otherwise all come at the last move. */
const MS_PER_SPECTATOR = 10;

export class Afterwards {
  /** @param {Session} session @param {() => void} onLoad */
  constructor(session, onLoad) {
    this.session = session;
    this.onLoad = onLoad;
    /** Missing if the game offers none. @type {HTMLElement | undefined} */
    this.element = findAll("#afterwards")[0];
  }

  async render() {
    const { element } = this;
    const { result, match, you, watching } = this.session.state;
    const finished = (result && match) ?? "";
    if (!element || element.dataset.match === finished) return;
    element.dataset.match = finished;
    element.replaceChildren();
    if (!finished) return;
    if (you === null) await new Promise((resolve) => setTimeout(resolve, Math.random() * watching * MS_PER_SPECTATOR));
    const headers = { "Accept-Language": document.documentElement.lang };
    const reply = await fetch(`/matches/${finished}/afterwards/`, { headers }).catch(() => null);
    const markup = reply?.ok ? await reply.text().catch(() => null) : null;
    if (element.dataset.match !== finished) return;
    // The next change of the room, or a reconnect, tries again.
    if (markup === null) element.dataset.match = "";
    else {
      element.append(document.createRange().createContextualFragment(markup));
      this.onLoad();
    }
  }
}
