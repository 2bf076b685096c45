// Which of the answers to a question go where, and the sheets for those that are too many for a row.
import { el } from "../../../js/dom.js";
import { t } from "../../../js/i18n.js";
import { atlas } from "../atlas.js";
import { lastButton } from "./controls.js";

/** @import { Sheet, View } from "../types.js" */

/** `main` is for the two main buttons, and `spare` for the prompt bar. @param {View} view */
export function sortAnswers({ answers, agenda }) {
  /** @param {string} type */
  const only = (type) => answers.filter(({ action }) => action.type === type);
  const [picks, vouchers, shares] = ["pick", "use_voucher", "buy_share"].map(only);
  const retiring = ["roll", "end"].includes(agenda[0]?.kind) ? only("go_bankrupt") : [];
  // The field for a bid stands in for all raises but the first.
  const elsewhere = [...picks, ...vouchers, ...shares, ...retiring, ...only("bid").slice(1)];
  const rest = answers.filter((answer) => !elsewhere.includes(answer));
  return { main: rest.slice(0, 2), spare: rest.slice(2), picks, vouchers, shares, retiring };
}

/** @param {"vouchers" | "shares"} sort @param {string} title @param {string} about @returns {Sheet} */
const answerList = (sort, title, about) => ({
  key: ({ view }) => sortAnswers(view)[sort],
  title: () => title,
  isOver: ({ view }) => !sortAnswers(view)[sort].length,
  build: (host) => [el("p", {}, about), ...sortAnswers(host.view)[sort].map((answer) => lastButton(host, answer))],
});

export const voucherList = answerList("vouchers", t("Use a voucher"), t("A voucher gives one extra move in a turn."));
export const shareList = answerList("shares", t("Choose a share"), atlas.about.exchange);
