// Short wordings that several panels share.
import { t } from "../../js/i18n.js";
import { atlas, squares } from "./atlas.js";

/** @import { Bundle, GoodsKind, PanelHost, Terms, View } from "./types.js" */

/** @type {GoodsKind[]} */
export const GOODS = ["deeds", "shares", "cards", "lucky", "vouchers"];

/** @param {number} deed @param {number} level */
export function levelName(deed, level) {
  const { kind } = squares[deed];
  if (kind !== "street") return kind === "station" ? t("Depot") : t("Cab stand");
  if (level > 4) return level === 5 ? t("Hotel") : t("Skyscraper");
  return level === 1 ? t("1 house") : t("{count} houses", { count: level });
}

/** Its buildings or its mortgage, if any. @param {View} view @param {number} deed */
export function conditionOf(view, deed) {
  if (view.mortgaged.includes(deed)) return t("Mortgaged");
  return view.levels[deed] ? levelName(deed, view.levels[deed]) : "";
}

/** @param {PanelHost} host @param {number} square */
export function statusOf({ view, name }, square) {
  const { deed, price } = squares[square];
  if (deed === null) return "";
  const owner = view.owners[deed];
  if (owner === null) return t("For sale at {price}", { price });
  return [t("Owned by {player}", { player: name(owner) }), conditionOf(view, deed)].filter(Boolean).join(" · ");
}

/** @param {View} view @param {GoodsKind} kind @param {any} item @returns {string} */
export function itemName(view, kind, item) {
  if (kind === "shares") return t("Share of {company}", { company: atlas.companies[item] });
  if (kind === "lucky") return t("Lucky Three {numbers}", { numbers: [...String(item)].join("-") });
  if (kind !== "deeds") return atlas[kind][item];
  return view.mortgaged.includes(item) ? `${squares[item].name} (${t("Mortgaged")})` : squares[item].name;
}

/** @param {View} view @param {Bundle} bundle */
export function bundleText(view, bundle) {
  const items = GOODS.flatMap((kind) => bundle[kind].map((item) => itemName(view, kind, item)));
  if (bundle.cash) items.unshift(t("{amount} in cash", { amount: bundle.cash }));
  return items.join(", ") || t("nothing");
}

/** What the bank charges whoever receives these goods. @param {View} view @param {Bundle} goods */
export const interestOn = (view, goods) =>
  goods.deeds.reduce((sum, deed) => sum + (view.mortgaged.includes(deed) ? squares[deed].interest : 0), 0);

/** A sentence for each side of `seat`'s offer that owes interest. @param {PanelHost} host @param {number} seat @param {Terms} terms */
export function interestSentences({ view, me, name }, seat, { to, give, take }) {
  /** @param {number} taker @param {Bundle} goods */
  const charge = (taker, goods) => {
    const values = { player: name(taker), amount: interestOn(view, goods) };
    if (!values.amount) return [];
    if (taker === me) return [t("You would also pay the bank {amount} in mortgage interest.", values)];
    return [t("{player} would also pay the bank {amount} in mortgage interest.", values)];
  };
  return [...charge(to, give), ...charge(seat, take)];
}
