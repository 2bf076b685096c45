// The engine's best moves for the position on the analysis board.
import { announce } from "../../js/announcer.js";
import { button, el, find, findAll, setText } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { Refused } from "../../js/network/api.js";
import { percent } from "../position.js";
import { pause, post, refusal } from "../requests.js";

/** @import { Position } from "../position.js" */
/** @typedef {{lines: {moves: string[], chance: number}[], depth: number, forced_win: string[] | null}} Findings */

/** Someone who steps quickly through a game asks nothing about the positions on the way. */
const SETTLE_MS = 250;
const RETRY_MS = 3000;
/** A long think is made of short ones, each building on the last, so that games never wait long. */
const [STINT_SECONDS, STINTS] = [1.8, 17];

/** @param {Findings} findings */
function bestInWords({ lines: [{ moves, chance }], forced_win }) {
  const worth = forced_win ? t("Forced win") : percent(chance);
  return t("Best move: {point}. {worth}.", { point: forced_win?.[0] ?? moves[0], worth });
}

/** @param {string} [name] of an engine that is not ours */
function noAdviceYet(name) {
  if (name) return t("{name} has given no move. It may be starting, or may not know this rule.", { name });
  return t("The engine is starting up or busy. Its advice will follow.");
}

export class Advice {
  /** @param {() => void} onChange @param {(point: string) => void} onPlay */
  constructor(onChange, onPlay) {
    this.onChange = onChange;
    this.onPlay = onPlay;
    this.toggle = find("#engine");
    this.on = new URLSearchParams(location.search).get("engine") !== "off";
    /** @type {Map<string, Findings>} */
    this.known = new Map();
    /** The position in question as JSON, or blank. */
    this.wanted = "";
    this.asking = false;
    /** Stands for the long think that is going on. @type {object | null} */
    this.think = null;
    /** Missing unless the site has other engines. */
    this.whose = /** @type {HTMLSelectElement | undefined} */ (findAll("#whose")[0]);
    this.whose?.addEventListener("change", onChange);
    this.longer = find("#think-longer");
    this.longer.addEventListener("click", () => (this.think ? this.stop() : this.thinkLonger()));
    this.toggle.addEventListener("click", () => {
      this.on = !this.on;
      onChange();
    });
  }

  /** Shows what is known of a position, and asks for the rest. @param {Position | null} position */
  consider(position) {
    this.toggle.setAttribute("aria-pressed", String(this.on));
    const engine = this.whose?.value || undefined;
    const wanted = position && this.on ? JSON.stringify({ ...position, engine }) : "";
    const findings = this.known.get(wanted);
    if (wanted !== this.wanted) {
      this.wanted = wanted;
      this.think = null;
      if (findings) this.list(findings);
      else if (wanted) this.ask();
      else this.fill();
    }
    this.showDepth();
    return findings;
  }

  /** @param {string} [remark] */
  showDepth(remark = "") {
    const findings = this.known.get(this.wanted);
    find("#effort").hidden = !this.wanted;
    const depth = findings && !findings.forced_win ? t("Depth {depth}", { depth: findings.depth }) : "";
    setText(find("#depth"), remark || (this.think ? `${depth} · ${t("Thinking…")}` : depth));
    setText(this.longer, this.think ? t("Stop") : t("Think longer"));
    this.longer.setAttribute("aria-disabled", String(!depth));
  }

  /** @param {string} [reason] */
  stop(reason) {
    this.think = null;
    this.showDepth(reason);
    const findings = this.known.get(this.wanted);
    if (findings) announce(reason ?? `${find("#depth").textContent} ${bestInWords(findings)}`);
  }

  async thinkLonger() {
    const [asked, think] = [this.wanted, {}];
    let best = this.known.get(asked);
    if (!best || best.forced_win) return;
    this.think = think;
    this.showDepth();
    for (let stint = 0; stint < STINTS && !best.forced_win; stint++) {
      try {
        /** @type {Findings} */
        const findings = await post("/api/v1/analysis/", { ...JSON.parse(asked), seconds: STINT_SECONDS });
        if (this.think !== think) return;
        if (findings.forced_win || findings.depth >= best.depth) {
          best = findings;
          this.known.set(asked, best);
          this.list(best);
          this.onChange();
        } else if (!findings.lines.length) await pause(RETRY_MS);
      } catch (error) {
        if (this.think === think) this.stop(refusal(error).message);
      }
      if (this.think !== think) return;
    }
    this.stop();
  }

  /** @param {Node[]} parts */
  fill(...parts) {
    const lines = find("#lines");
    if (lines.contains(document.activeElement)) this.toggle.focus();
    lines.replaceChildren(...parts);
  }

  /** @param {Findings} findings */
  list({ lines, forced_win }) {
    const rows = lines.map(({ moves, chance }, index) => {
      const forced = forced_win?.[0] === moves[0];
      const row = button("", "row", () => this.onPlay(moves[0]));
      row.append(
        el("b", { class: "rank" }, `${index + 1} `),
        el("span", { class: "grow" }, (forced ? forced_win : moves).join(" ")),
        el("b", {}, ` ${forced ? t("Forced win") : percent(chance)}`),
      );
      return row;
    });
    this.fill(...rows);
  }

  /** One request is out at a time, however fast the position changes. */
  async ask() {
    this.fill(el("p", {}, t("Thinking…")));
    if (this.asking) return;
    this.asking = true;
    while (this.wanted && !this.known.has(this.wanted)) {
      const asked = this.wanted;
      await pause(SETTLE_MS);
      if (asked !== this.wanted) continue;
      try {
        const findings = await post("/api/v1/analysis/", JSON.parse(asked));
        if (!findings.lines.length) throw new Refused(noAdviceYet(this.whose?.value), true);
        this.hear(asked, findings);
      } catch (error) {
        if (asked !== this.wanted) continue;
        this.fill(el("p", {}, refusal(error).message));
        if (!refusal(error).passing) break;
        await pause(RETRY_MS);
      }
    }
    this.asking = false;
  }

  /** @param {string} asked @param {Findings} findings */
  hear(asked, findings) {
    this.known.set(asked, findings);
    if (asked !== this.wanted) return;
    this.list(findings);
    this.onChange();
    announce(bestInWords(findings));
  }
}
