// Paints the board on a canvas, which is the 2D board and also the top of the 3D one.
import { t } from "../../../js/i18n.js";
import { cells, colourOf, SEAT_COLOURS, SIZE, squares, turned } from "../atlas.js";
import { DRAWINGS } from "../icons.js";

/** @import { View } from "../types.js" */
/** `names` needs large squares. `buildings` is for the flat board. @typedef {{names: boolean, buildings: boolean}} Detail */

/** Drawing units to a square's width. Canvases lay out tiny fonts badly. */
const U = 100;
const BAND = 42;
export const BUILDING_COLOURS = { house: "#1f9d5b", hotel: "#d8362f", skyscraper: "#3d5a99", shed: "#e9b21f" };

/** @type {Record<string, string>} */
const INKS = { fortune: "marker-ink", neighbours: "green", arrest: "red", jail: "red", wealth_tax: "red", toll: "red" };
const PAYING = ["start", "pay_day", "bonus"];

/** @param {string} name */
const theme = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** What the picture depends on. @param {View} view */
export const faceKey = (view) =>
  JSON.stringify([view.owners, view.mortgaged, view.players.map(({ token }) => token), theme("paper")]);

class Painter {
  /** @param {CanvasRenderingContext2D} pen @param {View} view @param {Detail} detail */
  constructor(pen, view, detail) {
    this.pen = pen;
    this.view = view;
    this.detail = detail;
  }

  /** @param {string} colour @param {number} x @param {number} y @param {number} width @param {number} height */
  box(colour, x, y, width, height) {
    this.pen.fillStyle = colour;
    this.pen.fillRect(x - width / 2, y - height / 2, width, height);
  }

  /** @param {string} name @param {string} colour @param {{x: number, y: number}} at @param {number} size */
  icon(name, colour, { x, y }, size) {
    const { pen } = this;
    pen.save();
    pen.translate(x - size / 2, y - size / 2);
    pen.scale(size / 24, size / 24);
    [pen.strokeStyle, pen.lineWidth] = [colour, 2];
    pen.stroke(new Path2D(DRAWINGS[name]));
    pen.restore();
  }

  /** @param {string[]} lines @param {string} colour @param {{x: number, y: number}} at @param {number} size @param {number} width */
  write(lines, colour, { x, y }, size, width) {
    const { pen } = this;
    [pen.font, pen.fillStyle] = [`600 ${size}px ${theme("font")}`, theme(colour)];
    lines.forEach((line, index) => {
      pen.fillText(line, x, y + (index - (lines.length - 1) / 2) * size * 1.15, width);
    });
  }

  /** @param {string} name @param {{x: number, y: number}} at @param {number} size @param {number} width */
  name(name, at, size, width) {
    this.pen.font = `600 ${size}px ${theme("font")}`;
    const lines = [""];
    for (const word of name.split(" ")) {
      const longer = `${lines[lines.length - 1]} ${word}`.trim();
      if (longer === word || this.pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    this.write(lines, "text", at, size, width);
  }

  /** Drawn as if on the bottom side. @param {number} number */
  ground(number) {
    const { pen, view } = this;
    const [{ kind, group, deed }, { corner, ring, side }] = [squares[number], cells[number]];
    const width = corner ? 2 * U : U;
    const plain = corner ? "violet-wash" : ring === 1 ? "shade" : "paper";
    pen.save();
    pen.rotate((side * Math.PI) / 2);
    this.box(theme(kind === "station" ? "marker" : PAYING.includes(kind) ? "green-wash" : plain), 0, 0, width, 2 * U);
    if (group) this.box(colourOf(number), 0, BAND / 2 - U, width, BAND);
    [pen.strokeStyle, pen.lineWidth] = [theme("edge"), 1.6];
    pen.strokeRect(-width / 2, -U, width, 2 * U);
    if (deed !== null && view.mortgaged.includes(deed)) {
      [pen.strokeStyle, pen.lineWidth] = [`${theme("edge")}66`, 7];
      pen.beginPath();
      pen.rect(-U / 2, -U, U, 2 * U);
      pen.clip();
      pen.stroke(new Path2D([-100, -60, -20, 20, 60, 100, 140, 180].map((y) => `M-60 ${y}l120-90`).join("")));
    }
    pen.restore();
  }

  /** @param {number} number */
  buildings(number) {
    const [{ pen }, level] = [this, this.view.levels[number]];
    const { house, hotel, skyscraper, shed } = BUILDING_COLOURS;
    /** @param {string} colour @param {number} x @param {number} width */
    const block = (colour, x, width) => {
      this.box("#fff", x, BAND / 2 - U, width + 7, 33);
      this.box(colour, x, BAND / 2 - U, width, 26);
    };
    pen.save();
    pen.rotate((cells[number].side * Math.PI) / 2);
    if (!squares[number].group) block(shed, 0, 60);
    else if (level === 5) block(hotel, 0, 54);
    else if (level === 6) block(skyscraper, 0, 86);
    else for (let count = 0; count < level; count++) block(house, 23 * (count - (level - 1) / 2), 16);
    pen.restore();
  }

  /** @param {number} number */
  print(number) {
    const { view } = this;
    const [{ kind, name, price, deed }, { corner, side }] = [squares[number], cells[number]];
    const ink = theme(PAYING.includes(kind) ? "green" : (INKS[kind] ?? (price ? "text" : "violet")));
    /** @param {number} depth from the square's centre towards the board's edge */
    const at = (depth) => turned(0, depth, side);
    const owner = deed === null ? null : view.owners[deed];
    const { names } = this.detail;
    if (corner) {
      this.icon(kind, ink, { x: 0, y: names ? -28 : 0 }, names ? 88 : 112);
      if (names) this.name(name, { x: 0, y: 55 }, 28, 184);
      return;
    }
    if (kind !== "street")
      this.icon(kind, ink, at(names ? (price ? -68 : -48) : price ? -34 : 0), names ? (price ? 44 : 56) : 68);
    if (names) this.name(name, at(price ? -2 : 38), 22, side % 2 ? 100 : 93);
    if (owner !== null) this.flag(owner, side);
    else if (price) this.write([String(price)], "muted", at(names ? 73 : 54), names ? 22 : 42, 88);
  }

  /** A tab on the square's outer edge, unlike the round tokens. @param {number} owner @param {number} side */
  flag(owner, side) {
    const { pen } = this;
    const depth = this.detail.names ? 44 : 58;
    pen.save();
    pen.rotate((side * Math.PI) / 2);
    pen.fillStyle = SEAT_COLOURS[owner];
    pen.fill(new Path2D(`M-38 ${U}v${16 - depth}q0-16 16-16h44q16 0 16 16V${U}z`));
    pen.restore();
    this.icon(this.view.players[owner].token, "#fff", turned(0, U - depth / 2, side), depth * 0.8);
  }

  paint() {
    const { pen } = this;
    this.box(theme("paper"), 0, 0, SIZE * U, SIZE * U);
    [pen.textAlign, pen.textBaseline, pen.lineCap, pen.lineJoin] = ["center", "middle", "round", "round"];
    cells.forEach(({ x, y }, number) => {
      pen.save();
      pen.translate(x * U, y * U);
      this.ground(number);
      this.print(number);
      if (this.detail.buildings && this.view.levels[number]) this.buildings(number);
      pen.restore();
    });
    [pen.strokeStyle, pen.lineWidth] = [theme("text"), 6];
    // Each wall between two rings has a gap at the stations that join them.
    const walls = [6.5, 4.5, 2.5].map((half) => half * U);
    walls.forEach((half, wall) => {
      for (let side = 0; side < 4; side++) {
        const gap = wall < 2 && side % 2 === wall ? U / 2 : 0;
        pen.stroke(new Path2D(`M${-half} ${half}H${-gap}M${gap} ${half}H${half}`));
        pen.rotate(Math.PI / 2);
      }
    });
    [pen.strokeStyle, pen.lineWidth] = [theme("violet-wash"), 22];
    for (const radius of [210, 160, 110]) {
      pen.beginPath();
      pen.arc(0, 0, radius, 0, 2 * Math.PI);
      pen.stroke();
    }
    if (!this.detail.buildings) this.write([t("Three Rings")], "violet", { x: 0, y: 150 }, 62, 420);
  }
}

/** @param {HTMLCanvasElement} canvas @param {number} pixels @param {View} view @param {Detail} detail */
export function paintFace(canvas, pixels, view, detail) {
  canvas.width = canvas.height = pixels;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.translate(pixels / 2, pixels / 2);
  pen.scale(pixels / SIZE / U, pixels / SIZE / U);
  new Painter(pen, view, detail).paint();
}
