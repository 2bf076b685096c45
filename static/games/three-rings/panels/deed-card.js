// One square's card: its owner, its rents, and what its owner can do with it.
import { el } from "../../../js/dom.js";
import { t } from "../../../js/i18n.js";
import { atlas, familyOf, squares } from "../atlas.js";
import { badge } from "../icons.js";
import { levelName, statusOf } from "../words.js";
import { actionButton, control, swatch } from "./controls.js";
import { tradeBuilder } from "./trade-builder.js";

/** @import { Action } from "../../../js/room/types.js" */
/** @import { Sheet, PanelHost, View } from "../types.js" */

/** @param {string} work @param {number} amount */
function workLabel(work, amount) {
  if (work === "build") return t("Build −{amount}", { amount });
  if (work === "sell") return t("Sell +{amount}", { amount });
  return work === "mortgage" ? t("Mortgage +{amount}", { amount }) : t("Redeem −{amount}", { amount });
}

/**
 * Spending and raising money each keep a place of their own, or a second tap on Build would land on Sell.
 * @param {PanelHost} host @param {(action: Action) => boolean} concerns @param {string} name
 */
export function workButtons(host, concerns, name) {
  const works = host.me === null ? [] : host.view.works.filter(({ action }) => concerns(action));
  const buttons = works.map(({ amount, action }) => {
    const place = ["build", "redeem"].includes(action.work) ? "spends" : "raises";
    const made = actionButton(host, workLabel(action.work, amount), action, `btn ${place}`);
    made.setAttribute("aria-label", `${made.textContent}: ${name}`);
    return made;
  });
  return buttons.length > 0 && el("span", { class: "works" }, ...buttons);
}

/** @param {View} view @param {number} deed */
function rentTable(view, deed) {
  const { kind, rents, build_cost, loan, price } = squares[deed];
  const owner = view.owners[deed];
  const held = familyOf(deed).filter((other) => view.owners[other] === owner).length;
  const current = owner === null ? -1 : kind === "street" ? view.levels[deed] : held - 1;
  /** @param {string} label @param {string | number} figure @param {string | false} [classes] */
  const row = (label, figure, classes = false) =>
    el("tr", { class: classes }, el("th", { scope: "row" }, label), el("td", {}, String(figure)));
  /** @param {number} index */
  const label = (index) => {
    if (kind !== "street") return t("Rent with {count} owned", { count: index + 1 });
    return index ? levelName(deed, index) : t("Rent");
  };
  const doubled = kind === "station" ? t("Depot, doubles the rent") : t("Cab stand, doubles the rent");
  return el(
    "table",
    { class: "rents" },
    ...rents.map((rent, index) =>
      row(label(index), kind === "utility" ? `× ${rent}` : rent, index === current && "now"),
    ),
    row(t("Price"), price, "apart"),
    build_cost > 0 && row(kind === "street" ? t("Each building") : doubled, build_cost),
    row(t("Mortgage value"), loan),
  );
}

/** @param {PanelHost} host @param {number} deed */
function family(host, deed) {
  const links = familyOf(deed).map((other) => {
    const made = control(`deed ${other}`, squares[other].name, () => host.open(deedCard(other)), "kin");
    const owner = host.view.owners[other];
    if (owner !== null) made.prepend(badge(host.view, owner));
    return made;
  });
  return el("div", { class: "buttons", role: "group", "aria-label": squares[deed].family }, ...links);
}

/** @param {number} square @returns {Sheet} */
export const deedCard = (square) => ({
  key: ({ view, me }) => [square, me, view.owners, view.levels, view.mortgaged, view.works],
  title: () => squares[square].name,
  build(host) {
    const { view, me } = host;
    const { deed, kind, name } = squares[square];
    if (deed === null) return [el("p", {}, atlas.about[kind])];
    const owner = view.owners[deed];
    const ask = () => owner !== null && host.open(tradeBuilder(host, { to: owner, take: { deeds: [deed] } }));
    return [
      el("p", { class: "title-deed" }, swatch(deed), el("b", {}, statusOf(host, square))),
      workButtons(host, (action) => action.square === deed, name),
      me !== null && owner !== null && owner !== me && control("trade", t("Make an offer"), ask),
      rentTable(view, deed),
      el("p", {}, el("small", {}, atlas.about[kind])),
      family(host, deed),
    ];
  },
});
