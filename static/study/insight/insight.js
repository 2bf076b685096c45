// What the review and the analysis board can lay over a position: numbers, threats and answers.
import { find } from "../../js/dom.js";
import { remembered } from "../../js/storage.js";
import { Threats } from "./threats.js";
import { WhyNot } from "./why-not.js";

/** @import { Position } from "../position.js" */

/** A button that this browser remembers. @param {string} id @param {() => void} onChange @returns {() => boolean} */
export function rememberedSwitch(id, onChange) {
  const toggle = find(`#${id}`);
  const isOn = () => toggle.getAttribute("aria-pressed") === "true";
  toggle.setAttribute("aria-pressed", String(remembered(id) === "true"));
  toggle.addEventListener("click", () => {
    toggle.setAttribute("aria-pressed", String(!isOn()));
    remembered(id, String(isOn()));
    onChange();
  });
  return isOn;
}

export class Insight {
  /** @param {() => void} onChange @param {(point: string) => void} [onPlay] given where a tap plays a move */
  constructor(onChange, onPlay) {
    this.whyNot = new WhyNot(onChange, onPlay);
    this.threats = new Threats(onChange);
    this.showsNumbers = rememberedSwitch("show-numbers", onChange);
    this.showsThreats = rememberedSwitch("show-threats", onChange);
  }

  /** Returns part of the board's scene. @param {Position | null} position null if play cannot go on */
  consider(position) {
    const threats = this.threats.consider(this.showsThreats() ? position : null);
    const ghosts = this.whyNot.consider(position);
    // A line has numbers of its own, which others beside it would confuse.
    const numbered = this.showsNumbers() && !ghosts;
    const highlight = this.whyNot.lookup.answer?.highlight;
    return ghosts ? { ghosts, highlight, candidates: [], numbered } : { threats, numbered };
  }
}
