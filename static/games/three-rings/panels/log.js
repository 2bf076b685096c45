// What has happened, in sentences. Frames bring them, and the room's story fills any gap.

import { el } from "../../../js/dom.js";
import { t } from "../../../js/i18n.js";
import { ask } from "../../../js/network/api.js";

/** @import { GameEvent, RoomState } from "../../../js/room/types.js" */

const KEPT = 400;

export class Log {
  constructor() {
    this.list = el("ol");
    this.element = el("div", { class: "chronicle", tabindex: 0, role: "group", "aria-label": t("Moves") }, this.list);
    this.seq = -1;
    /** @type {string | null} */
    this.match = null;
    /** Events that the board has yet to play. @type {GameEvent[]} */
    this.held = [];
    /** The frames that arrive while the story is being fetched. @type {RoomState[] | null} */
    this.meanwhile = null;
    this.hasGap = false;
  }

  /** @param {RoomState} state */
  receive(state) {
    if (state.seq <= this.seq) return;
    this.reveal(0);
    const begins = state.events.some(({ type }) => type === "table:started");
    // The state that greets a reconnected socket has no events, even if it is only one step on.
    this.hasGap ||= !begins && (state.seq > this.seq + 1 || !state.events.length);
    if (state.match !== this.match) this.list.replaceChildren();
    [this.seq, this.match, this.held] = [state.seq, state.match, [...state.events]];
    this.meanwhile?.push(state);
    if (this.hasGap && state.match) this.catchUp(state.room);
  }

  /** Writes all but the last few of the latest frame's events. @param {number} unplayed */
  reveal(unplayed) {
    for (const event of this.held.splice(0, Math.max(0, this.held.length - unplayed))) this.write(event);
  }

  /** @param {{type?: string, text: string | null}} event */
  write({ type, text }) {
    if (text) this.list.append(el("li", { class: type === "turn" && "heading" }, text));
    if (this.list.children.length > KEPT) this.list.firstElementChild?.remove();
  }

  /** If it fails, the next frame tries again. @param {string} room */
  async catchUp(room) {
    if (this.meanwhile) return;
    /** @type {RoomState[]} */
    const frames = [];
    [this.meanwhile, this.hasGap] = [frames, false];
    const story = await ask(`rooms/${room}/story/`).catch(() => null);
    this.meanwhile = null;
    if (!story) {
      this.hasGap = true;
      return;
    }
    this.list.replaceChildren();
    this.held = [];
    for (const text of story.events) this.write({ text });
    for (const event of frames.flatMap((frame) => (frame.seq > story.seq ? frame.events : []))) this.write(event);
    this.seq = Math.max(this.seq, story.seq);
    // The story may have been read before a later gap opened.
    if (this.hasGap) this.catchUp(room);
  }
}
