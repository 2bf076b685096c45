// The table of players, or a knockout's bracket in its place.
import { el, find, setText, use } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { figure, TIEBREAKS } from "../words.js";
import { bracket } from "./bracket.js";
import { onPress, patch } from "./patching.js";

/** @import { Row, Tournament } from "../types.js" */
/** @import { Source } from "./source.js" */

const LATEST_SCORES = 5;
/** Until it is asked for more, a phone shows the reader's neighbours, and this many from the top. */
const TOP_ROWS = { player: 3, spectator: 8 };
const SHORT_LIST = 6;

/** @param {Source} source @param {Row} row */
export function statusOf(source, row) {
  const words = { withdrawn: t("withdrawn"), absent: t("absent"), removed: t("removed"), active: "" };
  return words[row.status] || (source.isOffline(row.number) ? t("offline") : "");
}

/** @param {Tournament} state @param {number | null} score */
function scoreMark(state, score) {
  const half = state.system === "arena" ? state.games : state.games / 2;
  const kind = score !== null && score > half ? "won" : score === half && "drawn";
  return el("i", { class: kind }, score === null ? "·" : figure(score));
}

/** @param {string[]} tiebreaks */
function tiesInWords(tiebreaks) {
  const list = tiebreaks.map((key) => `${TIEBREAKS[key].short} (${TIEBREAKS[key].meaning})`).join("; ");
  return list && t("Ties are broken by, in order: {list}.", { list });
}

export class Standings {
  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    this.prefersTable = false;
    onPress("show-all", () => source.showAll());
    onPress("bracket", () => {
      this.prefersTable = !this.prefersTable;
      source.redraw();
    });
  }

  /** @param {Row} row */
  name(row) {
    const { state } = this.source;
    const label = row.number === state.you ? t("{player} (you)", { player: row.name }) : row.name;
    const status = statusOf(this.source, row);
    const parts = [
      el("span", {}, label),
      row.streak &&
        state.status === "playing" &&
        el("b", { class: "streak", title: t("On a streak") }, use("flame"), "×2"),
      status && el("small", {}, status),
    ];
    if (row.user === null) return el("div", { class: "name" }, ...parts);
    if (!state.organising) return el("a", { class: "name", href: `/players/${row.user}/` }, ...parts);
    return el("button", { class: "name", "data-do": "player", value: row.entry, "aria-haspopup": "dialog" }, ...parts);
  }

  /** @param {Row} row @param {string[] | null} tiebreaks null before there are scores @param {boolean} isNear */
  line(row, tiebreaks, isNear) {
    const { state } = this.source;
    const classes = [row.number === state.you && "me", !isNear && "far", row.status !== "active" && "out"];
    const scores = row.scores.slice(-LATEST_SCORES).flatMap((score) => [scoreMark(state, score), " "]);
    const figures = tiebreaks
      ? [
          el("td", { class: "form" }, ...scores),
          el("td", { class: "points" }, figure(row.points)),
          ...tiebreaks.map((key) =>
            el("td", { class: row.decided_by === key && "decides" }, figure(row.tiebreaks[key])),
          ),
        ]
      : [state.rated && el("td", {}, String(row.rating))];
    return el(
      "tr",
      { "data-key": row.entry, class: classes.filter(Boolean).join(" ") },
      el("td", {}, String((tiebreaks ? row.rank : row.number) ?? "–")),
      el("th", { scope: "row" }, this.name(row)),
      ...figures,
    );
  }

  /** @param {string[] | null} tiebreaks */
  columns(tiebreaks) {
    const { state } = this.source;
    /** @param {string | Node} label @param {string} [kind] */
    const column = (label, kind) => el("th", { scope: "col", class: kind }, label);
    const figures = tiebreaks
      ? [
          column(state.system === "arena" ? t("Games") : t("Rounds"), "form"),
          column(t("Points")),
          ...tiebreaks.map((key) => column(el("abbr", { title: TIEBREAKS[key].name }, TIEBREAKS[key].short))),
        ]
      : [state.rated && column(t("Rating"))];
    return el("tr", {}, column("#"), column(t("Player")), ...figures);
  }

  /** @param {string[] | null} tiebreaks */
  renderTable(tiebreaks) {
    const { state, showsAll, isExcerpt } = this.source;
    const own = state.standings.findIndex((row) => row.number === state.you);
    const top = own < 0 || state.players <= SHORT_LIST ? TOP_ROWS.spectator : TOP_ROWS.player;
    /** @param {number} index */
    const isNear = (index) => showsAll || index < top || Math.abs(index - own) <= 1;
    patch(find("#standings thead"), this.columns(tiebreaks));
    patch(find("#standings tbody"), ...state.standings.map((row, index) => this.line(row, tiebreaks, isNear(index))));
    const hidesSome = isExcerpt || state.standings.some((_, index) => !isNear(index));
    const label = t("Show all {count} players", { count: state.players });
    return hidesSome && el("button", { "data-do": "show-all", class: !isExcerpt && "far-only" }, label);
  }

  render() {
    const { state } = this.source;
    const hasScores = state.round > 0 && state.players > 0;
    const tiebreaks = hasScores ? Object.keys(state.standings[0].tiebreaks) : null;
    const hasBracket = state.system === "knockout" && hasScores;
    const showsBracket = hasBracket && !this.prefersTable;
    find("#main").classList.toggle("with-bracket", showsBracket);
    find("#bracket").hidden = !showsBracket;
    find("#standings").hidden = showsBracket || !state.players;
    if (showsBracket) patch(find("#bracket"), ...bracket(this.source));
    const more = !showsBracket && this.renderTable(tiebreaks);

    setText(find("#rank-title"), showsBracket ? t("Bracket") : hasScores ? t("Standings") : t("Players"));
    setText(find("#rank-note"), !hasScores && state.players ? String(state.players) : "");
    patch(
      find("#rank-links"),
      hasBracket && el("button", { "data-do": "bracket" }, showsBracket ? t("Standings") : t("Bracket")),
      state.rulings > 0 &&
        el("button", { "data-do": "rulings", "data-key": "rulings" }, t("Rulings ({count})", { count: state.rulings })),
      hasScores && el("a", { href: `${state.url}cross-table/` }, t("Cross table")),
    );
    patch(find("#rank-more"), more);
    const ties = state.system === "knockout" ? "" : tiesInWords(tiebreaks ?? []);
    const nobody = state.status === "finished" ? t("Nobody entered.") : t("Players appear here as they enter.");
    setText(find("#ties"), state.players ? ties : nobody);
  }
}
