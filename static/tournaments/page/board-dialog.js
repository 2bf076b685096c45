// What an organiser can do about one pairing.
import { el, find, findAll, setText } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { figure, gamePoints } from "../words.js";
import { boardName } from "./boards.js";
import { onPress } from "./patching.js";
import { confirmed, dialog, openDialog, report, request } from "./requests.js";

/** @import { Pairing, Tournament } from "../types.js" */
/** @import { Source } from "./source.js" */

const EXTRA_SECONDS = 60;

/** @param {Tournament} state */
function possibleScores({ games, system }) {
  const scores = Array.from({ length: 2 * games + 1 }, (_, half) => [games - half / 2, half / 2]);
  return [...scores.filter(([first, second]) => first !== second || system !== "knockout"), [0, 0]];
}

/** @param {Tournament} state @param {Pairing} pairing @param {number[]} score */
function choice(state, pairing, score) {
  const [first, second] = score;
  const level = first ? t("Draw") : t("Both lose");
  const words = first === second ? level : t("{player} wins", { player: pairing.names[first > second ? 0 : 1] });
  const value = score.join();
  const checked = Boolean(pairing.points) && !pairing.overtime && gamePoints(state, pairing).join() === value;
  const input = el("input", { type: "radio", name: "score", value, checked, required: true });
  return el("label", {}, input, el("span", {}, el("b", {}, score.map(figure).join(" – ")), " ", words));
}

export class BoardDialog {
  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    /** @type {Pairing | undefined} */
    this.pairing = undefined;
    this.form = /** @type {HTMLFormElement} */ (find("#award"));
    this.forfeit = /** @type {HTMLInputElement} */ (find('[name="forfeit"]'));
    onPress("board", (id) => this.open(Number(id)));
    // Its opener is gone if the game has ended meanwhile.
    dialog("board-dialog").addEventListener("close", () => {
      if (!document.activeElement?.closest("main, dialog[open]")) find("#pairs .scroller").focus();
    });
    find("#board-pause").addEventListener("click", () => this.order(this.pairing?.paused ? "resume/" : "pause/"));
    find("#board-feature").addEventListener("click", async () => {
      if (await this.order("feature/")) report(t("This board is on the projector."));
    });
    for (const button of findAll("#board-time button")) {
      button.addEventListener("click", () => this.addTime(button.getAttribute("value") ?? ""));
    }
    find("#board-replay").addEventListener("click", () => this.replay());
    this.form.addEventListener("change", () => this.offerForfeit());
    this.form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const forfeit = this.forfeit.checked && !this.forfeit.disabled;
      if (!(await this.order("results/", { points: this.score, forfeit }))) return;
      dialog("board-dialog").close();
      report(t("The result is saved."));
    });
  }

  get score() {
    return String(new FormData(this.form).get("score")).split(",").map(Number);
  }

  offerForfeit() {
    this.forfeit.disabled = this.score.every((points) => points > 0);
  }

  /** @param {string} deed @param {object} [body] */
  order(deed, body = {}) {
    return request(deed, { pairing: this.pairing?.id, ...body });
  }

  /** @param {string} side blank for both */
  async addTime(side) {
    const body = { side: side ? Number(side) : null, seconds: EXTRA_SECONDS, id: String(Math.random()) };
    if (await this.order("time/", body)) report(t("A minute has been added."));
  }

  async replay() {
    const attempt = this.pairing?.attempt;
    dialog("board-dialog").close();
    const cost = t("Its games are annulled, and the two players are taken to a new one.");
    if (await confirmed(t("Play this pairing again?"), cost, t("Play it again"))) this.order("replay/", { attempt });
  }

  /** @param {number} id */
  open(id) {
    const { state, pairings } = this.source;
    const pairing = pairings?.find((each) => each.id === id);
    if (!pairing) return;
    this.pairing = pairing;
    setText(find("#board-title"), `${boardName(pairing)}: ${pairing.names.join(" – ")}`);
    for (const side of [0, 1]) setText(find(`#board-time [value="${side}"]`), pairing.names[side]);
    find("#scores").replaceChildren(...possibleScores(state).map((score) => choice(state, pairing, score)));
    this.forfeit.checked = pairing.forfeit;
    this.offerForfeit();
    this.render();
    openDialog("board-dialog");
  }

  /** Whatever the organiser has chosen stays chosen. */
  render() {
    const { state } = this.source;
    const old = this.pairing;
    if (!old) return;
    const pairing = state.pairings.find((each) => each.id === old.id) ?? old;
    this.pairing = pairing;
    const running = find("#board-running");
    if (pairing.points && !old.points && dialog("board-dialog").open) {
      if (running.contains(document.activeElement)) find("#scores input").focus();
      report(t("This game has just ended: {score}.", { score: gamePoints(state, pairing).map(figure).join(" – ") }));
    }
    running.hidden = Boolean(pairing.points);
    find("#board-time").hidden = !state.clock;
    find("#board-replay").hidden =
      pairing.round < state.round || (state.system === "arena" && state.status === "finished");
    setText(find("#board-pause"), pairing.paused ? t("Resume this board") : t("Pause this board"));
  }
}
