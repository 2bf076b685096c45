// A knockout's tree. Each player's place in it follows from their number, as on the server.
import { el } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { figure, roundName } from "../words.js";

/** @import { Pairing, Tournament } from "../types.js" */
/** @import { Source } from "./source.js" */

/** For each number, its line from the top. @param {number} rounds */
function lines(rounds) {
  let seeds = [1];
  for (let round = 0; round < rounds; round++) {
    const sum = 2 * seeds.length + 1;
    seeds = seeds.flatMap((seed) => [seed, sum - seed]);
  }
  return new Map(seeds.map((seed, line) => [seed, line]));
}

/** @param {Tournament} state @param {number} number @param {string} name @param {string} score @param {boolean} won */
const player = (state, number, name, score, won) =>
  el(
    "span",
    { class: `seat${won ? " through" : ""}${number === state.you ? " me" : ""}` },
    el("span", {}, name),
    " ",
    el("b", {}, score),
    " ",
  );

/** @param {string} text */
const nobody = (text) => el("span", { class: "seat open" }, text);

/** @param {Source} source */
export function bracket(source) {
  const { state } = source;
  const pairings = source.allPairings;
  if (!pairings) return [el("p", {}, t("Loading…"))];
  const rounds = state.rounds ?? 0;
  const line = lines(rounds);
  /** @param {number} round @param {number} number */
  const slotOf = (round, number) => `${round} ${(line.get(number) ?? 0) >> round}`;
  const main = pairings.filter((pairing) => !pairing.third_place);
  const bySlot = new Map(main.map((pairing) => [slotOf(pairing.round, pairing.numbers[0]), pairing]));
  const reached = new Map(main.flatMap(({ numbers, round }) => numbers.map((number) => [number, round])));
  for (const row of state.standings) reached.set(row.number, row.tiebreaks.ROUND);

  /** @param {Pairing} pairing */
  function played({ numbers, names, points, round, room, third_place, overtime }) {
    const sides = [...numbers.keys()].sort((a, b) => (line.get(numbers[a]) ?? 0) - (line.get(numbers[b]) ?? 0));
    const seats = sides.map((side) => {
      const won = third_place ? !!points && points[side] > points[1 - side] : (reached.get(numbers[side]) ?? 0) > round;
      const score = points && numbers.length > 1 && !overtime ? figure(points[side]) : "";
      return player(state, numbers[side], names[side], score, won);
    });
    if (seats.length < 2) seats.push(nobody(t("bye")));
    const kind = points ? "match" : "match running";
    return el(room ? "a" : "div", { class: kind, href: room && `/rooms/${room}/` }, ...seats);
  }

  /** @param {number} round @param {string} slot */
  function toCome(round, slot) {
    const through = state.standings.filter(
      (row) => round > state.round && row.tiebreaks.ROUND === round && slotOf(round, row.number) === slot,
    );
    const seats = through.map((row) => player(state, row.number, row.name, "", false));
    return el("div", { class: "match" }, seats[0] ?? nobody("…"), seats[1] ?? nobody("…"));
  }

  const third = pairings.find((pairing) => pairing.third_place);
  return Array.from({ length: rounds }, (_, index) => {
    const round = index + 1;
    const slots = Array.from({ length: 2 ** (rounds - round) }, (_, place) => {
      const pairing = bySlot.get(`${round} ${place}`);
      return el("li", {}, pairing ? played(pairing) : toCome(round, `${round} ${place}`));
    });
    const extra =
      round === rounds && third && el("div", { class: "third" }, el("h3", {}, t("Third place")), played(third));
    return el("div", { class: "stage-column" }, el("h3", {}, roundName(state, round)), el("ol", {}, ...slots), extra);
  });
}
