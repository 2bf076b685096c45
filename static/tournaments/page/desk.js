// The organiser's controls, and the code that players enter by.
import { el, find, findAll, setText, use } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { timer } from "../timers.js";
import { playersInWords } from "../words.js";
import { patch } from "./patching.js";
import { confirmed, request } from "./requests.js";

/** @import { Tournament } from "../types.js" */
/** @import { Source } from "./source.js" */
/** @typedef {{label: string, detail: (string | Node)[], press?: () => unknown, isDone?: boolean}} Step */

/** @param {Tournament} state @returns {Step} */
function firstStep(state) {
  const label = t("Start the tournament");
  if (state.players < 2 && state.system !== "arena") return { label, detail: [t("once two players have entered")] };
  const rounds = state.rounds === 1 ? t("1 round") : t("{count} rounds", { count: state.rounds ?? 0 });
  const length = state.rounds === null ? t("{minutes} min", { minutes: state.minutes ?? 0 }) : rounds;
  return { label, detail: [`${playersInWords(state.players)} · ${length}`], press: () => request("start/") };
}

/** @param {Tournament} state @returns {Step} */
function nextStep(state) {
  if (state.status === "waiting") return firstStep(state);
  if (state.status === "finished") {
    const press = () => location.assign(`${state.url}print/`);
    return { label: t("Print the results"), detail: [t("standings, certificates and files")], press };
  }
  if (state.paused) {
    return {
      label: t("Resume the tournament"),
      detail: [t("all clocks are stopped")],
      press: () => request("resume/"),
    };
  }
  if (state.ends_at !== null)
    return { label: t("The arena runs by itself"), detail: [t("Time left"), " ", timer(state.ends_at)] };
  const round = state.round + 1;
  const press = () => request("next/", { round });
  if (!state.round) return { label: t("Pairing round {round}…", { round }), detail: [] };
  if (state.round === state.rounds)
    return { label: t("This is the last round"), detail: [t("the podium follows the last game")] };
  if (state.pairings.every((pairing) => pairing.points)) {
    const at = state.next_round_at;
    const wait = state.waits_for_players ? t("or the tournament ends in") : t("or it starts by itself in");
    return { label: t("Start round {round}", { round }), detail: at === null ? [] : [wait, " ", timer(at)], press };
  }
  if (state.next_wanted) {
    const label = t("Round {round} follows the last game", { round });
    return { label, detail: [t("press to take that back")], press: () => request("hold/"), isDone: true };
  }
  return { label: t("Pair round {round}", { round }), detail: [t("as soon as the last game ends")], press };
}

export class Desk {
  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    find("#next-step").addEventListener("click", () => nextStep(source.state).press?.());
    find("#pause-all").addEventListener("click", async () => {
      if (await request("pause/")) find("#next-step").focus();
    });
    find("#finish").addEventListener("click", () => this.finish());
  }

  async finish() {
    const isWaiting = this.source.state.status === "waiting";
    const agreed = isWaiting
      ? confirmed(t("Call off the tournament?"), t("This cannot be undone."), t("Call it off"))
      : confirmed(
          t("Finish the tournament now?"),
          t("The standings become final, and games that are still being played do not count."),
          t("Finish now"),
        );
    if (await agreed) request("finish/");
  }

  renderCode() {
    const { code, url, organising, takes_entries } = this.source.state;
    const panel = find("#join");
    panel.hidden = !(organising && code && takes_entries);
    if (panel.hidden || !code || find(".code", panel).textContent === code) return;
    setText(find(".code", panel), code);
    find(".qr", panel).setAttribute("src", `${url}qr.svg?code=${code}`);
    /** @type {HTMLInputElement} */ (find("#invitation")).value = panel.dataset.site + code;
  }

  render() {
    const { state } = this.source;
    find("#desk").hidden = !state.organising;
    this.renderCode();
    if (!state.organising) return;
    const { label, detail, press, isDone } = nextStep(state);
    const button = find("#next-step");
    // A name that changed each second would be read out each second.
    const ticks = detail.some((part) => typeof part !== "string");
    const mark = isDone && use("check");
    patch(
      button,
      el("span", {}, mark, label),
      " ",
      detail.length > 0 && el("small", { "aria-hidden": ticks }, ...detail),
    );
    button.classList.toggle("primary", !isDone);
    // Unlike a disabled button, this one can keep the focus.
    button.setAttribute("aria-disabled", String(!press));
    find("#pause-all").hidden = state.status !== "playing" || state.paused;
    find("#play-too").hidden = state.you !== null || state.status !== "waiting";
    setText(find("#finish"), state.status === "waiting" ? t("Call it off") : t("Finish early"));
    for (const control of findAll("[data-unfinished]")) control.hidden = state.status === "finished";
  }
}
