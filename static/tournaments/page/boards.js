// One round's games: pictures of the top ones, and a line for each of the rest.
import { el, find, setText, use } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { gamePoints, roundName, scoreOf } from "../words.js";
import { patch } from "./patching.js";
import { followBoards, smallBoard } from "./small-boards.js";

/** @import { Pairing, Tournament } from "../types.js" */
/** @import { Source } from "./source.js" */

/** @param {Pairing} pairing */
export const boardName = ({ third_place, board }) => (third_place ? t("Third place") : t("Board {board}", { board }));

/** @param {Tournament} state @param {Pairing} pairing */
function remark(state, pairing) {
  if (pairing.overtime) return t("not counted");
  if (pairing.points) return pairing.forfeit ? t("by forfeit") : pairing.awarded ? t("by ruling") : "";
  if (pairing.paused) return t("Paused");
  if (pairing.games.length) return scoreOf(state, pairing);
  return state.organising && pairing.id === state.featured ? t("Featured") : "";
}

/** @param {Tournament} state @param {Pairing} pairing @param {boolean} isWordy */
function manage(state, pairing, isWordy) {
  const deed = pairing.points ? t("Correct") : t("Manage");
  const attributes = { class: "manage", "data-do": "board", value: pairing.id, "aria-haspopup": "dialog" };
  const named = { "aria-label": `${deed}: ${boardName(pairing)}`, title: deed };
  return state.organising && el("button", { ...attributes, ...named }, use("pencil"), isWordy && el("span", {}, deed));
}

/** @param {Tournament} state @param {Pairing} pairing */
function picture(state, pairing) {
  const label = el("span", { class: "unseen" }, boardName(pairing));
  return el(
    "div",
    { class: "pair", "data-key": pairing.id },
    el(
      "header",
      {},
      el("small", {}, boardName(pairing)),
      el("b", {}, remark(state, pairing)),
      manage(state, pairing, false),
    ),
    el("a", { href: `/rooms/${pairing.room}/` }, label, smallBoard(pairing.id)),
  );
}

/** @param {Tournament} state @param {Pairing} pairing */
function line(state, pairing) {
  const { id, names, points, room, numbers } = pairing;
  const row = { "data-key": id, class: state.you !== null && numbers.includes(state.you) ? "row me" : "row" };
  if (names.length < 2) return el("li", row, el("small", {}, t("Bye")), el("span", { class: "game" }, names[0]));
  const scored = gamePoints(state, pairing);
  const [first, second] = names.map((name, side) =>
    el(points && scored[side] > scored[1 - side] ? "b" : "span", {}, name),
  );
  const score = el("b", { class: "score" }, points && !pairing.overtime ? scoreOf(state, pairing) : "–");
  const words = remark(state, pairing) || (points ? "" : t("playing"));
  const game = [first, " ", score, " ", second, " ", words && el("small", {}, `· ${words}`)];
  return el(
    "li",
    row,
    el("small", {}, boardName(pairing)),
    el(room ? "a" : "span", { class: "game", href: room && `/rooms/${room}/` }, ...game),
    manage(state, pairing, true),
  );
}

export class Boards {
  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    // Most phones never scroll down to the pictures, and so are not sent them.
    const seen = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      seen.disconnect();
      const { id, organising } = source.state;
      followBoards(organising ? "all_small_boards" : "small_boards", id, () => source.redraw());
    });
    seen.observe(find("#pairs"));
  }

  /** @param {Pairing[]} pairings */
  counts(pairings) {
    const games = pairings.filter((pairing) => pairing.numbers.length > 1);
    const playing = games.filter((pairing) => !pairing.points).length;
    if (this.source.isExcerpt && this.source.round === this.source.state.round) return t("Top boards");
    const finished = this.source.state.system === "arena" ? 0 : games.length - playing;
    const parts = [
      playing && t("{count} playing", { count: playing }),
      finished && t("{count} finished", { count: finished }),
    ];
    return parts.filter(Boolean).join(" · ");
  }

  render() {
    const { state, round, showsAll, isExcerpt } = this.source;
    const pairings = this.source.pairings ?? [];
    const isArena = state.system === "arena";
    const running = pairings.filter((pairing) => !pairing.points);
    const over = pairings.filter((pairing) => pairing.points);
    const drawn = running.filter((pairing) => smallBoard(pairing.id));
    const listed = [...running.filter((pairing) => !drawn.includes(pairing)), ...(isArena ? over.reverse() : over)];
    const hasMore = !showsAll && (isArena ? state.organising && over.length > 0 : isExcerpt && round === state.round);
    const more =
      hasMore && el("li", { "data-key": "more" }, el("button", { "data-do": "show-all" }, t("Show every game")));

    find("#pairs").hidden = !round || (isArena && !state.pairings.length);
    find("#pairs .live").hidden = !running.length;
    setText(find("#pairs-title"), isArena ? t("Games") : roundName(state, round));
    setText(find("#pairs-note"), this.source.pairings ? this.counts(pairings) : t("Loading…"));
    patch(find("#boards"), ...drawn.map((pairing) => picture(state, pairing)));
    patch(find("#results"), ...listed.map((pairing) => line(state, pairing)), more);
  }
}
