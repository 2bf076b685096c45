// The name, the terms, the row of rounds, and how the tournament works.
import { el, find, findAll, setText, use } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { timer } from "../timers.js";
import { playersInWords, roundName, systemName } from "../words.js";
import { onPress, patch } from "./patching.js";

/** @import { Tournament } from "../types.js" */
/** @import { Source } from "./source.js" */

/** In the reader's zone. @param {Tournament} state */
export function startInWords({ starts_at, weekly }) {
  if (!starts_at) return t("It starts when the organiser says.");
  const shown = /** @type {const} */ ({ dateStyle: "full", timeStyle: "short" });
  const time = new Date(starts_at).toLocaleString(document.documentElement.lang, shown);
  return weekly ? t("It starts on {time}, and is held every week.", { time }) : t("It starts on {time}.", { time });
}

/** @param {Tournament} state */
function terms(state) {
  return [
    systemName(state.system),
    state.system === "arena" && t("{minutes} min", { minutes: state.minutes ?? 0 }),
    state.players && playersInWords(state.players),
    state.terms,
    state.games > 1 && t("two games a pairing"),
    state.rated && t("Rated"),
  ];
}

export class Heading {
  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    this.shownRound = 0;
    onPress("round", (value) => {
      source.chosenRound = Number(value) === source.state.round ? null : Number(value);
      source.redraw();
      find("#pairs").scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {number} round */
  step(round) {
    const { state } = this.source;
    const name = roundName(state, round);
    if (round > state.round) return el("span", { class: "ahead", "aria-hidden": true }, String(round));
    const isLatest = round === state.round && state.status === "playing";
    const isDone = !isLatest || (!this.source.isExcerpt && state.pairings.every((pairing) => pairing.points));
    const label = !isLatest && t("Round {round}", { round });
    const shown = round === this.source.round;
    return el(
      "button",
      { "data-do": "round", "data-key": round, value: round, "aria-label": label, "aria-pressed": String(shown) },
      isLatest ? name : String(round),
      isDone && use("check"),
    );
  }

  steps() {
    const { state } = this.source;
    if (state.status === "waiting") return [];
    if (state.system === "arena") {
      if (state.status === "finished" || state.ends_at === null) return [];
      return [el("b", { class: "left" }, state.paused ? t("Paused") : t("Time left"), " ", timer(state.ends_at))];
    }
    const length = state.status === "finished" ? state.round : (state.rounds ?? 0);
    return Array.from({ length }, (_, index) => this.step(index + 1));
  }

  render() {
    const { state, round } = this.source;
    document.title = `${state.name} · ${find(".logo").getAttribute("aria-label")}`;
    setText(find("#name"), state.name);
    setText(find("#terms"), terms(state).filter(Boolean).join(" · "));
    const rounds = find("#rounds");
    patch(rounds, ...this.steps());
    rounds.hidden = !rounds.children.length;
    if (round !== this.shownRound) {
      const [shown] = findAll('[aria-pressed="true"]', rounds);
      rounds.scrollLeft = (shown?.offsetLeft ?? 0) - rounds.clientWidth / 2;
    }
    this.shownRound = round;

    find("#about").hidden =
      state.round > 0 && (state.pairings.length > 0 || state.status === "finished" || this.source.isExcerpt);
    setText(find("#start"), state.status === "waiting" ? startInWords(state) : "");
    for (const meaning of findAll("[data-system]")) meaning.hidden = meaning.dataset.system !== state.system;
    find("#if-live").hidden = state.correspondence;
    find("#if-correspondence").hidden = !state.correspondence;
    const names = state.organisers.map(({ name }) => name).join(", ");
    setText(find("#organised"), names && t("Organised by {names}", { names }));
  }
}
