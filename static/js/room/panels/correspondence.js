// What a game of days adds to its page: the way to the next game, and the offer of push.
import { findAll } from "../../dom.js";
import { t } from "../../i18n.js";
import { roomsToMoveIn } from "../../lobby/bell.js";
import { on } from "../../lobby/connection.js";

/** @import { Session } from "../session.js" */
/** @import { RoomState } from "../types.js" */

const CORRESPONDENCE_SECONDS = 3600;

/** @param {RoomState} state */
export const isCorrespondence = ({ clock }) => (clock?.per_move ?? 0) >= CORRESPONDENCE_SECONDS;

/** The most urgent other game in which it is the player's turn. @param {RoomState} state */
export function nextGame(state) {
  const rooms = isCorrespondence(state) && state.you !== null ? roomsToMoveIn() : [];
  const others = rooms.filter((room) => room !== state.room);
  const label = t("Next game ({count})", { count: others.length });
  return others.length ? { label, primary: true, href: `/rooms/${others[0]}/` } : null;
}

export class Correspondence {
  /** @param {Session} session @param {() => void} onChange */
  constructor(session, onChange) {
    this.session = session;
    this.mayOffer = findAll("#push-offer").length > 0;
    if (isCorrespondence(session.state)) on("bell", onChange);
  }

  render() {
    const { state, calledOn } = this.session;
    if (!this.mayOffer || calledOn || state.you === null || state.status === "finished") return;
    this.mayOffer = false;
    import("../../notifications/offer.js").then(({ offerPush }) => offerPush());
  }
}
