// What the sky is given. docs/tournaments.md explains the fields of bodies.json.

/** @typedef {{rank: number, user: number, name: string, points: number}} Standing */
/** @typedef {{name: string, low: string, high: string, air: string, bands: number, clouds: number}} Kind */
/** The sliders. `colour` is in degrees, and the others are factors. @typedef {{size: number, colour: number, orbit: number, camera: number}} Tuning */

/**
 * @typedef {object} Bodies
 * @property {{radius: number, core: string, rim: string, glow: string, reach: number}} sun
 * @property {{dark: string, clouds: string[], stars: number}} space
 * @property {{width: number, height: number}} texture
 * @property {{first: number, spread: number, tilt: number, firstYearSeconds: number, drawn: number, framed: number}} orbits
 * @property {{first: number, last: number, halvedAt: number}} sizes
 * @property {{within: number | null, segments: number, atmosphere: boolean}[]} detail
 * @property {string[]} rings
 * @property {Kind[]} planets
 */

export {};
