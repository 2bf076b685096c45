// Holds the 2D or the 3D picture, and changes between them.
import { el } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { FlatPicture } from "./flat.js";
import { wantsStillness } from "./playback.js";

/** @import { Picture } from "./types.js" */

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
    this.picture = new FlatPicture(buttons);
    this.element = el("div", { class: "picture" }, this.picture.element);
    this.deep = false;
    this.switch = document.getElementById("depth");
    this.switch?.addEventListener("click", () => {
      remembered(this.deep ? "2d" : "3d");
      this.setDeep(!this.deep, true);
    });
    const suits = matchMedia("(min-width: 1000px)").matches && !wantsStillness();
    if ((remembered() ?? (suits ? "3d" : "2d")) === "3d") this.setDeep(true, false);
  }

  /** @param {boolean} deep @param {boolean} asked whether a failure is worth telling */
  async setDeep(deep, asked) {
    this.deep = deep;
    this.switch?.setAttribute("aria-pressed", String(deep));
    if (!deep) {
      this.adopt(new FlatPicture(this.buttons));
      return;
    }
    try {
      const canvas = el("canvas", { "aria-hidden": true });
      // Asking first spares a browser without WebGL the download.
      const context = canvas.getContext("webgl2", { antialias: true, alpha: true });
      if (!context) throw new Error("No WebGL");
      const { DeepPicture } = await import("./scene/deep.js");
      canvas.addEventListener("webglcontextlost", () => canvas.isConnected && this.setDeep(false, false));
      if (this.deep) this.adopt(new DeepPicture(canvas, context, this.buttons, this.board.press));
    } catch {
      if (asked) this.board.explain(t("This browser cannot show the 3D board."));
      this.setDeep(false, false);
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
