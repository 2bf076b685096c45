// Everyone's cash, the round and the pool. A purse opens its owner's holdings.
import { el, setText } from "../../../js/dom.js";
import { t } from "../../../js/i18n.js";
import { badge, icon } from "../icons.js";
import { control, rebuild } from "./controls.js";
import { holdings } from "./holdings.js";

/** @import { Moment, PanelHost } from "../types.js" */

export class Purses {
  constructor() {
    this.element = el("div", { class: "purses", role: "group", "aria-label": t("Holdings"), tabindex: -1 });
    this.round = el("b");
    this.pool = el("span");
    this.standing = el("p", { class: "progress-note" }, this.round, " ", this.pool);
  }

  /** @param {PanelHost} host @param {Moment} moment */
  render(host, { cash, change, turn, pool }) {
    const { view, name, state } = host;
    const { round, last_round: last } = view;
    const short = view.options.length === "short";
    setText(this.round, short ? t("Round {round} of {last}", { round, last }) : t("Round {round}", { round }));
    setText(this.pool, t("Pool {amount}", { amount: pool }));
    /** @param {number} seat */
    const purse = (seat) => {
      const { out, jail } = view.players[seat];
      const classes = ["purse", seat === turn && !state.result && "playing", out && "out", seat === state.you && "own"];
      const made = control(String(seat), "", () => host.open(holdings(seat)), classes.filter(Boolean).join(" "));
      const money = el("b", {}, out ? "–" : String(cash[seat]));
      made.append(badge(view, seat), el("span", {}, el("small", {}, name(seat)), money));
      if (jail !== null) made.append(icon("jail"));
      const delta = change[seat];
      if (delta) made.append(el("i", { class: delta > 0 ? "up" : "down" }, delta > 0 ? `+${delta}` : `−${-delta}`));
      return made;
    };
    const facts = view.players.map(({ token, out, jail }, seat) => [token, out, jail, name(seat)]);
    this.element.classList.toggle("crowded", view.order.length > 4);
    rebuild(this.element, [cash, change, turn, facts, view.order, state.you, state.result], () =>
      view.order.map(purse),
    );
  }
}
