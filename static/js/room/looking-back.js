// Looking at earlier moves of the room's match. The session keeps the live state, and this decides what is shown.
import { answer } from "../announcer.js";
import { find } from "../dom.js";
import { t } from "../i18n.js";
import { listenToRecord, listenToSteps, stepKeys } from "../replay/controls.js";

/** @import { MatchSteps } from "../replay/match-steps.js" */
/** @import { Session } from "./session.js" */
/** @import { Board, Host, RoomState } from "./types.js" */

export class LookingBack {
  /** @param {Session} session @param {Host} host @param {Board} board */
  constructor(session, host, board) {
    this.session = session;
    this.host = host;
    this.board = board;
    /** What the board shows instead of the present. @type {RoomState | null} */
    this.past = null;
    /** The seq at which the board last came back to the present. */
    this.returnedAt = -1;
    /** Whether the slider and the list of steps are out. They stay for a while at the present too. */
    this.open = false;
    /** @type {MatchSteps | null} */
    this.steps = null;
    listenToSteps((step) => this.take(step));
    listenToRecord(board.record, async (count) => count && (await this.loaded())?.lookBack(count));
  }

  /** What the board shows. Back at the present, it must not play the latest events again. @returns {RoomState} */
  get shown() {
    const { state } = this.session;
    return this.past ?? (state.seq === this.returnedAt ? { ...state, events: [] } : state);
  }

  commands() {
    return this.session.state.match ? stepKeys((step) => this.take(step), this.open) : [];
  }

  async loaded() {
    const module = await import("../replay/match-steps.js").catch(() => null);
    if (!module) this.host.explain(t("The site could not be reached. Try again."));
    else {
      this.steps ??= new module.MatchSteps(this.session.state.match ?? "", {
        latest: () => this.session.state,
        show: (state, isLast) => this.show(state, isLast),
        explain: (text) => this.host.explain(text),
      });
    }
    return this.steps;
  }

  /** @param {string} step */
  async take(step) {
    if (step === "last") this.leave();
    else if (step !== "on" || this.open || typeof this.steps?.wanted === "number")
      (await this.loaded())?.stepper.take(step);
  }

  /** @param {RoomState} state @param {boolean} isLast */
  show(state, isLast) {
    const opening = !this.open;
    const listHadFocus = this.board.record.contains(document.activeElement);
    if (!isLast && !this.past) answer(t("Looking back. Escape returns to the game."));
    this.open = true;
    this.setPast(isLast ? null : state);
    this.host.render();
    this.steps?.render();
    // The list of steps has taken the place of the board's own.
    if (listHadFocus) this.steps?.outline.current?.focus({ preventScroll: true });
    if (!isLast) for (const event of state.events) this.board.hear?.(event);
    // On a phone the buttons were a screen below the board.
    if (opening) window.scrollTo(0, 0);
  }

  /** @param {RoomState | null} past */
  setPast(past) {
    if (this.past && !past) this.returnedAt = this.session.state.seq;
    this.past = past;
  }

  close() {
    if (document.activeElement?.closest("#outline, #scrub")) find('[data-step="last"]').focus();
    this.steps?.reset();
    this.open = false;
    this.setPast(null);
  }

  leave() {
    if (this.past) answer(t("Back at the game."));
    this.close();
    this.host.render();
  }

  /** Called before a newer state is drawn. @param {RoomState} previous */
  advanced(previous) {
    const { match, position } = this.session.state;
    if (match !== previous.match) {
      this.past = null;
      this.close();
      this.steps = null;
    } else if (this.past) this.follow();
    else if (position !== previous.position && this.open) this.close();
  }

  /** Lengthens the list of steps. Only a takeback of the move on the board ends the look. */
  async follow() {
    await this.steps?.update().catch(() => {});
    const { past, steps } = this;
    if (!past?.past || !steps) return;
    const { move } = past.past;
    if (move >= steps.last || steps.timeline.steps[move].seq !== past.seq) return this.leave();
    past.past.caption = steps.caption(move);
    steps.render();
    this.host.render();
  }

  render() {
    find("#steps").hidden = !this.session.state.match;
    find("#record").hidden = this.open;
    find("#outline").hidden = find("#scrub").hidden = !this.open;
    find("#main").classList.toggle("stepping", this.open);
    find("#main").classList.toggle("past", Boolean(this.past));
  }
}
