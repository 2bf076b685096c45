// A player's own card: their next game, or what they are waiting for.
import { announce } from "../../js/announcer.js";
import { el, find, use } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { siteTime, timer } from "../timers.js";
import { gamePoints, pointsInWords, roundName } from "../words.js";
import { boardName } from "./boards.js";
import { startInWords } from "./heading.js";
import { onPress, patch } from "./patching.js";
import { confirmed, request } from "./requests.js";

/** @import { Pairing, Row, Tournament } from "../types.js" */
/** @import { Source } from "./source.js" */
/** @typedef {{title: string, detail: string, until?: number | null, body?: Element, buttons?: (Element | null)[]}} Card */

const COUNTDOWN_FROM_MS = 24 * 3600 * 1000;

/** @param {string} deed @param {string} label @param {string} [kind] */
const action = (deed, label, kind = "btn") => el("button", { class: kind, "data-do": deed, "data-key": deed }, label);

/** @param {Row} row */
const placeOf = ({ rank, points }) =>
  t("Place {rank} · {points}", { rank: rank ?? "–", points: pointsInWords(points) });

/** @param {Source} source @param {Pairing} pairing @returns {Card} */
function nextGame(source, pairing) {
  const { state } = source;
  const side = pairing.numbers.indexOf(state.you ?? 0);
  const opponent = source.row(pairing.numbers[1 - side]);
  const avatar = opponent?.bot ? "bot" : opponent?.avatar || "nobody";
  const where = state.system === "arena" ? [] : [roundName(state, pairing.round), boardName(pairing)];
  const game = pairing.games.length > 0 && t("Game {number}", { number: pairing.games.length + 1 });
  const isOpen = pairing.rooms.length > pairing.games.length;
  return {
    title: t("Your next game"),
    detail: [...where, game, pairing.paused && t("Paused")].filter(Boolean).join(" · "),
    body: el(
      "div",
      { class: "row" },
      use(avatar, `pen avatar ${avatar}`),
      el(
        "span",
        { class: "grow" },
        el("b", {}, pairing.names[1 - side]),
        state.round > 1 && opponent && !opponent.bot && el("small", {}, placeOf(opponent)),
      ),
      el("small", {}, side === pairing.games.length % 2 ? t("You start") : t("They start")),
    ),
    buttons: [isOpen ? el("a", { class: "btn primary", href: `/rooms/${pairing.room}/` }, t("Go to the game")) : null],
  };
}

/** How this round went for the reader. @param {Tournament} state @param {Pairing | undefined} pairing */
function lastRound(state, pairing) {
  if (!pairing?.points) return t("You will be paired in the next round.");
  if (pairing.numbers.length < 2) {
    if (state.system === "knockout") return t("You have a bye, and go through without playing.");
    if (!pairing.points[0]) return t("The number of players is odd, so it is your turn to rest.");
    return t("You have a bye: the number of players is odd, so you rest and score a win.");
  }
  const side = pairing.numbers.indexOf(state.you ?? 0);
  const points = gamePoints(state, pairing);
  const values = { player: pairing.names[1 - side] };
  if (points[side] > points[1 - side]) return t("You beat {player}.", values);
  if (points[side] && points[side] === points[1 - side]) return t("You drew with {player}.", values);
  return points[1 - side] ? t("You lost to {player}.", values) : t("Neither you nor {player} scored.", values);
}

/** @param {Tournament} state */
function awaited(state) {
  const round = state.round + 1;
  if (state.paused) return t("The tournament is paused");
  if (state.waits_for_players) return t("Waiting for absent players");
  if (state.next_round_at !== null) return t("Round {round} starts in", { round });
  if (state.pause === null && state.pairings.every((pairing) => pairing.points)) return t("Waiting for the organiser");
  return t("Waiting for the other games");
}

/** @param {Tournament} state @param {Row} row */
function isKnockedOut(state, row) {
  const playsForThird =
    state.third_place && state.round === (state.rounds ?? 0) - 1 && row.tiebreaks.ROUND === state.round;
  return state.system === "knockout" && state.round > 0 && row.tiebreaks.ROUND <= state.round && !playsForThird;
}

/** @param {Source} source @param {Row} row @returns {Card} */
function cardFor(source, row) {
  const { state, ownPairing: pairing } = source;
  const last = pairing?.room ? el("a", { class: "btn", href: `/rooms/${pairing.room}/` }, t("Last game")) : null;
  const leave = action("withdraw", t("Leave the tournament"), "btn quiet");
  const back = action("back", t("I am back"), "btn primary");
  if (state.status === "finished") {
    const title = t("You finished in place {rank} of {players}", { rank: row.rank ?? "–", players: state.players });
    const late = pairing?.overtime && t("Your last game was still running at the end, so it does not count.");
    return { title, detail: [pointsInWords(row.points), late].filter(Boolean).join(" · ") };
  }
  if (row.status === "removed") return { title: t("An organiser has removed you"), detail: t("Your results stand.") };
  if (pairing && !pairing.points) return nextGame(source, pairing);
  if (isKnockedOut(state, row)) {
    return {
      title: t("You are out of the bracket"),
      detail: t("You can watch the other games here."),
      buttons: [last],
    };
  }
  if (row.status !== "active") {
    const title = row.status === "absent" ? t("You missed a game") : t("You have withdrawn");
    return { title, detail: t("You are left out of the pairings until you say that you are back."), buttons: [back] };
  }
  if (state.status === "waiting") {
    const wait = state.starts_at ? Date.parse(state.starts_at) - Date.now() : Infinity;
    const until = wait < COUNTDOWN_FROM_MS ? siteTime() + wait : null;
    return {
      title: t("You are in"),
      detail: state.correspondence ? startInWords(state) : `${startInWords(state)} ${t("Keep this page open.")}`,
      until,
      buttons: [leave],
    };
  }
  if (state.system === "arena") {
    const title = state.paused ? t("The tournament is paused") : t("Looking for your next opponent");
    const detail = row.streak ? t("You are on a streak: your next game counts double.") : t("Keep this page open.");
    return { title, detail, buttons: [last, leave] };
  }
  const detail = pairing || state.round < (state.rounds ?? 0) ? lastRound(state, pairing) : "";
  return { title: awaited(state), detail, until: state.next_round_at, buttons: [last, leave] };
}

export class Yours {
  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    this.said = "";
    onPress("back", () => request("join/"));
    onPress("withdraw", async () => {
      const cost = t("You are left out of the pairings until you say that you are back.");
      const isFree = source.state.status === "waiting";
      if (isFree || (await confirmed(t("Leave the tournament?"), cost, t("Leave the tournament"))))
        request("withdraw/");
    });
  }

  render() {
    const { state } = this.source;
    const row = this.source.row(state.you);
    const panel = find("#yours");
    find("#entry").hidden = Boolean(row) || !state.takes_entries || state.organising;
    panel.hidden = !row || (state.status === "finished" && !state.round);
    if (!row) {
      if (this.said) announce(t("You are no longer in this tournament."));
      this.said = "";
      return;
    }
    const { title, detail, until, body, buttons = [] } = cardFor(this.source, row);
    const countdown = typeof until === "number" ? timer(until) : null;
    patch(
      panel,
      el("header", {}, el("div", {}, el("h2", {}, title), el("small", {}, detail)), countdown),
      body,
      buttons.some(Boolean) && el("div", { class: "buttons", "data-key": "buttons" }, ...buttons),
    );
    // A round that is due now begins before the sentence would end.
    const isDue = state.status === "playing" && typeof until === "number" && until - siteTime() < 1000;
    if (this.said !== title + detail && !isDue) {
      announce(`${[title, countdown?.textContent].filter(Boolean).join(" ")}. ${detail}`);
    }
    this.said = title + detail;
  }
}
