// Zooming and panning a board. The view moves only when its reader moves it.
import { el, findAll, svg } from "../../../js/dom.js";
import { t } from "../../../js/i18n.js";
import { EdgeTab } from "./edge-tab.js";
import { listenForGestures } from "./gestures.js";
import { SheetMap } from "./map.js";
import { CLOSEST, Viewport } from "./viewport.js";

/** @import { Grid } from "../grid.js" */
/** @typedef {{x: string[], o: string[], last?: string, preview?: string}} Stones */

/** The spans that the buttons step through. */
const STOPS = [CLOSEST, 11, 15, 20, 30];
/** A big sheet opens zoomed in if its cells would be narrower than this, in pixels. */
const SMALLEST_CELL = 16;
const OPENING_SPAN = 11;
const ICONS = {
  out: "M5 12h14",
  in: "M12 5v14M5 12h14",
  aim: "M12 6a6 6 0 1 0 .01 0M12 2.5V8M12 16v5.5M2.5 12H8M16 12h5.5",
};

const styled = new Promise((resolve) => {
  const href = new URL("zoom.css", import.meta.url).href;
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) resolve(null);
  else document.head.appendChild(el("link", { rel: "stylesheet", href })).addEventListener("load", resolve);
});

/** @param {string} label @param {() => void} onPress @param {string} [icon] shown in place of the label */
function control(label, onPress, icon) {
  const picture = icon && svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: icon }));
  const named = icon ? { "aria-label": label, title: label } : {};
  const made = el("button", { type: "button", class: "btn", "data-repeats": "", ...named }, picture || label);
  made.addEventListener("click", onPress);
  return made;
}

class Zoom {
  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
    /** @type {Stones} */
    this.stones = { x: [], o: [] };
    this.viewport = new Viewport(grid, () => this.draw());
    this.map = new SheetMap(this.viewport);
    this.tab = new EdgeTab(this.viewport, () => this.goToLastMove());
    this.buttons = {
      out: control(t("Zoom out"), () => this.step(1), ICONS.out),
      in: control(t("Zoom in"), () => this.step(-1), ICONS.in),
      whole: control(t("Whole board"), () => this.viewport.bring([0, 0], Infinity)),
      last: control(t("Go to the last move"), () => this.goToLastMove(), ICONS.aim),
    };
    const bar = { class: "zoom-bar", role: "group", "aria-label": t("Zoom"), hidden: true };
    this.bar = el("div", bar, this.map.element, ...Object.values(this.buttons));
    this.wasOutOfSight = false;
    grid.element.classList.add("zoomable");
    grid.element.append(this.tab.element);
    grid.element.after(this.bar);
    this.listen();
    this.offerSwitch();
    this.readStones();
    const { viewport } = this;
    const isCramped = grid.isBig && viewport.element.clientWidth / viewport.size < SMALLEST_CELL;
    viewport.bring(this.action(), isCramped ? OPENING_SPAN : Infinity);
  }

  listen() {
    listenForGestures(this.viewport);
    const cells = this.grid.points.element;
    new MutationObserver(() => this.readStones()).observe(cells, { subtree: true, attributeFilter: ["class"] });
    cells.addEventListener("keydown", (event) => {
      const way = { "+": -1, "=": -1, "-": 1 }[event.key];
      if (!way || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.step(way, this.viewport.spotOf(this.grid.points.cursor));
    });
  }

  /** The way in for someone who cannot pinch. */
  offerSwitch() {
    for (const row of findAll("[data-zooms]")) {
      row.hidden = this.grid.isBig;
      row.onclick = () => {
        this.step(-1);
        window.scrollTo(0, 0);
      };
    }
  }

  /** From the cells themselves, so that every page that draws a board is served alike. */
  readStones() {
    /** @param {string} selector */
    const points = (selector) => findAll(selector, this.grid.points.element).map((cell) => cell.dataset.point ?? "");
    const before = this.stones;
    const [x, o] = ["x", "o"].map((side) => points(`.${side}:not(.preview)`));
    const [[last], [preview]] = [points(".last"), points(".preview")];
    this.stones = { x, o, last, preview };
    this.map.drawStones(this.stones);
    const { viewport } = this;
    // A hint was asked for, and a new game has nothing in the corner where the old one ended.
    if (preview && preview !== before.preview && !viewport.shows(preview)) viewport.bring(viewport.spotOf(preview));
    else if (!x.length && before.x.length > 1) viewport.bring(this.action());
    this.draw();
  }

  /** Where the game is going on. @returns {import("./viewport.js").Spot} */
  action() {
    const point = this.stones.preview ?? this.stones.last ?? this.grid.points.centre;
    return this.viewport.spotOf(point);
  }

  /** @param {number} way 1 to see more, or -1 @param {import("./viewport.js").Spot} [spot] */
  step(way, spot) {
    const { span, isZoomed, middle } = this.viewport;
    const beyond = STOPS.filter((stop) => (stop - span) * way > 1);
    const next = way > 0 ? Math.min(...beyond) : Math.max(...beyond);
    this.viewport.bring(spot ?? (isZoomed ? middle : this.action()), next);
  }

  goToLastMove() {
    const { last } = this.stones;
    if (!last) return;
    const hadFocus = document.activeElement === this.tab.element;
    this.viewport.bring(this.viewport.spotOf(last));
    const cell = this.grid.points.moveCursor(last);
    if (hadFocus) cell?.focus({ preventScroll: true });
  }

  draw() {
    const { viewport, stones, buttons, bar, grid } = this;
    // It stays once it has come, or a second tap on "Zoom out" would land on what lies below.
    if (viewport.isZoomed || grid.isBig) bar.hidden = false;
    grid.element.classList.toggle("with-zoom-bar", !bar.hidden);
    const useless = {
      out: !viewport.isZoomed,
      in: viewport.span <= CLOSEST,
      whole: !viewport.isZoomed,
      last: !stones.last,
    };
    for (const [name, button] of Object.entries(buttons)) {
      button.setAttribute("aria-disabled", String(useless[/** @type {keyof typeof useless} */ (name)]));
    }
    this.map.drawFrame();
    this.tab.draw(stones);
    const isOutOfSight = !this.tab.element.hidden;
    if (isOutOfSight === this.wasOutOfSight) return;
    this.wasOutOfSight = isOutOfSight;
    const detail = isOutOfSight ? { label: t("Go to the last move"), press: () => this.goToLastMove() } : null;
    grid.element.dispatchEvent(new CustomEvent("shortcut", { bubbles: true, detail }));
  }
}

/** A replay's board joins the page only with its position. @param {Element} element */
const drawn = (element) =>
  new Promise((resolve) => {
    const watch = new ResizeObserver(() => {
      if (!element.isConnected) return;
      watch.disconnect();
      requestAnimationFrame(resolve);
    });
    watch.observe(element);
  });

/** @param {Grid} grid */
export async function makeZoomable(grid) {
  await styled;
  if (!grid.element.isConnected) await drawn(grid.element);
  new Zoom(grid);
}
