// The board's fixed facts: what the server printed on it, and where each square lies.
import { embedded } from "../../js/dom.js";

/** @import { Square } from "./types.js" */

/**
 * @type {{squares: Square[], rings: string[], companies: string[], seconds: Record<string, number>,
 *   seconds_per_square: number, longest_walk: number}
 *   & Record<"about" | "tokens" | "vouchers" | "cards", Record<string, string>>}
 */
export const atlas = embedded("atlas");
export const squares = atlas.squares;

/** The board's side. An ordinary square is 1 wide and 2 deep, and a corner is 2 by 2. */
export const SIZE = 17;
export const RINGS = [56, 40, 24].map((length, ring, all) => ({
  length,
  first: all.slice(0, ring).reduce((sum, each) => sum + each, 0),
}));

/** Turns a point from the bottom side to another, clockwise. @param {number} x @param {number} y @param {number} side */
export const turned = (x, y, side) =>
  [
    { x, y },
    { x: -y, y: x },
    { x: -x, y: -y },
    { x: y, y: -x },
  ][side];

/** By square, its centre from the middle of the board, with y downward. */
export const cells = RINGS.flatMap(({ length }, ring) =>
  Array.from({ length }, (_, index) => {
    const [side, along] = [Math.floor(index / (length / 4)), index % (length / 4)];
    const [depth, corner] = [SIZE / 2 - 2 * ring - 1, along === 0];
    const [width, height] = corner ? [2, 2] : side % 2 ? [2, 1] : [1, 2];
    return { ...turned(corner ? depth : depth - 0.5 - along, depth, side), width, height, ring, side, corner };
  }),
);

/** -1 off the rings. @param {number} x @param {number} y */
export const squareAt = (x, y) =>
  cells.findIndex((cell) => Math.abs(x - cell.x) <= cell.width / 2 && Math.abs(y - cell.y) <= cell.height / 2);

/** A point in a square, given as if it lay on the bottom side. @param {number} square @param {number} x @param {number} y */
export function within(square, x, y) {
  const cell = cells[square];
  const offset = turned(x, y, cell.side);
  return { x: cell.x + offset.x, y: cell.y + offset.y };
}

/** Where a token stands, making room for those that share its square. @param {number[]} at by seat @param {number[]} seats @param {number} seat */
export function standing(at, seats, seat) {
  const crowd = seats.filter((other) => at[other] === at[seat]);
  const columns = cells[at[seat]].corner ? Math.ceil(Math.sqrt(crowd.length)) : Math.ceil(crowd.length / 3);
  const rows = Math.ceil(crowd.length / columns);
  const index = crowd.indexOf(seat);
  const across = cells[at[seat]].corner ? (columns > 2 ? 0.62 : 0.85) : 0.36;
  const down = rows > 2 ? 0.6 : 0.8;
  const x = ((index % columns) - (columns - 1) / 2) * across;
  return within(at[seat], x, (Math.floor(index / columns) - (rows - 1) / 2) * down);
}

export const deeds = squares.flatMap(({ deed }, number) => (deed === number ? number : []));

/** Its group of streets, or all the stations, cab firms or utilities. @param {number} deed */
export const familyOf = (deed) => deeds.filter((other) => squares[other].family === squares[deed].family);

/** White text reads on each. */
export const SEAT_COLOURS = ["#6a45d1", "#cf2f3a", "#17804d", "#b35c00", "#1273b8", "#bd2f8e", "#5d6b12", "#55606e"];

// biome-ignore format: one row to a ring
const GROUP_COLOURS = [
  "#c9b79c", "#d9c93f", "#f3a15f", "#5fb7c9", "#d1607e", "#5e9c6a", "#3f7fd0", "#7d5fc7",
  "#9b7a5b", "#9ccbee", "#e884bd", "#ee7f2d", "#d8443c", "#a9c94a", "#2f9e8f", "#39489e",
  "#c99be0", "#9aa3ad", "#e9b21f", "#7fdcc0",
];

/** @param {number} square */
export const colourOf = (square) => GROUP_COLOURS[squares[square].group - 1] ?? "#8d8499";
