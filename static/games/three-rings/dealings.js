// The panels of an auction and of the open trade offers.
import { el } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { actionButton, control } from "./controls.js";
import { badge, icon } from "./icons.js";
import { tradeBuilder } from "./trade-builder.js";
import { bundleText, interestSentences } from "./words.js";

/** @import { Offer, Sitting, View } from "./types.js" */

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

/** It outlives each rebuilding of the desk, so that a rival's bid does not wipe what is being typed. */
export class BidForm {
  /** @param {Sitting} sitting */
  constructor(sitting) {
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
      sitting.send({ type: "bid", amount: this.amount.valueAsNumber });
      this.amount.value = "";
    });
  }

  /** @param {Sitting} sitting */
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

/** @param {Sitting} sitting @param {Offer} offer */
export function offerPanel(sitting, { id, seat, terms }) {
  const { view, me, name } = sitting;
  const [give, take] = [terms.give, terms.take].map((goods) => bundleText(view, goods));
  const values = { player: name(seat), partner: name(terms.to), give, take };
  const decline = { type: "decline_trade", offer: id };
  const counter = () => sitting.open(tradeBuilder(sitting, { to: seat, give: terms.take, take: terms.give }));
  const buttons =
    terms.to === me
      ? [
          actionButton(sitting, t("Accept"), { type: "accept_trade", offer: id }),
          control(`counter ${id}`, t("Counter"), counter),
          actionButton(sitting, t("Decline"), decline),
        ]
      : [seat === me && actionButton(sitting, t("Withdraw"), decline)];
  const text =
    terms.to === me
      ? t("{player} offers you {give}, in return for {take}.", values)
      : t("{player} offers {partner} {give}, in return for {take}.", values);
  const told = [text, ...interestSentences(sitting, seat, terms)].join(" ");
  return el("div", { class: "note offer" }, el("p", {}, told), el("div", { class: "buttons" }, ...buttons));
}
