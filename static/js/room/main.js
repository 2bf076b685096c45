// The room page: joins the session, the game's board and the panels around it.
import { announce, answer } from "../announcer.js";
import { el, embedded, find, findAll, redraw, setText, use } from "../dom.js";
import { t } from "../i18n.js";
import { offerKeys } from "../keys/common.js";
import { whoseTurn } from "../keys/questions.js";
import "../lobby/chat.js";
import { needsConfirming } from "../preferences.js";
import { guarded } from "../tap-guard.js";
import { Arrival } from "./arrival.js";
import { Attention } from "./attention.js";
import { DraftKeeper } from "./draft-keeper.js";
import { LookingBack } from "./looking-back.js";
import { Narrator } from "./narration.js";
import { Afterwards } from "./panels/afterwards.js";
import { Correspondence } from "./panels/correspondence.js";
import { Dock } from "./panels/dock.js";
import { Emotes } from "./panels/emotes.js";
import { Hint } from "./panels/hint.js";
import { Ladder } from "./panels/ladder.js";
import { Notes } from "./panels/notes.js";
import { Players } from "./panels/players.js";
import { Result } from "./panels/result.js";
import { Seating } from "./panels/seating.js";
import { Tools } from "./panels/tools.js";
import { WayBack } from "./panels/way-back.js";
import { roomKeys } from "./room-keys.js";
import { Session } from "./session.js";

/** @import { Action, Board, Host, RoomState } from "./types.js" */

const NOTES_GAP_PX = 10;

/** For the styles, in which a board on a short screen makes room for these. */
function publishHeights() {
  const [notes, result] = ["#notes", "#result"].map((part) => find(part).offsetHeight);
  const { style } = document.documentElement;
  style.setProperty("--notes", `${notes && notes + NOTES_GAP_PX}px`);
  style.setProperty("--result", `${result}px`);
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
    this.drafts = new DraftKeeper(this.session, () => this.render());
    /** @type {LookingBack | undefined} a board may ask `mayAct` before there is one */
    this.lookingBack = undefined;
    this.board = new GameBoard(this, this.session.state);
    const lookingBack = new LookingBack(this.session, this, this.board);
    this.lookingBack = lookingBack;
    this.notes = new Notes(
      this.session,
      () => this.shown,
      () => this.render(),
    );
    this.narrator = new Narrator(this.session, this.board, (text) => this.explain(text));
    this.wayBack = new WayBack(this.session, () => this.render());
    this.dock = new Dock(this.session, this.wayBack, () => this.render());
    this.hint = new Hint(this.session, this, (action, label) => this.propose(action, label));
    this.arrival = new Arrival(this.session);
    this.emotes = new Emotes(this.session);
    this.panels = [
      this.emotes,
      this.hint,
      lookingBack,
      new Afterwards(this.session, () => this.render()),
      new Players(this.session, this.board),
      this.notes,
      new Result(this.session),
      new Ladder(this.session, () => this.render()),
      new Seating(this.session),
      new Tools(this.session),
      new Attention(this.session),
      new Correspondence(this.session, () => this.render()),
    ];
    find("#stage").replaceChildren(this.board.element);
    find("#record").replaceChildren(this.board.record);
    const keys = () => [
      ...roomKeys(this.session, this, this.board),
      ...this.hint.commands(),
      ...this.emotes.commands(),
      ...lookingBack.commands(),
    ];
    offerKeys(this.session, this.board, () => this.shown, keys);
    this.draw();
    this.narrator.welcome();
  }

  /** What is on the board: the present, or an earlier move. */
  get shown() {
    return this.lookingBack?.shown ?? this.session.state;
  }

  /** @param {RoomState} previous */
  advanced(previous) {
    const { state } = this.session;
    if (state.position !== previous.position || state.status !== "playing") {
      this.preview = null;
      this.notes.pass("");
    }
    this.lookingBack?.advanced(previous);
    this.render();
    this.narrator.narrate(previous, !this.shown.past);
  }

  render() {
    guarded(() => this.draw());
  }

  draw() {
    const { state, pending } = this.session;
    const { shown } = this;
    if (pending || shown.past) this.preview = null;
    this.board.render(shown, this.preview?.action ?? null, shown.past ? null : (pending?.action ?? null));
    this.wayBack.update(Boolean(shown.past));
    this.dock.render(this.preview, this.board.buttons?.() ?? [], shown.past ? () => this.lookingBack?.leave() : null);
    for (const panel of this.panels) panel.render();
    const seatIsFree = state.status === "waiting" && state.seats.some((seat) => seat.name === null);
    find("#invite").hidden = !seatIsFree || state.you === null;
    for (const welcome of findAll("#welcome")) welcome.hidden = !state.can.includes("join");
    setText(find("#stakes"), state.rated ? t("Rated") : t("Casual"));
    const watching = t("{count} watching", { count: state.watching });
    redraw(find("#watching"), watching, () =>
      state.watching
        ? [
            use("eye"),
            el("span", { class: "count", "data-number": state.watching, "aria-hidden": true }),
            el("span", { class: "unseen" }, watching),
          ]
        : [],
    );
    find("#watching").title = state.watching ? watching : "";
    publishHeights();
    this.arrival.render();
  }

  mayAct() {
    return this.session.myTurn && !this.session.pending && !this.shown.past;
  }

  /** @param {Action} action @param {string} label @param {string} pointer */
  pick(action, label, pointer) {
    const again = JSON.stringify(action) === JSON.stringify(this.preview?.action);
    if (again || !label || !needsConfirming(pointer)) {
      this.session.play(action);
      return;
    }
    answer(label);
    this.propose(action, label);
  }

  /** Shows an action on the board, and lets the main button play it. @param {Action} action @param {string} label */
  propose(action, label) {
    this.preview = { action, label };
    this.render();
  }

  dropPreview() {
    this.preview = null;
  }

  /** @param {number} seat */
  secondsLeft(seat) {
    return this.session.secondsLeft(seat);
  }

  draft() {
    return this.drafts.read();
  }

  /** @param {Action} action */
  keepDraft(action) {
    this.drafts.keep(action);
  }

  /** @param {string} pointer */
  wait(pointer) {
    const { state, myTurn } = this.session;
    if (pointer !== "key") return;
    if (this.shown.past) answer(t("Looking back. Escape returns to the game."));
    else if (state.you === null) answer(t("You are watching, not playing."));
    else answer(myTurn ? state.view?.note?.text : whoseTurn(this.session));
  }

  /** @param {string} text */
  explain(text) {
    this.notes.pass(text);
  }

  /** @param {string} text */
  say(text) {
    announce(text, "game");
  }
}

import(find("#stage").dataset.script ?? "").then((module) => new RoomPage(module.default));
