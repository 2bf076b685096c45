// The main button. It keeps its place and size whatever it stands for.
import { button, el, find, findAll, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { shareLink } from "../../sharing.js";
import { isCorrespondence, nextGame } from "./correspondence.js";
import { joinAt } from "./seating.js";

/** @import { Session } from "../session.js" */
/** @import { Action, Button } from "../types.js" */
/** @import { WayBack } from "./way-back.js" */
/** @typedef {{label: string, primary?: boolean, press?: (pressed: HTMLElement) => void, href?: string, repeats?: boolean}} Entry */

export class Dock {
  /** @param {Session} session @param {WayBack} wayBack @param {() => void} onChange */
  constructor(session, wayBack, onChange) {
    this.session = session;
    this.wayBack = wayBack;
    this.element = find("#dock");
    /** @type {Entry[]} */
    this.entries = [];
    /** On a phone the chat and the tools are a screen below the board. */
    this.boardInView = true;
    const seen = new IntersectionObserver(
      (entries) => {
        const { boundingClientRect, intersectionRatio } = entries[entries.length - 1];
        this.boardInView = boundingClientRect.top >= 0 || intersectionRatio >= 0.5;
        onChange();
      },
      { threshold: [0, 0.5, 1] },
    );
    seen.observe(find("#stage"));
    /** What the board offers for a button that has nothing else to do. @type {Entry | null} */
    this.shortcut = null;
    find("#stage").addEventListener("shortcut", (event) => {
      this.shortcut = /** @type {CustomEvent} */ (event).detail;
      onChange();
    });
  }

  /** @returns {Entry[]} */
  whileWaiting() {
    const { you, can, seats } = this.session.state;
    if (you !== null) {
      const start = { label: t("Start"), primary: true, press: () => this.session.request({ type: "start_match" }) };
      if (can.includes("start_match")) return [start];
      if (seats.every((seat) => seat.name !== null)) return [{ label: t("Waiting for the others…") }];
      const link = /** @type {HTMLInputElement} */ (find("#invitation"));
      return [{ label: t("Share the link"), primary: true, press: (pressed) => shareLink(link, pressed) }];
    }
    if (!can.includes("join")) return [{ label: t("Start your own game"), href: "/" }];
    return [{ label: t("Join the game"), primary: true, press: () => joinAt(null) }];
  }

  /** @param {{action: Action, label: string} | null} preview @param {Button[]} buttons @returns {Entry[]} */
  whilePlaying(preview, buttons) {
    const { session } = this;
    const { can, offers, you, seats, paused } = session.state;
    if (you === null) return this.toEvent() ?? [{ label: t("Start your own game"), href: "/" }];
    /** @param {string} label @param {Action} action */
    const only = (label, action) => [{ label, primary: true, press: () => session.request(action) }];
    if (can.includes("return_to_table")) return only(t("Take my seat back"), { type: "return_to_table" });
    if (seats[you].bot || seats[you].out) return [{ label: t("New game"), href: "/" }];
    if (paused && offers.some((offer) => !offer.awaiting.includes(you)))
      return [{ label: t("Waiting for an answer…") }];
    if (paused && !can.includes("resume")) return [{ label: t("Paused") }];
    if (paused) return only(t("Resume the game"), { type: "offer", kind: "resume" });
    const needed = buttons.some(({ aside }) => !aside);
    if (session.pending) return needed ? buttons.map(({ label }) => ({ label })) : [{ label: t("Sending…") }];
    if (preview) return [{ label: preview.label, primary: true, press: () => session.play(preview.action) }];
    if (!session.myTurn && isCorrespondence(session.state))
      return [nextGame(session.state) ?? { label: t("My games"), href: "/me/games/" }];
    if (!this.boardInView && !(session.myTurn && needed)) {
      const label = session.calledOn ? t("Your turn: to the board") : t("Back to the board");
      return [{ label, primary: session.calledOn, press: () => window.scrollTo(0, 0) }];
    }
    if (!session.myTurn) return [this.shortcut ?? { label: t("Wait for your turn") }];
    const entries = buttons.map(({ action, ...entry }) =>
      action ? { ...entry, press: () => session.play(action) } : { ...entry, repeats: true },
    );
    const idle = this.shortcut ? { ...this.shortcut, primary: true } : { label: t("Make your move") };
    return needed ? entries : [idle, ...entries];
  }

  /** Null unless the room belongs to an event. @returns {Entry[] | null} */
  toEvent() {
    const { origin, you } = this.session.state;
    if (!origin?.url) return null;
    const back = { label: t("To the standings"), primary: you !== null, href: origin.url };
    return this.wayBack.timer ? [back, { label: t("Stay here"), press: () => this.wayBack.stay() }] : [back];
  }

  /** @returns {Entry[]} */
  afterwards() {
    const { can, offers, you } = this.session.state;
    const { nextLabel = "", nextHref } = this.element.dataset;
    const leave = you === null ? { label: t("Start your own game"), href: "/" } : { label: nextLabel, href: nextHref };
    const next = this.nextOpponent() ?? nextGame(this.session.state);
    if (!can.includes("rematch")) return [next ?? leave];
    if (offers.some((offer) => !offer.awaiting.includes(you ?? -1)))
      return [{ label: t("Rematch asked") }, next ?? leave];
    const press = () => this.session.request({ type: "offer", kind: "rematch" });
    return [{ label: t("Rematch"), primary: !next, press }, next ?? leave];
  }

  /** Null unless the player has just beaten a character of the ladder. @returns {Entry | null} */
  nextOpponent() {
    const [form] = /** @type {HTMLFormElement[]} */ (findAll("#next-opponent"));
    return form ? { label: form.dataset.label ?? "", primary: true, press: () => form.submit() } : null;
  }

  /**
   * @param {{action: Action, label: string} | null} preview @param {Button[]} buttons
   * @param {(() => void) | null} comeBack given while the board shows an earlier move
   */
  render(preview, buttons, comeBack) {
    const { status } = this.session.state;
    if (status === "playing" && comeBack)
      this.entries = [{ label: t("Back to the game"), primary: true, press: comeBack }];
    else if (status === "playing") this.entries = this.whilePlaying(preview, buttons);
    else this.entries = status === "waiting" ? this.whileWaiting() : (this.toEvent() ?? this.afterwards());
    const key = this.entries.map((entry) => [entry, Boolean(entry.press)]);
    const focused = [...this.element.children].indexOf(/** @type {Element} */ (document.activeElement));
    redraw(this.element, key, () => this.entries.map((entry, index) => this.draw(entry, index)));
    const made = findAll(".btn", this.element);
    if (focused >= 0) (made[focused] ?? made[0]).focus();
  }

  /** @param {Entry} entry @param {number} index */
  draw({ label, primary, press, href, repeats }, index) {
    if (href) return el("a", { class: primary ? "btn primary" : "btn", href }, label);
    const made = button(label, primary ? "btn primary" : "btn", () => this.entries[index].press?.(made));
    // Unlike a disabled button, this one can keep the focus.
    if (!press) made.setAttribute("aria-disabled", "true");
    made.toggleAttribute("data-repeats", Boolean(repeats));
    return made;
  }
}
