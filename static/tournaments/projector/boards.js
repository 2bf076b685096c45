// The featured game and the small boards, which the server draws, and the featured game's clocks.
import { find, findAll, setText } from "../../js/dom.js";
import { timeLeft } from "../timers.js";

/** @import { RoomState } from "../../js/room/types.js" */

export class Boards {
  constructor() {
    /** @type {RoomState["clocks"]} */
    this.clocks = [];
    this.heardAt = 0;
    this.html = { featured: "", others: "" };
  }

  /** @param {{clocks: RoomState["clocks"], html: Boards["html"]}} frame its HTML has users' text escaped */
  hear({ clocks, html }) {
    for (const part of /** @type {const} */ (["featured", "others"])) {
      if (html[part] !== this.html[part]) find(`#${part}`).innerHTML = html[part].trim();
    }
    for (const name of findAll(":is(.other, .large) p > span")) name.classList.add("name");
    Object.assign(this, { html, clocks, heardAt: performance.now() });
  }

  tick() {
    const passed = (performance.now() - this.heardAt) / 1000;
    const faces = findAll("#featured .time");
    for (const [seat, { left, running, starts_in = 0 }] of this.clocks.entries()) {
      const seconds = left - (running ? Math.max(0, passed - starts_in) : 0);
      setText(faces[seat], timeLeft(1000 * seconds));
    }
  }
}
