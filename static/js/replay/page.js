// The page of one match: its board, under the controls of a replay.
import { showInAddress } from "../address.js";
import { announce, answer } from "../announcer.js";
import { el, embedded, find, redraw } from "../dom.js";
import { t } from "../i18n.js";
import { offerKeys } from "../keys/common.js";
import { Players } from "../room/panels/players.js";
import { listenToSteps, stepKeys } from "./controls.js";
import { MatchSteps } from "./match-steps.js";

/** @import { Board, Host, RoomState, ShownRoom } from "../room/types.js" */

/** @implements {Host} @implements {ShownRoom} */
class ReplayPage {
  /** @param {new (host: Host, state: RoomState) => Board} GameBoard */
  constructor(GameBoard) {
    /** @type {RoomState} */
    const latest = embedded("state");
    /** @type {RoomState} */
    this.state = { ...latest, past: { move: 0, caption: "", position: [], last_move: [] } };
    this.takesTurns = "turns" in find("#main").dataset;
    this.isReplay = true;
    this.remark = "";
    this.board = new GameBoard(this, this.state);
    this.players = new Players(this, this.board);
    find("#steps").hidden = false;
    const { stepper } = new MatchSteps(latest.match ?? "", {
      latest: () => latest,
      show: (state) => this.show(state),
      explain: (text) => this.explain(text),
    });
    /** @param {string} step */
    const take = (step) => stepper.take(step);
    listenToSteps(take);
    offerKeys(
      this,
      this.board,
      () => this.state,
      () => stepKeys(take, true),
    );
    const asked = new URLSearchParams(location.search).get("move") ?? "";
    const move = /^\d+$/.test(asked) ? Number(asked) : Infinity;
    // The page came with the last position, which must not give away the end of an earlier one.
    this.players.render();
    if (move === Infinity) this.drawBoard();
    this.note(t("Loading…"));
    stepper.go(() => move);
  }

  /** @param {RoomState} state */
  show(state) {
    this.state = state;
    this.remark = "";
    this.render();
    for (const event of state.events) this.board.hear?.(event);
    const address = new URL(location.href);
    address.searchParams.set("move", String(state.past?.move));
    /** @type {HTMLInputElement} */ (find("#move-link")).value = address.href;
    showInAddress(String(address.searchParams));
  }

  /** The board joins the page only with a position, since until then its parts have no names. */
  drawBoard() {
    if (!this.board.element.isConnected) find("#stage").replaceChildren(this.board.element);
    this.board.render(this.state, null, null);
  }

  render() {
    this.drawBoard();
    this.players.render();
    this.note(this.remark || this.state.past?.caption);
  }

  /** @param {string | undefined} text */
  note(text) {
    redraw(find("#notes"), text, () => [text && el("div", { class: "note" }, el("p", {}, text))]);
  }

  /** @param {number} seat */
  secondsLeft(seat) {
    return this.state.clocks[seat].left;
  }

  secondsToForfeit() {
    return null;
  }

  mayAct() {
    return false;
  }

  pick() {}

  draft() {
    return null;
  }

  keepDraft() {}

  /** @param {string} pointer */
  wait(pointer) {
    if (pointer === "key") answer(t("This is a replay."));
  }

  /** @param {string} text */
  explain(text) {
    this.remark = text;
    answer(text);
    this.render();
  }

  /** @param {string} text */
  say(text) {
    announce(text, "game");
  }
}

import(find("#stage").dataset.script ?? "").then((module) => new ReplayPage(module.default));
