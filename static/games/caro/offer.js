// The fifth moves that Black is marking, before they are offered.
import { t } from "../../js/i18n.js";
import { heldForTab, holdForTab } from "../../js/storage.js";

/** @import { Button, Host, RoomState } from "../../js/room/types.js" */
/** @import { View } from "./board.js" */

export class Offer {
  /** @param {Host} host @param {View} view in which an offer may be made @param {RoomState} state */
  constructor(host, view, { room, you, position }) {
    this.host = host;
    this.view = view;
    /** The tab keeps the marks through a reload. The server's drafts are whole actions, which half an offer is not. */
    this.key = `fifths ${room} ${you} ${position}`;
    /** Null until the player takes this road. @type {string[] | null} */
    this.points = JSON.parse(heldForTab(this.key) ?? "null") ?? (view.buttons.length > 1 ? null : []);
  }

  /** @param {string[] | null} points */
  keep(points) {
    this.points = points;
    holdForTab(this.key, points && JSON.stringify(points));
  }

  /** The marked point that is symmetrical to this one. @param {string} point */
  twinOf(point) {
    const group = this.view.symmetrical.find((each) => each.includes(point));
    return this.points?.find((marked) => marked !== point && group?.includes(marked));
  }

  get progress() {
    return t("{count} of {wanted} marked", { count: this.points?.length ?? 0, wanted: this.view.fifths_wanted });
  }

  /** @param {string[] | null} points @param {string} said */
  change(points, said) {
    this.keep(points);
    this.host.dropPreview?.();
    this.host.explain("");
    this.host.say(`${said} ${this.progress}.`.trim());
    this.host.render();
  }

  /** @param {string} point */
  toggle(point) {
    const [points, twin] = [this.points ?? [], this.twinOf(point)];
    const others = points.filter((marked) => marked !== point);
    if (others.length < points.length) this.change(others, t("{point} unmarked.", { point }));
    else if (twin) this.host.explain(t("{point} is symmetrical to {twin}, which is marked.", { point, twin }));
    else if (points.length < this.view.fifths_wanted) this.change([...points, point], t("{point} marked.", { point }));
    else this.host.explain(t("That is enough. To change a point, unmark it first."));
  }

  /** @param {Button[]} choices the view's @returns {Button[]} */
  buttons(choices) {
    const { points, view } = this;
    const sides = choices.filter(({ action }) => action?.type !== "offer_fifths");
    if (!points) {
      return [...sides, { label: t("Offer {count}", { count: view.fifths_wanted }), press: () => this.change([], "") }];
    }
    const clear = { label: t("Start over"), press: () => this.change(sides.length ? null : [], "") };
    const send =
      points.length < view.fifths_wanted
        ? { label: this.progress }
        : { label: t("Make the offer"), primary: true, action: { type: "offer_fifths", points } };
    return [clear, send];
  }
}
