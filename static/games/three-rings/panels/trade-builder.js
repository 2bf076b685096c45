// Putting an offer together. It stays on this page until it is sent.
import { el, setText } from "../../../js/dom.js";
import { t } from "../../../js/i18n.js";
import { deeds, familyOf, squares } from "../atlas.js";
import { bundleText, GOODS, interestOn, interestSentences, itemName } from "../words.js";
import { control, swatch } from "./controls.js";

/** @import { Bundle, GoodsKind, Sheet, PanelHost, Terms, View } from "../types.js" */

/** @param {Partial<Bundle>} [some] @returns {Bundle} */
const bundle = (some) => ({ cash: 0, deeds: [], shares: [], cards: [], lucky: [], vouchers: [], ...some });

/** @param {View} view @param {number} seat @returns {Record<GoodsKind, any[]>} */
function tradable(view, seat) {
  const owned = deeds.filter((deed) => view.owners[deed] === seat);
  /** @param {number} deed */
  const builtUp = (deed) =>
    (squares[deed].group ? familyOf(deed) : [deed]).some((other) => owned.includes(other) && view.levels[other]);
  const { shares, cards, lucky, vouchers } = view.players[seat];
  return { deeds: owned.filter((deed) => !builtUp(deed)), shares, cards, lucky, vouchers };
}

/** Whatever the player no longer holds drops out of `goods`. @param {View} view @param {number} seat @param {Bundle} goods */
function checkboxes(view, seat, goods) {
  const available = tradable(view, seat);
  return GOODS.flatMap((kind) => {
    const wanted = [...goods[kind]];
    const boxes = available[kind].map((item, index) => {
      const box = el("input", { type: "checkbox", "data-key": `${seat} ${kind} ${item} ${index}` });
      box.checked = wanted.includes(item);
      if (box.checked) wanted.splice(wanted.indexOf(item), 1);
      return box;
    });
    const read = () => {
      goods[kind] = available[kind].filter((_, index) => boxes[index].checked);
    };
    read();
    return available[kind].map((item, index) => {
      boxes[index].addEventListener("input", read);
      return el("label", {}, boxes[index], kind === "deeds" && swatch(item), itemName(view, kind, item));
    });
  });
}

/** @param {View} view @param {number} seat @param {Bundle} goods @param {string} legend */
function side(view, seat, goods, legend) {
  const cash = el("input", { class: "input", type: "number", min: 0, placeholder: 0, "data-key": `${seat} cash` });
  cash.value = goods.cash ? String(goods.cash) : "";
  cash.addEventListener("input", () => {
    goods.cash = Math.max(0, Math.floor(cash.valueAsNumber) || 0);
  });
  const money = el("label", { class: "cash" }, t("Cash"), cash);
  return el("fieldset", {}, el("legend", {}, legend), money, ...checkboxes(view, seat, goods));
}

/** What the server would refuse, said before the dialog closes. @param {PanelHost} host @param {number} me @param {Terms} terms */
function obstacle({ view, name }, me, { to, give, take }) {
  if (view.auction) return t("Trading waits until the auction is over.");
  if (![give, take].some((goods) => GOODS.some((kind) => goods[kind].length))) return t("Tick at least one item.");
  /** @param {number} seat @param {Bundle} gives @param {Bundle} gets */
  const lacks = (seat, gives, gets) =>
    gives.cash + Math.max(0, interestOn(view, gets) - gets.cash) > view.players[seat].cash;
  const short = lacks(me, give, take) ? me : lacks(to, take, give) ? to : null;
  return short === null ? "" : t("{player} has only {cash}.", { player: name(short), cash: view.players[short].cash });
}

/** The last terms sent, in case they were refused or are to be bettered. @type {Terms | null} */
let lastSent = null;

export function forgetTerms() {
  lastSent = null;
}

/** @param {PanelHost} opened @param {{to: number, give?: Partial<Bundle>, take?: Partial<Bundle>}} [start] @returns {Sheet} */
export function tradeBuilder(opened, start) {
  const me = opened.me ?? 0;
  /** @param {View} view */
  const rivals = (view) => view.order.filter((seat) => seat !== me && !view.players[seat].out);
  const from = start ?? (lastSent && rivals(opened.view).includes(lastSent.to) ? lastSent : null);
  const terms = { to: from?.to ?? rivals(opened.view)[0], give: bundle(from?.give), take: bundle(from?.take) };
  const summary = el("p", { role: "status" });
  /** @param {PanelHost} host */
  const sumUp = (host) => {
    const [give, take] = [terms.give, terms.take].map((goods) => bundleText(host.view, goods));
    const deal = obstacle(host, me, terms) || t("You give {give}, and get {take}.", { give, take });
    setText(summary, [deal, ...interestSentences(host, me, terms)].join(" "));
  };
  /** @type {Sheet} */
  const sheet = {
    key(host) {
      const { view } = host;
      sumUp(host);
      return [terms.to, rivals(view), tradable(view, me), tradable(view, terms.to), view.mortgaged];
    },
    title: () => t("Trade"),
    isOver: ({ view, me }) => me === null || view.players[terms.to].out,
    build(host) {
      const { view, name } = host;
      const choices = rivals(view).map((seat) => el("option", { value: seat }, name(seat)));
      const partner = el("select", { class: "input", "data-key": "partner" }, ...choices);
      partner.value = String(terms.to);
      partner.addEventListener("change", () => {
        if (Number(partner.value) === terms.to) return;
        [terms.to, terms.take] = [Number(partner.value), bundle()];
        host.open(sheet);
      });
      const sides = [side(view, me, terms.give, t("You give")), side(view, terms.to, terms.take, t("You get"))];
      const columns = el("div", { class: "sides" }, ...sides);
      columns.addEventListener("input", () => sumUp(host));
      const send = () => {
        if (obstacle(host, me, terms) || !host.ready) return;
        lastSent = terms;
        host.send({ type: "propose", terms });
        host.open(null);
      };
      sumUp(host);
      return [
        el("label", { class: "cash" }, t("With"), partner),
        columns,
        el("div", { class: "sending" }, summary, control("send", t("Send the offer"), send, "btn primary")),
      ];
    },
  };
  return sheet;
}
