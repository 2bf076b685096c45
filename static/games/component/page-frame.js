// A component's own web page, in a sandbox. docs/components.md describes the messages.
import { el } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { coverBriefly } from "../../js/tap-guard.js";
import { MAX_MOVE_LENGTH } from "./text-box.js";

/** @import { Host, RoomState } from "../../js/room/types.js" */

const MAX_SPOKEN_LENGTH = 600;

export class PageFrame {
  /** @param {string} url @param {Host} host @param {(move: string) => void} play */
  constructor(url, host, play) {
    this.host = host;
    this.play = play;
    /** The page's latest `state` message, as JSON. */
    this.message = "";
    this.element = el("iframe", { sandbox: "allow-scripts", title: t("The position"), src: url });
    window.addEventListener("message", ({ source, data }) => {
      if (source === this.element.contentWindow) this.receive(data);
    });
  }

  /** @param {any} data anything at all */
  receive(data) {
    if (data?.type === "ready") this.post();
    if (this.element.hidden) return;
    if (data?.type === "move" && typeof data.move === "string" && data.move.length <= MAX_MOVE_LENGTH) {
      if (this.host.mayAct()) coverBriefly(this.element);
      this.play(data.move);
    }
    if (data?.type === "say" && typeof data.text === "string") this.host.say(data.text.slice(0, MAX_SPOKEN_LENGTH));
  }

  post() {
    // A sandboxed page has no origin that could be named.
    if (this.message) this.element.contentWindow?.postMessage(JSON.parse(this.message), "*");
  }

  /** @param {RoomState} state @param {boolean} shown */
  render(state, shown) {
    this.element.hidden = !shown;
    if (!shown) return;
    // Field by field: the room's id, for one, is a private room's key.
    const message = JSON.stringify({
      type: "state",
      text: state.view.text,
      seat: state.you,
      names: state.seats.map((seat) => seat.name),
      settings: state.options,
      may_move: this.host.mayAct(),
      winners: state.result?.winners ?? null,
      language: document.documentElement.lang,
    });
    if (message === this.message) return;
    this.message = message;
    this.post();
  }
}
