// Looking at earlier moves of the room's match. The game goes on meanwhile, but the board stays.
import { answer } from "../announcer.js";
import { find } from "../dom.js";
import { t } from "../i18n.js";
import { listenToSteps, stepKeys } from "../replay/controls.js";

/** @import { Stepper } from "../replay/stepper.js" */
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
    /** Whether the slider and the list of steps are out. They stay for a while at the present too. */
    this.open = false;
    /** @type {Stepper | null} */
    this.stepper = null;
    listenToSteps((step) => this.take(step));
    board.record.addEventListener("click", async (event) => {
      const { back } = /** @type {HTMLElement} */ (event.target).dataset;
      if (Number(back)) (await this.loaded())?.lookBack(Number(back));
    });
  }

  commands() {
    return this.session.state.match ? stepKeys((step) => this.take(step), this.open) : [];
  }

  async loaded() {
    const module = await import("../replay/stepper.js").catch(() => null);
    if (!module) this.host.explain(t("The site could not be reached. Try again."));
    else {
      this.stepper ??= new module.Stepper(this.session.state.match ?? "", {
        latest: () => this.session.state,
        show: (state, isLast) => this.show(state, isLast),
        explain: (text) => this.host.explain(text),
      });
    }
    return this.stepper;
  }

  /** @param {string} step */
  async take(step) {
    if (step === "last") this.leave();
    else if (step !== "on" || this.open || typeof this.stepper?.wanted === "number") (await this.loaded())?.take(step);
  }

  /** @param {RoomState} state @param {boolean} isLast */
  show(state, isLast) {
    const opening = !this.open;
    if (!isLast && !this.past) answer(t("Looking back. Escape returns to the game."));
    this.open = true;
    this.setPast(isLast ? null : state);
    this.host.render();
    this.stepper?.render();
    if (!isLast) for (const event of state.events) this.board.hear?.(event);
    // On a phone the buttons were a screen below the board.
    if (opening) window.scrollTo(0, 0);
  }

  /** @param {RoomState | null} past */
  setPast(past) {
    // The board must not play the latest events again when it returns to them.
    if (this.past && !past) this.session.state = { ...this.session.state, events: [] };
    this.past = past;
  }

  close() {
    if (document.activeElement?.closest("#outline, #scrub")) find('[data-step="last"]').focus();
    this.stepper?.reset();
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
      this.stepper = null;
    } else if (this.past) this.follow();
    else if (position !== previous.position && this.open) this.close();
  }

  /** Lengthens the list of steps. Only a takeback of the move on the board ends the look. */
  async follow() {
    await this.stepper?.update().catch(() => {});
    const { past, stepper } = this;
    if (!past?.past || !stepper) return;
    const { move } = past.past;
    if (move >= stepper.timeline.last || stepper.timeline.steps[move].seq !== past.seq) return this.leave();
    past.past.caption = stepper.caption(move);
    stepper.render();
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
