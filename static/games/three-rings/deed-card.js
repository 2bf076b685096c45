// One square's card: its owner, its rents, and what its owner can do with it.
import { el } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { atlas, familyOf, squares } from "./atlas.js";
import { actionButton, control, swatch } from "./controls.js";
import { badge } from "./icons.js";
import { tradeBuilder } from "./trade-builder.js";
import { levelName, statusOf } from "./words.js";

/** @import { Action } from "../../js/room/types.js" */
/** @import { Sheet, Sitting, View } from "./types.js" */

/** @param {string} work @param {number} amount */
function workLabel(work, amount) {
  if (work === "build") return t("Build −{amount}", { amount });
  if (work === "sell") return t("Sell +{amount}", { amount });
  return work === "mortgage" ? t("Mortgage +{amount}", { amount }) : t("Redeem −{amount}", { amount });
}

/**
 * Spending and raising money each keep a place of their own, or a second tap on Build would land on Sell.
 * @param {Sitting} sitting @param {(action: Action) => boolean} concerns @param {string} name
 */
export function workButtons(sitting, concerns, name) {
  const works = sitting.me === null ? [] : sitting.view.works.filter(({ action }) => concerns(action));
  const buttons = works.map(({ amount, action }) => {
    const place = ["build", "redeem"].includes(action.work) ? "spends" : "raises";
    const made = actionButton(sitting, workLabel(action.work, amount), action, `btn ${place}`);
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

/** @param {Sitting} sitting @param {number} deed */
function family(sitting, deed) {
  const links = familyOf(deed).map((other) => {
    const made = control(`deed ${other}`, squares[other].name, () => sitting.open(deedCard(other)), "kin");
    const owner = sitting.view.owners[other];
    if (owner !== null) made.prepend(badge(sitting.view, owner));
    return made;
  });
  return el("div", { class: "buttons", role: "group", "aria-label": squares[deed].family }, ...links);
}

/** @param {number} square @returns {Sheet} */
export const deedCard = (square) => ({
  key: ({ view, me }) => [square, me, view.owners, view.levels, view.mortgaged, view.works],
  title: () => squares[square].name,
  build(sitting) {
    const { view, me } = sitting;
    const { deed, kind, name } = squares[square];
    if (deed === null) return [el("p", {}, atlas.about[kind])];
    const owner = view.owners[deed];
    const ask = () => owner !== null && sitting.open(tradeBuilder(sitting, { to: owner, take: { deeds: [deed] } }));
    return [
      el("p", { class: "title-deed" }, swatch(deed), el("b", {}, statusOf(sitting, square))),
      workButtons(sitting, (action) => action.square === deed, name),
      me !== null && owner !== null && owner !== me && control("trade", t("Make an offer"), ask),
      rentTable(view, deed),
      el("p", {}, el("small", {}, atlas.about[kind])),
      family(sitting, deed),
    ];
  },
});
