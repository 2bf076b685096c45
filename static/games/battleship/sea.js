// One player's sea: its points, the ships that may be seen on it, and a tally of the fleet.
import { el, redraw, setText, svg, use } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { PointGrid } from "../../js/point-grid.js";
import { hull } from "./hull.js";
import { placeOf, pointsOf, SIZE } from "./layout.js";

/** @import { Place, Ship } from "./layout.js" */
/** @typedef {Ship & {sunk?: boolean, held?: boolean, clash?: boolean}} ShownShip */
/** @typedef {{seat: number, at: string, outcome: "miss" | "hit" | "sunk"}} Shot */

/**
 * @typedef {object} Scene
 * @property {string} title
 * @property {string} status
 * @property {number[]} lengths
 * @property {ShownShip[]} ships
 * @property {boolean} charted whether `ships` is the whole fleet
 * @property {Shot[]} shots those that fell here
 * @property {Shot} [fresh] the shot to animate
 * @property {{at: string, sent: boolean}} [aim]
 */

/** @param {...SVGElement} parts */
const picture = (...parts) => svg("svg", { viewBox: "0 0 1 1", "aria-hidden": true }, ...parts);
const splash = () => picture(svg("circle", { cx: 0.5, cy: 0.5, r: 0.11 }));
const sights = () => picture(svg("path", { d: "M.5.25a.25.25 0 1 0 .001 0M.5.12v.24M.5.64v.24M.12.5h.24M.64.5h.24" }));

export class Sea {
  /** @param {(point: string, pointer: string) => void} onPick */
  constructor(onPick) {
    const viewBox = `0 0 ${SIZE} ${SIZE}`;
    const ruling = Array.from({ length: SIZE + 1 }, (_, i) => `M${i} 0V${SIZE}M0 ${i}H${SIZE}`).join("");
    this.points = new PointGrid(SIZE, "", onPick);
    this.fleet = svg("g");
    /** @type {Map<string, SVGElement>} */
    this.hulls = new Map();
    this.title = el("h2");
    this.status = el("small");
    this.tally = el("div", { class: "tally", "aria-hidden": true });
    const water = svg("svg", { viewBox, "aria-hidden": true }, svg("path", { class: "ruling", d: ruling }), this.fleet);
    const field = el("div", { class: "field" }, water, this.points.element);
    this.element = el(
      "div",
      { class: "sea" },
      el("div", { class: "board" }, this.points.ranks, this.points.files, field),
      el("div", { class: "report" }, this.title, this.status, this.tally),
    );
  }

  /** The place under a pointer, which may be beyond the sea's edge. @param {PointerEvent} event @returns {Place} */
  placeUnder({ clientX, clientY }) {
    const { left, bottom, width } = this.points.element.getBoundingClientRect();
    return [Math.floor(((clientX - left) / width) * SIZE), Math.floor(((bottom - clientY) / width) * SIZE)];
  }

  /** @param {Scene} scene */
  render(scene) {
    setText(this.title, scene.title);
    setText(this.status, scene.status);
    this.points.element.setAttribute("aria-label", t("{sea}. Arrow keys move, Enter picks.", { sea: scene.title }));
    this.points.light(scene.aim?.at);
    this.drawShips(scene);
    this.drawPoints(scene);
    this.drawTally(scene);
  }

  /** A ship keeps its element, so that it glides to a new place. @param {Scene} scene */
  drawShips({ ships, charted }) {
    const before = this.hulls;
    this.hulls = new Map();
    for (const { at, length, horizontal, sunk, held, clash } of ships) {
      let key = charted ? String(length) : `${length} ${at}`;
      while (this.hulls.has(key)) key += "'";
      const made = before.get(key) ?? hull(length, "ship");
      const [x, y] = placeOf(at);
      made.style.transform = `translate(${x + 0.5}px, ${SIZE - y - 0.5}px) rotate(${horizontal ? 0 : -90}deg)`;
      for (const [name, on] of Object.entries({ sunk, held, clash })) made.classList.toggle(name, Boolean(on));
      if (!made.isConnected) this.fleet.append(made);
      this.hulls.set(key, made);
    }
    for (const [key, made] of before) if (!this.hulls.has(key)) made.remove();
  }

  /** @param {Scene} scene */
  drawPoints({ ships, shots, charted, fresh, aim }) {
    const aboard = new Map(ships.flatMap((ship) => pointsOf(ship).map((point) => [point, ship])));
    const fallen = new Map(shots.map((shot, index) => [shot.at, index]));
    for (const point of this.points.names) {
      const ship = aboard.get(point);
      const index = fallen.get(point);
      if (index !== undefined) {
        const missed = shots[index].outcome === "miss";
        const last = index === shots.length - 1;
        const classes = [missed ? "miss" : "hit", last && "last", point === fresh?.at && "fresh"];
        const what = missed ? t("miss") : ship?.sunk ? t("sunk") : t("hit");
        const label = last ? t("{what}, last shot", { what }) : what;
        const mark = missed ? splash : () => use(`x${index % 3}`, "");
        this.points.draw(point, classes.filter(Boolean).join(" "), label, mark);
      } else if (point === aim?.at) {
        this.points.draw(point, aim.sent ? "pending" : "preview", aim.sent ? t("being sent") : t("chosen"), sights);
      } else if (ship) {
        const what = t("ship of length {length}", { length: ship.length });
        this.points.draw(point, "aboard", ship.held ? t("{what}, held", { what }) : what);
      } else this.points.draw(point, "", charted ? t("water") : t("untried"));
    }
  }

  /** @param {Scene} scene */
  drawTally({ lengths, ships }) {
    const lost = ships.filter((ship) => ship.sunk).map((ship) => ship.length);
    redraw(this.tally, [lengths, lost], () =>
      lengths.map((length, index) => {
        const sunk = lost.filter((other) => other === length).length > index - lengths.indexOf(length);
        const strike = sunk && svg("path", { class: "strike", d: `M-.45 .3L${length - 0.55} -.3` });
        const made = svg("svg", { viewBox: `-.5 -.5 ${length} 1` }, hull(length, sunk ? "ship sunk" : "ship"), strike);
        made.style.setProperty("--length", String(length));
        return made;
      }),
    );
  }
}
