// How the match ended, and where to go from there.
import { button, el, find, findAll, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { focusBoard } from "../../keys/focus.js";
import { ratingChanges } from "./players.js";

/** @import { Session } from "../session.js" */

export class Result {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.element = find("#result");
  }

  render() {
    const { state } = this.session;
    const { summary, result, match, you, counted, remark, can } = state;
    const uncounted =
      Boolean(result?.winners.length || ["agreed", "awarded"].includes(result?.reason ?? "")) && !counted;
    const mayTakeBack = can.includes("takeback");
    const ratings = ratingChanges(state);
    // On a phone the game's own links are off the screen, so the chief one is repeated here.
    const [chief] = findAll("#afterwards [data-short]");
    /** @param {string} page @param {string} label */
    const link = (page, label) => el("a", { class: "link", href: `/matches/${match}/${page}` }, label);
    const links = () => [
      chief && el("a", { class: "link chief", href: chief.getAttribute("href") }, chief.dataset.short),
      link("", t("Replay")),
      you !== null && link("receipt/", t("Receipt")),
    ];
    const takeBack = () => this.session.request({ type: "offer", kind: "takeback" });
    if (!summary && this.element.contains(document.activeElement)) focusBoard();
    this.element.hidden = !summary;
    redraw(this.element, [summary, ratings, match, uncounted, remark, mayTakeBack, Boolean(chief)], () =>
      summary
        ? [
            el("h2", {}, summary.title),
            el("small", {}, summary.reason),
            uncounted && el("small", {}, t("Not counted in the record")),
            remark && el("small", {}, remark),
            ratings && el("p", { class: "ratings" }, ratings),
            match && el("div", { class: "links" }, ...links()),
            mayTakeBack && button(t("Take back my last move"), "btn", takeBack),
          ]
        : [],
    );
  }
}
