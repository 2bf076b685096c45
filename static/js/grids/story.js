// A match's events as sentences, beside its board.
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { ask } from "../network/api.js";

/** @import { RoomState } from "../room/types.js" */

export class Story {
  constructor() {
    this.log = el("div");
    this.element = el("div", { class: "story", tabindex: 0, role: "group", "aria-label": t("Moves") }, this.log);
    /** The seq that the log reaches, and the one that was last asked about. */
    this.reached = this.asked = -1;
  }

  /** A frame's own events will do, unless some were missed. @param {RoomState} state */
  async follow({ room, seq, events }) {
    if (seq <= Math.max(this.reached, this.asked)) return;
    const isNewMatch = events.some((event) => event.type === "table:started");
    if (seq === this.reached + 1 && events.length && !isNewMatch) {
      this.reached = seq;
      this.log.append(...events.flatMap(({ text }) => (text ? el("p", {}, text) : [])));
      return;
    }
    this.asked = seq;
    /** @type {{seq: number, events: string[]} | null} */
    const story = await ask(`rooms/${room}/story/`).catch(() => null);
    if (!story || story.seq <= this.reached) return;
    this.reached = story.seq;
    this.log.replaceChildren(...story.events.map((text) => el("p", {}, text)));
  }
}
