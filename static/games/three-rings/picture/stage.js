// Holds the 2D or the 3D picture, and changes between them.
import { el } from "../../../js/dom.js";
import { t } from "../../../js/i18n.js";
import { wantsStillness } from "../playback.js";
import { Picture2D } from "./picture-2d.js";

/** @import { Picture } from "../types.js" */

const STORED = "three-rings-board";

/** A browser may forbid storage. @param {string} [wish] */
function remembered(wish) {
  try {
    if (wish) localStorage.setItem(STORED, wish);
    return localStorage.getItem(STORED);
  } catch {
    return null;
  }
}

export class Stage {
  /**
   * @param {HTMLElement} buttons
   * @param {{press: (square: number) => void, changed: () => void, explain: (text: string) => void}} board
   */
  constructor(buttons, board) {
    this.buttons = buttons;
    this.board = board;
    /** @type {Picture} */
    this.picture = new Picture2D(buttons);
    this.element = el("div", { class: "picture" }, this.picture.element);
    this.is3D = false;
    this.switch = document.getElementById("depth");
    this.switch?.addEventListener("click", () => {
      remembered(this.is3D ? "2d" : "3d");
      this.set3D(!this.is3D, true);
    });
    const suits = matchMedia("(min-width: 1000px)").matches && !wantsStillness();
    if ((remembered() ?? (suits ? "3d" : "2d")) === "3d") this.set3D(true, false);
  }

  /** @param {boolean} is3D @param {boolean} asked whether a failure is worth telling */
  async set3D(is3D, asked) {
    this.is3D = is3D;
    this.switch?.setAttribute("aria-pressed", String(is3D));
    if (!is3D) {
      this.adopt(new Picture2D(this.buttons));
      return;
    }
    try {
      const canvas = el("canvas", { "aria-hidden": true });
      // Asking first spares a browser without WebGL the download.
      const context = canvas.getContext("webgl2", { antialias: true, alpha: true });
      if (!context) throw new Error("No WebGL");
      const { Picture3D } = await import("./picture-3d.js");
      canvas.addEventListener("webglcontextlost", () => canvas.isConnected && this.set3D(false, false));
      if (this.is3D) this.adopt(new Picture3D(canvas, context, this.buttons, this.board.press));
    } catch {
      if (asked) this.board.explain(t("This browser cannot show the 3D board."));
      this.set3D(false, false);
    }
  }

  /** @param {Picture} picture */
  adopt(picture) {
    const old = this.picture;
    this.picture = picture;
    old.element.replaceWith(picture.element);
    old.dispose();
    // The board may still be under construction.
    queueMicrotask(this.board.changed);
  }
}
