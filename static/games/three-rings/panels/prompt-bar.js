// Under the board: what is being asked, the answers that the main buttons leave over, and the tools.
import { el, redraw, setText } from "../../../js/dom.js";
import { t } from "../../../js/i18n.js";
import { squares } from "../atlas.js";
import { dice } from "../icons.js";
import { sortAnswers, voucherList } from "./answers.js";
import { BidForm } from "./auction-and-offers.js";
import { actionButton, control, rebuild, swatch } from "./controls.js";
import { deedCard } from "./deed-card.js";
import { holdings, tokenPicker } from "./holdings.js";
import { tradeBuilder } from "./trade-builder.js";

/** @import { Answer, Moment, PanelHost, View } from "../types.js" */

/** The deed that the question is about. @param {View} view */
export function subject({ auction, agenda: [question] }) {
  return auction ? auction.deed : ["buy", "rent"].includes(question?.kind) ? question.square : null;
}

/** The richest first. @param {PanelHost} host */
function finalWorths({ view, name }) {
  const seats = [...view.order].sort((one, other) => view.worth[other] - view.worth[one]);
  return t("Worth at the end: {list}", { list: seats.map((seat) => `${name(seat)} ${view.worth[seat]}`).join(" · ") });
}

export class PromptBar {
  /** @param {PanelHost} host @param {(square: number) => void} choose @param {() => void} zoom */
  constructor(host, choose, zoom) {
    this.choose = choose;
    this.dice = el("span", { class: "rolled" });
    this.prompt = el("p");
    this.deedButton = el("span", { class: "deed-button", tabindex: -1 });
    this.clock = el("b", { class: "seconds", "aria-hidden": true });
    this.extras = el("div", { class: "extras-row", tabindex: -1 });
    this.bid = new BidForm(host);
    const mine = () => host.open(holdings(host.state.you ?? host.view.turn));
    this.holdings = control("holdings", t("Holdings"), mine);
    this.trade = control("trade", t("Trade"), () => host.open(tradeBuilder(host)));
    this.token = control("token", t("Token"), () => host.open(tokenPicker));
    this.zoom = control("zoom", t("Zoom"), zoom);
    this.element = el(
      "div",
      { class: "prompt-bar" },
      el("div", { class: "asked" }, this.dice, this.prompt, this.deedButton, this.clock),
      el(
        "div",
        { class: "prompt-controls" },
        this.bid.element,
        this.extras,
        el("div", { class: "prompt-tools" }, this.holdings, this.trade, this.token, this.zoom),
      ),
    );
  }

  /** @param {Answer[]} picks */
  pickList(picks) {
    const options = picks.map(({ label, action }) => el("option", { value: action.square }, label));
    const first = el("option", { value: "", disabled: true }, t("Pick a square"));
    const attributes = { class: "input", "aria-label": t("Pick a square"), "data-key": "picks" };
    const list = el("select", attributes, first, ...options);
    list.addEventListener("change", () => this.choose(Number(list.value)));
    return list;
  }

  /** @param {PanelHost} host @param {Moment} moment @param {{busy: boolean, chosen: number | null, close: boolean}} board */
  render(host, moment, { busy, chosen, close }) {
    const { view, me, state } = host;
    redraw(this.dice, moment.dice, () => dice(moment.dice));
    setText(this.prompt, busy ? moment.caption : state.result ? finalWorths(host) : (view.prompt ?? ""));
    const deed = busy ? null : subject(view);
    rebuild(this.deedButton, deed, () => {
      if (deed === null) return [];
      const card = control("deed", t("Deed"), () => host.open(deedCard(deed)), "kin");
      card.prepend(swatch(deed));
      card.setAttribute("aria-label", `${card.textContent}: ${squares[deed].name}`);
      return [card];
    });
    const { picks, vouchers, spare } = sortAnswers(me === null || busy ? { ...view, answers: [] } : view);
    this.element.classList.toggle("picking", picks.length > 0);
    rebuild(this.extras, [picks, vouchers, spare], () => [
      picks.length > 0 && this.pickList(picks),
      vouchers.length > 0 && control("vouchers", t("Use a voucher"), () => host.open(voucherList)),
      ...spare.map(({ label, action }) => actionButton(host, label, action)),
    ]);
    const list = this.extras.querySelector("select");
    if (list) list.value = String(chosen ?? "");
    this.bid.render(host);
    this.trade.hidden = me === null || Boolean(view.auction);
    this.token.hidden = me === null || view.round > 1 || Boolean(view.auction);
    this.holdings.classList.toggle("inviting", me !== null && view.works.some(({ action }) => action.work === "build"));
    this.zoom.hidden = !this.bid.element.hidden;
    this.zoom.setAttribute("aria-pressed", String(close));
  }

  /** On a phone the players' cards, with their clocks, are off the screen. @param {number | null} seconds */
  showTime(seconds) {
    // With an hour or more left, the player's card says it better.
    const isFarOff = seconds === null || seconds >= 3600;
    setText(this.clock, isFarOff ? "" : t("{seconds} s", { seconds: Math.ceil(Math.max(0, seconds)) }));
  }
}
