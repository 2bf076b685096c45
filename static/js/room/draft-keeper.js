// An action in the making, such as a fleet. The server plays it if the time runs out.

import { embedded } from "../dom.js";
import { ask, call } from "../network/api.js";
import { heldForTab, holdForTab } from "../storage.js";

/** @import { Refused } from "../network/api.js" */
/** @import { Session } from "./session.js" */
/** @import { Action } from "./types.js" */

const PATIENCE_MS = 4000;
const RETRY_MS = 1000;

export class DraftKeeper {
  /** @param {Session} session @param {() => void} onChange */
  constructor(session, onChange) {
    this.session = session;
    this.onChange = onChange;
    /** `unsaved` until the server has it. @type {{seq: number, action: Action | null, unsaved?: boolean}} */
    this.draft = JSON.parse(heldForTab(this.key) ?? "null") ?? { seq: session.state.seq, action: embedded("draft") };
    this.saving = false;
    /** Most boards have no use for a draft. */
    this.asked = false;
    this.save();
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    window.addEventListener("pagehide", () => this.unsaved && this.post().catch(() => {}));
  }

  /** Where an unsaved draft waits out a reload. */
  get key() {
    const { room, you } = this.session.state;
    return `draft ${room} ${you}`;
  }

  get action() {
    const { position, status } = this.session.state;
    return status === "playing" && this.draft.seq >= position ? this.draft.action : null;
  }

  read() {
    this.asked = true;
    return this.action;
  }

  get unsaved() {
    return Boolean(this.draft.unsaved && this.action);
  }

  /** @param {Action} action */
  keep(action) {
    this.draft = { seq: this.session.state.seq, action, unsaved: true };
    holdForTab(this.key, JSON.stringify(this.draft));
    this.save();
  }

  post() {
    const { seq, action } = this.draft;
    const url = `/api/v1/rooms/${this.session.state.room}/draft/`;
    return call(url, { method: "POST", body: { seq, action }, patienceMs: PATIENCE_MS, keepalive: true });
  }

  /** One request at a time, so that an older draft does not overtake a newer one. */
  async save() {
    if (this.saving) return;
    this.saving = true;
    while (this.unsaved) {
      const sent = this.draft;
      const again = await this.post().then(
        () => false,
        (/** @type {Refused} */ refusal) => refusal.passing,
      );
      if (again) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      else sent.unsaved = false;
    }
    holdForTab(this.key, null);
    this.saving = false;
  }

  /** The player may have gone on in another tab, or on another device. */
  async refresh() {
    const known = this.draft;
    if (this.unsaved || !this.asked || !this.session.myTurn) return;
    const stored = await ask(`rooms/${this.session.state.room}/draft/`).catch(() => null);
    if (!stored?.action || this.draft !== known) return;
    this.draft = stored;
    this.onChange();
  }
}
