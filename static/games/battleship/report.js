// One sea in words.
import { t } from "../../js/i18n.js";
import { pointsOf } from "./layout.js";

/** What is afloat, which hits belong to ships that still are, and where those lie if that is known. @param {import("./sea.js").Scene} scene */
export function inWords({ title, status, lengths, ships, shots }) {
  const sunk = ships.filter((ship) => ship.sunk);
  const afloat = [...lengths];
  for (const { length } of sunk) afloat.splice(afloat.indexOf(length), 1);
  const wrecks = sunk.flatMap(pointsOf);
  const hits = shots.filter(({ at, outcome }) => outcome !== "miss" && !wrecks.includes(at)).map(({ at }) => at);
  const berths = ships
    .filter((ship) => !ship.sunk)
    .map((ship) => t("{first} to {last}", { first: ship.at, last: pointsOf(ship)[ship.length - 1] }));
  return [
    `${title}: ${status}.`.replace("….", "…"),
    afloat.length && t("Lengths: {lengths}.", { lengths: afloat.join(", ") }),
    berths.length && t("Ships: {ships}.", { ships: berths.join("; ") }),
    hits.length && t("Hit but not sunk: {points}.", { points: hits.join(", ") }),
  ]
    .filter(Boolean)
    .join(" ");
}
