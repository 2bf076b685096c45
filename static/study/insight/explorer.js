// The opening explorer: what was played here, how often, and with what result.
import { button, el, find, redraw } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { ask } from "../../js/network/api.js";
import { asQuery, percent } from "../position.js";
import { rememberedSwitch } from "./insight.js";
import { Lookup } from "./lookup.js";

/** @import { Position } from "../position.js" */
/** @typedef {{at: string, games: number, black: number, white: number, draws: number, engine: number}} Continuation */
/** @typedef {{black: string, white: string, winner: string | null, date: string | null, url: string, engine: boolean}} Example */
/** @typedef {{moves: Continuation[], examples: Example[], depth: number}} Exploration */

/** @type {Record<string, string>} */
const SCORES = { black: "1–0", white: "0–1", draw: "½–½" };

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (find(`#explorer-${id}`));

/** @param {Continuation} move */
function resultsBar({ games, black, white, draws }) {
  const bar = el("span", { class: "results", "aria-hidden": true });
  for (const [kind, count] of Object.entries({ black, draws, white }).filter(([, count]) => count)) {
    const sign = { black: "X", white: "O" }[kind] ?? "½";
    const part = el("span", { class: kind }, `${sign} ${percent(count / games)}`);
    part.style.width = `${(100 * count) / games}%`;
    bar.append(part);
  }
  return bar;
}

/** @param {Example} game */
function exampleRow({ black, white, winner, date, url, engine }) {
  const players = engine ? t("The engine against itself") : `${black || "?"} – ${white || "?"}`;
  return el(
    "a",
    { class: "row", href: url, target: "_blank", title: date },
    el("span", { class: "grow" }, players),
    el("b", {}, ` ${SCORES[winner ?? ""] ?? ""}`),
  );
}

export class Explorer {
  /** @param {() => void} onChange @param {(point: string) => void} onPlay */
  constructor(onChange, onPlay) {
    this.onPlay = onPlay;
    this.isOpen = rememberedSwitch("show-explorer", onChange);
    /** @type {Lookup<Exploration>} */
    this.lookup = new Lookup((query) => ask(`explorer/?${query}`), onChange);
    const form = find("#explorer form");
    form.addEventListener("change", onChange);
    form.addEventListener("submit", (event) => event.preventDefault());
    /** As last confirmed, so that half a name is not asked about. */
    this.name = field("name").value;
    field("name").addEventListener("change", () => {
      this.name = field("name").value.trim();
    });
  }

  /** Blank if there is nothing to ask. @param {Position} position */
  query(position) {
    const query = asQuery(position);
    query.set("source", field("source").value);
    if (field("source").value !== "player") return `${query}`;
    query.set("name", this.name);
    if (field("colour").value) query.set("colour", field("colour").value);
    return this.name ? `${query}` : "";
  }

  /** @param {Position | null} position */
  consider(position) {
    find("#explorer-body").hidden = !this.isOpen();
    find("#explorer-player").hidden = field("source").value !== "player";
    this.lookup.want(position && this.isOpen() ? this.query(position) : "");
    const { question, answer, problem } = this.lookup;
    const list = find("#explorer-moves");
    list.setAttribute("aria-busy", String(Boolean(question && !answer && !problem)));
    // The old rows stay meanwhile, so that the panel does not jump at each move.
    if (question && !answer && !problem) return;
    const hadFocus = list.contains(document.activeElement);
    const stones = position?.moves.length ?? 0;
    redraw(list, [question, answer, problem], () =>
      answer ? this.rows(answer, stones) : [problem && el("p", {}, problem)],
    );
    if (hadFocus && !list.contains(document.activeElement))
      (list.querySelector("button") ?? find("#show-explorer")).focus({ preventScroll: true });
  }

  /** @param {Exploration} exploration @param {number} stones */
  rows({ moves, examples, depth }, stones) {
    if (stones >= depth) return [el("p", {}, t("The explorer follows a game for {depth} moves.", { depth }))];
    if (!moves.length) return [el("p", {}, t("None of these games went on from here."))];
    const games = moves.reduce((sum, move) => sum + move.games, 0);
    const engine = moves.reduce((sum, move) => sum + move.engine, 0);
    const note = t("The engine played {engine} of these {games} games against itself.", { engine, games });
    return [
      engine > 0 && el("p", {}, engine === games ? t("These are the engine’s games against itself.") : note),
      el("div", { class: "played" }, ...moves.map((move) => this.row(move))),
      el("h2", {}, t("Example games")),
      ...examples.map(exampleRow),
    ];
  }

  /** @param {Continuation} move */
  row(move) {
    const row = button("", "row", () => this.lookup.answer && this.onPlay(move.at));
    const label = t("{at}. Games: {games}. X won {black}, O won {white}, drawn {draws}.", move);
    row.title = label;
    row.append(
      el("span", { class: "unseen" }, label),
      el("b", { "aria-hidden": true }, move.at),
      el("span", { class: "count", "aria-hidden": true }, `${move.games}`),
      resultsBar(move),
    );
    return row;
  }
}
