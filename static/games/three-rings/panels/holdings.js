// All that one player has, with buttons to manage one's own.
import { el } from "../../../js/dom.js";
import { t } from "../../../js/i18n.js";
import { atlas, deeds, familyOf, squares } from "../atlas.js";
import { badge, icon } from "../icons.js";
import { conditionOf, itemName } from "../words.js";
import { sortAnswers } from "./answers.js";
import { actionButton, control, lastButton, swatch } from "./controls.js";
import { deedCard, workButtons } from "./deed-card.js";
import { tradeBuilder } from "./trade-builder.js";

/** @import { Child } from "../../../js/dom.js" */
/** @import { Sheet, PanelHost } from "../types.js" */

/** @param {Child} name @param {string} remark @param {Child} [buttons] */
const row = (name, remark, buttons) =>
  el("li", {}, el("span", { class: "what" }, el("span", {}, name), remark && el("small", {}, remark)), buttons);

/** @param {PanelHost} host @param {number} seat */
function families(host, seat) {
  const { view } = host;
  const owned = deeds.filter((deed) => view.owners[deed] === seat);
  const groups = [...new Set(owned.map((deed) => squares[deed].family))]
    .map((family) => owned.filter((deed) => squares[deed].family === family))
    .sort((one, other) => Number(other.length > 1) - Number(one.length > 1));
  /** @param {number} deed */
  const line = (deed) => {
    const { name } = squares[deed];
    const link = control(`deed ${deed}`, name, () => host.open(deedCard(deed)), "name");
    return row(
      link,
      conditionOf(view, deed),
      workButtons(host, (action) => action.square === deed, name),
    );
  };
  return groups.map((held) => {
    const count = `${squares[held[0]].family} ${held.length}/${familyOf(held[0]).length}`;
    return el(
      "section",
      {},
      el("h3", {}, swatch(held[0]), el("span", {}, count)),
      el("ul", { class: "goods" }, ...held.map(line)),
    );
  });
}

/** @param {PanelHost} host @param {number} seat */
function papers(host, seat) {
  const { view, me } = host;
  const player = view.players[seat];
  const rows = atlas.companies.flatMap((name, company) => {
    const [free, mortgaged] = [player.shares, player.mortgaged_shares].map(
      (list) => list.filter((c) => c === company).length,
    );
    const buttons = seat === me && workButtons(host, (action) => action.company === company, name);
    const remark = mortgaged ? `${t("Mortgaged")} × ${mortgaged}` : "";
    return free + mortgaged ? row(`${itemName(view, "shares", company)} × ${free + mortgaged}`, remark, buttons) : [];
  });
  for (const kind of /** @type {const} */ (["vouchers", "cards", "lucky"]))
    rows.push(...player[kind].map((item) => row(itemName(view, kind, item), "")));
  return (
    rows.length > 0 && el("section", {}, el("h3", {}, t("Shares and cards")), el("ul", { class: "goods" }, ...rows))
  );
}

/** @param {PanelHost} host @param {number} seat */
function options(host, seat) {
  const { view, me } = host;
  if (me === null || view.players[seat].out) return [];
  if (seat !== me) return [control("trade", t("Make an offer"), () => host.open(tradeBuilder(host, { to: seat })))];
  const retire = sortAnswers(view).retiring.map((answer) => lastButton(host, answer));
  return [control("token", t("Choose a token"), () => host.open(tokenPicker)), ...retire];
}

/** @param {number} seat @returns {Sheet} */
export const holdings = (seat) => ({
  key: ({ view, me }) => [
    seat,
    me,
    view.players[seat],
    view.owners,
    view.levels,
    view.mortgaged,
    view.works,
    view.prompt,
  ],
  title: ({ name }) => name(seat),
  build(host) {
    const { view, me } = host;
    const money = t("Cash {cash} · worth {worth}", { cash: view.players[seat].cash, worth: view.worth[seat] });
    const owes = view.agenda[0]?.kind === "debt" && view.agenda[0].seat === seat && seat === me;
    return [
      el("p", { class: "title-deed" }, badge(view, seat), el("b", {}, money)),
      owes && el("p", { class: "note" }, view.prompt),
      ...families(host, seat),
      papers(host, seat),
      el(
        "p",
        {},
        el("small", {}, t("The bank has {house} houses, {hotel} hotels and {skyscraper} skyscrapers.", view.supply)),
      ),
      el("div", { class: "buttons" }, ...options(host, seat)),
    ];
  },
});

/** @type {Sheet} */
export const tokenPicker = {
  key: ({ view }) => view.players.map(({ token }) => token),
  title: () => t("Choose a token"),
  isOver: ({ me }) => me === null,
  build(host) {
    const { view, me } = host;
    const buttons = Object.entries(atlas.tokens).map(([token, name]) => {
      const holder = view.order.find((seat) => view.players[seat].token === token);
      const made =
        holder === undefined
          ? actionButton(host, name, { type: "pick_token", token })
          : control(JSON.stringify({ type: "pick_token", token }), name, () => {});
      made.prepend(holder === undefined ? icon(token) : badge(view, holder));
      made.setAttribute("aria-pressed", String(holder === me));
      made.setAttribute("aria-disabled", String(holder !== undefined && holder !== me));
      return made;
    });
    return [el("div", { class: "token-choices" }, ...buttons)];
  },
};
