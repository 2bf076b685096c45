// The threats that stand, on the board and in words.
import { announce } from "../../js/announcer.js";
import { find, setText } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { post } from "../requests.js";
import { Lookup } from "./lookup.js";

/** @import { Position } from "../position.js" */

export class Threats {
  /** @param {() => void} onChange */
  constructor(onChange) {
    /** @type {Lookup<{threats: {colour: string, points: string[], text: string}[]}>} */
    this.lookup = new Lookup(
      (position) => post("/api/v1/threats/", JSON.parse(position)),
      () => {
        onChange();
        if (this.lookup.answer?.threats.length) announce(this.inWords());
      },
    );
  }

  inWords() {
    const { answer, problem } = this.lookup;
    return answer ? answer.threats.map(({ text }) => text).join(" ") || t("No threat stands.") : problem;
  }

  /** For each point, the sides that threaten there. @param {Position | null} position */
  consider(position) {
    this.lookup.want(position ? JSON.stringify(position) : "");
    find("#threats").hidden = !position;
    setText(find("#threats"), this.inWords());
    /** @type {Record<string, string[]>} */
    const sides = {};
    for (const { colour, points } of this.lookup.answer?.threats ?? [])
      for (const point of points) sides[point] = [...(sides[point] ?? []), colour === "black" ? "x" : "o"];
    return sides;
  }
}
