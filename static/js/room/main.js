// The room page: joins the session, the game's board and the panels around it.
import { announce } from "../announcer.js";
import { embedded, find, setText } from "../dom.js";
import { t } from "../i18n.js";
import "../lobby/chat.js";
import { preference } from "../preferences.js";
import { Attention } from "./attention.js";
import { Dock } from "./dock.js";
import { Hint } from "./hint.js";
import { listenForKeys } from "./keys.js";
import { narrate } from "./narration.js";
import { Notes } from "./notes.js";
import { Players } from "./players.js";
import { Seating } from "./seating.js";
import { Session } from "./session.js";
import { Tools } from "./tools.js";

/** @import { Action, Board, Host, RoomState } from "./types.js" */

/** @param {string} pointer */
function needsConfirming(pointer) {
  const wish = preference("confirm");
  return wish === "always" || (wish === "touch" && (pointer === "touch" || pointer === "pen"));
}

/** @implements {Host} */
class RoomPage {
  /** @param {new (host: Host, state: RoomState) => Board} GameBoard */
  constructor(GameBoard) {
    /** @type {{action: Action, label: string} | null} */
    this.preview = null;
    this.session = new Session(embedded("state"), {
      advanced: (previous) => this.advanced(previous),
      changed: () => this.render(),
      refused: (message) => this.explain(message),
    });
    this.board = new GameBoard(this, this.session.state);
    this.notes = new Notes(this.session);
    this.dock = new Dock(this.session);
    this.hint = new Hint(this.session, this, (action, label) => this.propose(action, label));
    this.panels = [
      this.hint,
      new Players(this.session, this.board),
      this.notes,
      new Seating(this.session),
      new Tools(this.session),
      new Attention(this.session),
    ];
    find("#stage").replaceChildren(this.board.element);
    find("#record").replaceChildren(this.board.record);
    listenForKeys(() => this.hint.commands());
    this.render();
  }

  /** @param {RoomState} previous */
  advanced(previous) {
    const { state } = this.session;
    if (state.position !== previous.position || state.status !== "playing") {
      this.preview = null;
      this.notes.pass("");
    }
    this.render();
    narrate(this.session, previous, this.board, (text) => this.explain(text));
  }

  render() {
    const { state, pending } = this.session;
    if (pending) this.preview = null;
    this.board.render(state, this.preview?.action ?? null, pending?.action ?? null);
    this.dock.render(this.preview, this.board.buttons());
    for (const panel of this.panels) panel.render();
    find("#invite").hidden = state.status !== "waiting" || state.you === null;
    setText(find("#stakes"), state.rated ? t("Rated") : t("Casual"));
    setText(find("#watching"), t("{count} watching", { count: state.watching }));
  }

  mayAct() {
    return this.session.myTurn && !this.session.pending;
  }

  /** @param {Action} action @param {string} label @param {string} pointer */
  pick(action, label, pointer) {
    const again = JSON.stringify(action) === JSON.stringify(this.preview?.action);
    if (again || !needsConfirming(pointer)) {
      this.session.play(action);
      return;
    }
    announce(label);
    this.propose(action, label);
  }

  /** Shows an action on the board, and lets the main button play it. @param {Action} action @param {string} label */
  propose(action, label) {
    this.preview = { action, label };
    this.render();
  }

  /** @param {string} pointer */
  wait(pointer) {
    const { state, myTurn } = this.session;
    if (pointer !== "key") return;
    if (state.you === null) announce(t("You are watching, not playing."));
    else if (myTurn) announce(state.view?.note?.text);
    else announce(state.summary?.title ?? t("Wait for your turn"));
  }

  /** @param {string} text */
  explain(text) {
    this.notes.pass(text);
  }

  /** @param {string} text */
  say(text) {
    announce(text);
  }
}

import(find("#stage").dataset.script ?? "").then((module) => new RoomPage(module.default));
