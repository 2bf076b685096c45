// Loads the sky when it is first wanted, and joins it to its controls.
import { el, find, findAll, redraw } from "../../js/dom.js";
import { t } from "../../js/i18n.js";

/** @import { Sky } from "../sky/sky.js" */
/** @import { Standing, Tuning } from "../sky/types.js" */
/** @import { Row } from "../types.js" */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const root = document.documentElement;

export class SkyScene {
  /** @param {() => void} onChange called when the sky can be shown, or no longer can */
  constructor(onChange) {
    this.onChange = onChange;
    this.canvas = /** @type {HTMLCanvasElement} */ (find("#sky"));
    this.chooser = /** @type {HTMLSelectElement} */ (find("#planet"));
    /** @type {Sky | null} */
    this.sky = null;
    this.asked = false;
    this.theme = root.dataset.theme;
    stillness.addEventListener("change", onChange);
  }

  /** Whether the sky is now on the screen. @param {boolean} wanted @param {Row[]} rows */
  show(wanted, rows) {
    const allowed = wanted && !stillness.matches && new URLSearchParams(location.search).get("sky") !== "off";
    if (allowed && !this.asked) this.load().then(this.onChange, console.warn);
    const shown = allowed && this.sky !== null;
    if (shown === this.canvas.hidden) this.sky?.run(shown);
    this.canvas.hidden = !shown;
    root.dataset.theme = shown ? "dark" : this.theme;
    if (shown) this.list(/** @type {Standing[]} */ (rows.filter(({ user, rank }) => user && rank)));
    return shown;
  }

  /** @param {Standing[]} standings */
  list(standings) {
    const { chooser } = this;
    const chosen = chooser.value;
    const options = standings.map(({ user, name }) => ({ user, name }));
    redraw(chooser, options, () => [
      el("option", { value: "" }, t("The whole sky")),
      ...options.map(({ user, name }) => el("option", { value: user, selected: String(user) === chosen }, name)),
    ]);
    this.sky?.update(standings);
  }

  async load() {
    this.asked = true;
    // Asking first spares a browser without WebGL the download.
    const context = this.canvas.getContext("webgl2", { antialias: true });
    if (!context) return;
    const [{ Sky }, bodies] = await Promise.all([
      import("../sky/sky.js"),
      fetch(this.canvas.dataset.bodies ?? "").then((reply) => reply.json()),
    ]);
    this.sky = new Sky(context, find("#sky-clear"), bodies, (user) => {
      this.chooser.value = String(user ?? "");
    });
    this.listen(this.sky);
  }

  /** @param {Sky} sky */
  listen(sky) {
    this.chooser.addEventListener("change", () => sky.choose(Number(this.chooser.value) || null));
    document.addEventListener("keydown", ({ key }) => key === "Escape" && sky.choose(null));
    for (const slider of /** @type {HTMLInputElement[]} */ (findAll("#sky-controls input"))) {
      const tune = () => {
        sky.tuning[/** @type {keyof Tuning} */ (slider.name)] = slider.valueAsNumber;
      };
      slider.addEventListener("input", tune);
      tune();
    }
    this.canvas.addEventListener("webglcontextlost", () => {
      sky.run(false);
      this.sky = null;
      this.onChange();
    });
  }
}
