// What needs an organiser's attention, each with its remedy.
import { announce } from "../../js/announcer.js";
import { el, find, use } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { boardName } from "./boards.js";
import { onPress, patch } from "./patching.js";
import { request } from "./requests.js";

/** @import { Row } from "../types.js" */
/** @import { Source } from "./source.js" */
/** @typedef {{key: string, text: string, remedies: Element[]}} Trouble */

const MOST_NAMED = 4;
const MOST_IN_ROUND_ROBIN = 64;

/** @param {string} deed @param {string} label @param {string | number} [value] */
const remedy = (deed, label, value) =>
  el("button", { "data-do": deed, "data-key": deed, "data-guarded": true, value }, label);

/** @param {{name: string}[]} rows */
function named(rows) {
  const names = rows
    .slice(0, MOST_NAMED)
    .map((row) => row.name)
    .join(", ");
  return rows.length > MOST_NAMED ? t("{names} and {count} more", { names, count: rows.length - MOST_NAMED }) : names;
}

/** @param {Source} source @returns {Trouble[]} */
function aboutRounds({ state }) {
  if (!state.too_many_rounds || state.status !== "waiting") return [];
  const text = t("{players} players may run out of new opponents before round {rounds}.", {
    players: state.players,
    rounds: state.rounds ?? 0,
  });
  const remedies = state.players <= MOST_IN_ROUND_ROBIN ? [remedy("round-robin", t("Make it a round robin"))] : [];
  return [{ key: "rounds", text, remedies }];
}

/** @param {Source} source @returns {Trouble[]} */
function aboutPlayers(source) {
  const { state } = source;
  const cards = () => el("a", { href: `${state.url}players/` }, t("New card"));
  const running = state.pairings.filter((pairing) => !pairing.points);
  const offline = state.standings.filter((row) => source.isOffline(row.number));
  /** @param {Row} row */
  const boardOf = (row) => running.find((pairing) => pairing.numbers.includes(row.number));
  const boards = running.filter((pairing) => pairing.numbers.some((number) => source.isOffline(number)));
  /** @type {Trouble[]} */
  const troubles = boards.slice(0, MOST_NAMED).map((pairing) => {
    const names = named(offline.filter((row) => boardOf(row) === pairing));
    const [deed, label] = pairing.paused ? ["resume", t("Resume this board")] : ["pause", t("Pause this board")];
    const text = `${boardName(pairing)}. ${t("Offline: {names}.", { names })}`;
    return { key: `board ${pairing.id}`, text, remedies: [remedy(deed, label, pairing.id), cards()] };
  });
  for (const pairing of running.filter((each) => each.paused && !state.paused && !boards.includes(each))) {
    const text = t("{board} is paused, and its players are here.", { board: boardName(pairing) });
    troubles.push({
      key: `board ${pairing.id}`,
      text,
      remedies: [remedy("resume", t("Resume this board"), pairing.id)],
    });
  }
  const isOut = (/** @type {Row} */ row) => state.system === "knockout" && row.tiebreaks.ROUND <= state.round;
  const told = boards.slice(0, MOST_NAMED).flatMap((pairing) => pairing.numbers);
  const rest = offline.filter((row) => !told.includes(row.number) && (boardOf(row) || !isOut(row)));
  // Nobody need be here for a start that is still to come by the calendar.
  if (rest.length && !(state.status === "waiting" && state.starts_at)) {
    troubles.push({ key: "offline", text: t("Offline: {names}.", { names: named(rest) }), remedies: [cards()] });
  }
  const absent = state.standings.filter((row) => row.status === "absent" && !isOut(row));
  if (absent.length) {
    const text = t("Missed a game, and left out of the pairings: {names}.", { names: named(absent) });
    troubles.push({ key: "absent", text, remedies: [remedy("restore-absent", t("Bring back"))] });
  }
  return troubles;
}

export class TroubleList {
  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    /** @type {string[]} */
    this.said = [];
    onPress("round-robin", () => request("", { system: "round_robin" }, "PATCH"));
    for (const deed of ["pause", "resume"]) onPress(deed, (id) => request(`${deed}/`, { pairing: Number(id) }));
    onPress("restore-absent", async () => {
      for (const { entry } of source.state.standings.filter((row) => row.status === "absent")) {
        if (!(await request("restore/", { entry }))) return;
      }
    });
  }

  render() {
    const { source } = this;
    const isNeeded = source.state.organising && source.state.status !== "finished";
    const troubles = isNeeded ? [...aboutRounds(source), ...aboutPlayers(source)] : [];
    const notes = troubles.map(({ key, text, remedies }) =>
      el("p", { class: "note", "data-key": key }, use("info"), el("span", {}, text), ...remedies),
    );
    patch(find("#trouble"), ...notes);
    for (const { key, text } of troubles) if (!this.said.includes(key)) announce(text);
    this.said = troubles.map(({ key }) => key);
  }
}
