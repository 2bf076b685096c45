// Plays a move's events in order, each for as long as the server allows for it.
import { atlas, cells } from "./atlas.js";

/** @import { GameEvent } from "../../js/room/types.js" */
/** @import { Moment, View } from "./types.js" */

export const wantsStillness = () =>
  document.documentElement.dataset.motion === "reduced" || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number[]} dice @param {number | string | null} speed */
const faces = (dice, speed) => (speed === null ? dice : [...dice, speed]);

/** @param {View} view @returns {Moment} */
const atRest = (view) => ({
  squares: view.players.map(({ square }) => square),
  moving: null,
  cash: view.players.map(({ cash }) => cash),
  change: [],
  pool: view.pool,
  turn: view.turn,
  dice: faces(view.dice, view.speed),
  tumble: 0,
  caption: "",
  deck: null,
});

/** @param {GameEvent} event */
function milliseconds({ type, path }) {
  if (type === "walked") return 1000 * Math.min(atlas.longest_walk, atlas.seconds_per_square * path.length);
  return 1000 * (atlas.seconds[type] ?? 0);
}

export class Playback {
  /**
   * @param {object} audience
   * @param {(event: GameEvent, seconds: number) => void} audience.began
   * @param {() => void} audience.stepped an event began, or the last one ended
   * @param {() => void} audience.moved anything moved
   */
  constructor(audience) {
    this.audience = audience;
    /** @type {Moment | null} */
    this.moment = null;
    /** @type {View | null} */
    this.view = null;
    /** The one being played comes first. @type {GameEvent[]} */
    this.events = [];
    this.beganAt = this.frame = 0;
    document.addEventListener("visibilitychange", () => this.skip());
  }

  get busy() {
    return this.events.length > 0;
  }

  /** Whatever was still being played is jumped over. @param {View} view @param {GameEvent[]} events that lead to it */
  show(view, events) {
    const before = this.view;
    this.view = view;
    this.rest();
    if (!before || document.hidden || !events.some(milliseconds)) return;
    this.moment = atRest(before);
    this.events = [...events];
    this.beganAt = performance.now();
    this.begin(this.moment);
    this.frame = requestAnimationFrame(() => this.tick());
  }

  rest() {
    cancelAnimationFrame(this.frame);
    this.events = [];
    this.moment = this.view && atRest(this.view);
  }

  skip() {
    if (!this.busy) return;
    this.rest();
    this.audience.stepped();
  }

  /** @param {Moment} moment */
  begin(moment) {
    const [event] = this.events;
    Object.assign(moment, { moving: null, tumble: 0, change: [], deck: event.deck ?? null });
    moment.caption = event.type === "walked" ? moment.caption : (event.text ?? "");
    if (event.type === "rolled") moment.dice = faces(event.dice, event.speed);
    if (event.type === "turn") moment.turn = event.seat;
    if (event.type === "walked") moment.squares[event.seat] = event.path[event.path.length - 1];
    if (event.type === "jumped") moment.squares[event.seat] = event.square;
    if (event.type === "paid") {
      moment.change = moment.cash.map((cash, seat) => event.cash[seat] - cash);
      [moment.cash, moment.pool] = [event.cash, event.pool];
    }
    this.progress(moment, 0);
    this.audience.began(event, milliseconds(event) / 1000);
  }

  /** @param {Moment} moment @param {number} done from 0 to 1 */
  progress(moment, done) {
    const [{ type, seat, start, path, square }] = this.events;
    if (wantsStillness()) return;
    if (type === "rolled") moment.tumble = Math.max(0, 1 - done / 0.8);
    if (type !== "walked" && type !== "jumped") return;
    const stops = [start, ...(path ?? [square])];
    const along = done * (stops.length - 1);
    const [from, to, part] = [cells[stops[Math.floor(along)]], cells[stops[Math.ceil(along)]], along % 1];
    const lift = Math.sin(part * Math.PI) * (path ? 0.3 : 2.5);
    moment.moving = { seat, x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part, lift };
  }

  /** It goes by the time, so a slow device drops frames instead of falling behind. */
  tick() {
    const [{ moment }, now, count] = [this, performance.now(), this.events.length];
    if (!moment) return;
    while (this.busy && now - this.beganAt >= milliseconds(this.events[0])) {
      this.beganAt += milliseconds(this.events[0]);
      this.events.shift();
      if (this.busy) this.begin(moment);
    }
    if (this.busy) {
      this.progress(moment, (now - this.beganAt) / milliseconds(this.events[0]));
      this.frame = requestAnimationFrame(() => this.tick());
    } else this.rest();
    if (this.events.length < count) this.audience.stepped();
    else this.audience.moved();
  }
}
