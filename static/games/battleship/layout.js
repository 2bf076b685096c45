// Where ships can lie. The server checks a fleet again; this only lets the board answer at once.

/** Extends to the right of `at`, or upward. @typedef {{at: string, length: number, horizontal: boolean}} Ship */
/** @typedef {[number, number]} Place a column and a row, from 0 at the bottom left */

export const SIZE = 10;

/** @param {string} point @returns {Place} */
export const placeOf = (point) => [point.charCodeAt(0) - 97, Number(point.slice(1)) - 1];

/** @param {Place} place */
export const nameOf = ([x, y]) => String.fromCharCode(97 + x) + (y + 1);

/** @param {Ship} ship */
export function pointsOf({ at, length, horizontal }) {
  const [x, y] = placeOf(at);
  return Array.from({ length }, (_, step) => nameOf(horizontal ? [x + step, y] : [x, y + step]));
}

/**
 * The ship with its `grip`th point at `place`, or as near to that as the sea's edges allow.
 * @param {Ship} ship @param {number} grip @param {Place} place @returns {Ship}
 */
export function heldAt({ length, horizontal }, grip, [x, y]) {
  /** @param {number} start @param {number} span */
  const within = (start, span) => Math.max(0, Math.min(start, SIZE - span));
  /** @type {Place} */
  const at = horizontal ? [within(x - grip, length), within(y, 1)] : [within(x, 1), within(y - grip, length)];
  return { at: nameOf(at), length, horizontal };
}

/** @param {Ship} ship @param {Ship[]} others @param {boolean} noTouching */
export function fits(ship, others, noTouching) {
  const reach = noTouching ? 1 : 0;
  const taken = others.flatMap(pointsOf).map(placeOf);
  return pointsOf(ship)
    .map(placeOf)
    .every(([x, y]) => taken.every(([tx, ty]) => Math.abs(x - tx) > reach || Math.abs(y - ty) > reach));
}

/** @param {number} length @param {boolean} horizontal @returns {Ship[]} */
function berths(length, horizontal) {
  const [columns, rows] = horizontal ? [SIZE - length + 1, SIZE] : [SIZE, SIZE - length + 1];
  return Array.from({ length: columns * rows }, (_, index) => ({
    at: nameOf([index % columns, Math.floor(index / columns)]),
    length,
    horizontal,
  }));
}

/**
 * The ship turned about its `grip`th point, then moved as little as it takes to fit.
 * @param {Ship} ship @param {number} grip @param {Ship[]} others @param {boolean} noTouching
 * @returns {Ship | undefined}
 */
export function turned(ship, grip, others, noTouching) {
  const [x, y] = placeOf(pointsOf(ship)[grip]);
  /** @param {Ship} berth */
  const distance = (berth) => {
    const [bx, by] = placeOf(pointsOf(berth)[grip]);
    return Math.hypot(bx - x, by - y);
  };
  return berths(ship.length, !ship.horizontal)
    .filter((berth) => fits(berth, others, noTouching))
    .sort((one, other) => distance(one) - distance(other))[0];
}

/** @param {number[]} lengths @param {boolean} noTouching */
export function randomFleet(lengths, noTouching) {
  /** @type {Ship[]} */
  const ships = [];
  for (const length of lengths) {
    const free = [...berths(length, true), ...berths(length, false)].filter((ship) => fits(ship, ships, noTouching));
    ships.push(free[crypto.getRandomValues(new Uint32Array(1))[0] % free.length]);
  }
  return ships;
}
