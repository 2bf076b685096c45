// The one dialog, in which deed cards, holdings and the trade builder open.
import { button, el, setText, use } from "../../../js/dom.js";
import { t } from "../../../js/i18n.js";
import { rebuild } from "./controls.js";

/** @import { Sheet, PanelHost } from "../types.js" */

export class Dialog {
  constructor() {
    this.title = el("h2", { id: "rings-sheet-title" });
    this.body = el("div", { class: "contents", tabindex: 0 });
    const close = button("", "btn quiet", () => this.element.close());
    close.setAttribute("aria-label", t("Close"));
    close.append(use("close"));
    const attributes = { class: "rings-sheet", "aria-labelledby": this.title.id };
    this.element = el("dialog", attributes, el("header", {}, this.title, close), this.body);
    // A drag from a field to the backdrop also ends in a click on the dialog.
    let fromBackdrop = false;
    this.element.addEventListener("pointerdown", ({ target }) => {
      fromBackdrop = target === this.element;
    });
    this.element.addEventListener(
      "click",
      ({ target }) => fromBackdrop && target === this.element && this.element.close(),
    );
    /** @type {Sheet | null} */
    this.sheet = null;
    this.openings = 0;
  }

  /** @param {Sheet | null} sheet @param {PanelHost} host */
  open(sheet, host) {
    if (sheet !== this.sheet) this.openings++;
    this.sheet = sheet;
    if (!sheet) this.element.close();
    else if (!this.element.open) this.element.showModal();
    this.render(host);
  }

  /** @param {PanelHost} host */
  render(host) {
    const { sheet } = this;
    if (!sheet || !this.element.open) return;
    if (sheet.isOver?.(host)) {
      this.element.close();
      return;
    }
    setText(this.title, sheet.title(host));
    rebuild(this.body, [this.openings, sheet.key(host)], () => sheet.build(host));
  }
}
