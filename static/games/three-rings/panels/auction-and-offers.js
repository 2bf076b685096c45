// The panels of an auction and of the open trade offers.
import { el } from "../../../js/dom.js";
import { t } from "../../../js/i18n.js";
import { badge, icon } from "../icons.js";
import { bundleText, interestSentences } from "../words.js";
import { actionButton, control } from "./controls.js";
import { tradeBuilder } from "./trade-builder.js";

/** @import { Offer, PanelHost, View } from "../types.js" */

/** The highest bid, who is still in, and who leads. @param {View} view */
export function auctionPanel(view) {
  const { auction } = view;
  if (!auction) return [];
  const marks = auction.bidders.map((seat) =>
    el("span", { class: seat === auction.leader && "leader" }, badge(view, seat)),
  );
  return [
    el("b", {}, icon("auction"), String(auction.bid || "–")),
    el("span", { class: "bidders", role: "group", "aria-label": t("Still bidding") }, ...marks),
  ];
}

/** It outlives each rebuilding of the prompt bar, so that a rival's bid does not wipe what is being typed. */
export class BidForm {
  /** @param {PanelHost} host */
  constructor(host) {
    const label = t("Your bid");
    this.amount = el("input", {
      class: "input",
      type: "number",
      required: true,
      "aria-label": label,
    });
    this.element = el("form", { class: "bid" }, this.amount, el("button", { class: "btn" }, t("Bid")));
    /** Whether it was hidden while in use. It takes the focus back when its user is outbid. */
    this.lostFocus = false;
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      host.send({ type: "bid", amount: this.amount.valueAsNumber });
      this.amount.value = "";
    });
  }

  /** @param {PanelHost} host */
  render({ view, me }) {
    const { auction } = view;
    const hidden = me === null || !auction?.bidders.includes(me) || auction.leader === me;
    if (!auction) this.lostFocus = false;
    else if (hidden && this.element.contains(document.activeElement)) this.lostFocus = true;
    this.element.hidden = hidden;
    if (!hidden && this.lostFocus) {
      this.lostFocus = false;
      if (document.activeElement === document.body) this.amount.focus({ preventScroll: true });
    }
    if (!auction) this.amount.value = "";
    else this.amount.placeholder = String(auction.bid + 1);
    if (auction && me !== null)
      [this.amount.min, this.amount.max] = [auction.bid + 1, view.players[me].cash].map(String);
  }
}

/** @param {PanelHost} host @param {Offer} offer */
export function offerPanel(host, { id, seat, terms }) {
  const { view, me, name } = host;
  const [give, take] = [terms.give, terms.take].map((goods) => bundleText(view, goods));
  const values = { player: name(seat), partner: name(terms.to), give, take };
  const decline = { type: "decline_trade", offer: id };
  const counter = () => host.open(tradeBuilder(host, { to: seat, give: terms.take, take: terms.give }));
  const buttons =
    terms.to === me
      ? [
          actionButton(host, t("Accept"), { type: "accept_trade", offer: id }),
          control(`counter ${id}`, t("Counter"), counter),
          actionButton(host, t("Decline"), decline),
        ]
      : [seat === me && actionButton(host, t("Withdraw"), decline)];
  const text =
    terms.to === me
      ? t("{player} offers you {give}, in return for {take}.", values)
      : t("{player} offers {partner} {give}, in return for {take}.", values);
  const told = [text, ...interestSentences(host, seat, terms)].join(" ");
  return el("div", { class: "note offer" }, el("p", {}, told), el("div", { class: "buttons" }, ...buttons));
}
