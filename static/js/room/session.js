// The room's live state, which only the server's frames change, and the actions that are on their way to the server.
import { find } from "../dom.js";
import { LiveSocket } from "../network/socket.js";

/** @import { Action, RoomState } from "./types.js" */

/**
 * The page (main.js), which draws the state.
 * @typedef {object} Observer
 * @property {(previous: RoomState) => void} advanced the room's seq rose
 * @property {() => void} changed anything changed
 * @property {(message: string) => void} refused
 */

/** @typedef {{type: "act", seq: number, action: Action, id: string, thought?: number, ack?: true}} Act */

const RETRY_MS = 1000;
/** How often an action is answered "unavailable" before the page gives up. An outage does not count. */
const MOST_TRIES = 3;

/** crypto.randomUUID is missing on plain HTTP. */
const uniqueId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @param {RoomState} state */
const namesIn = ({ seats }) => JSON.stringify(seats.map(({ name }) => name));

export class Session {
  /** @param {RoomState} state @param {Observer} observer */
  constructor(state, observer) {
    this.state = state;
    this.observer = observer;
    this.takesTurns = "turns" in find("#main").dataset;
    /** When the clocks, the absences and the position were last heard of. */
    this.clocksAt = this.seatsAt = this.positionAt = performance.now();
    /** Since when the clocks cannot be trusted to run. @type {number | null} */
    this.stoppedAt = null;
    /** The site answers, but cannot store moves. */
    this.outage = false;
    /** @type {Act | null} */
    this.pending = null;
    /** Resignations, offers and answers that the server has not acknowledged. @type {Act[]} */
    this.requests = [];
    /** @type {WeakMap<Act, number>} */
    this.tries = new WeakMap();
    /** @type {"live" | "lost" | "ended"} */
    this.connection = "live";
    this.socket = new LiveSocket(
      `/ws/rooms/${state.room}/`,
      {
        frame: (frame) => this.receive(frame),
        opened: () => {
          // The same id makes it harmless if the first sending did arrive.
          for (const act of this.unanswered) this.socket.send(act);
        },
        woke: () => this.sync(),
        lost: (final) => {
          this.connection = final ? "ended" : "lost";
          this.outage = false;
          // If it is this device that is offline, the site's clocks run on.
          if (navigator.onLine) this.stoppedAt ??= performance.now();
          observer.changed();
        },
      },
      { query: { presence: "on" } },
    );
  }

  sync() {
    this.socket.send({ type: "sync" });
  }

  /** One of the game's own actions. It is kept, and sent again, until answered. @param {Action} action */
  play(action) {
    if (this.pending) return;
    const thought = Math.max(0, performance.now() - this.positionAt) / 1000;
    this.pending = { type: "act", seq: this.state.seq, action, id: uniqueId(), thought };
    this.socket.send(this.pending);
    this.observer.changed();
  }

  /** Resigning, aborting and offers. These too are kept until answered. @param {Action} action */
  request(action) {
    if (this.requests.some((act) => JSON.stringify(act.action) === JSON.stringify(action))) return;
    /** @type {Act} */
    const act = { type: "act", seq: this.state.seq, action, id: uniqueId(), ack: true };
    this.requests.push(act);
    this.socket.send(act);
  }

  get unanswered() {
    return this.pending ? [this.pending, ...this.requests] : this.requests;
  }

  /** @param {string} id */
  forget(id) {
    if (this.pending?.id === id) this.pending = null;
    this.requests = this.requests.filter((act) => act.id !== id);
  }

  /** @param {{code: string, message: string, id?: string}} error */
  refused({ code, message, id }) {
    const act = this.unanswered.find((sent) => sent.id === id);
    if (act && code === "unavailable" && !this.state.faulted) {
      const tries = (this.tries.get(act) ?? 0) + (this.outage ? 0 : 1);
      this.tries.set(act, tries);
      if (tries < MOST_TRIES) {
        setTimeout(() => this.unanswered.includes(act) && this.socket.send(act), RETRY_MS);
        return;
      }
    }
    // An error with no id may be the limit on frames, which does not read the frame it refuses.
    for (const sent of this.unanswered) if (!id || sent === act) this.forget(sent.id);
    if (code === "stale") this.sync();
    this.observer.refused(message);
  }

  /** @param {boolean} outage */
  hearOfOutage(outage) {
    if (outage === this.outage) return;
    this.outage = outage;
    if (outage) this.stoppedAt ??= performance.now();
    else this.sync();
    this.observer.changed();
  }

  /** @param {any} frame */
  receive(frame) {
    if (frame.type === "pong") {
      this.hearOfOutage(Boolean(frame.outage));
      if (frame.seq > this.state.seq) this.sync();
      return;
    }
    if (frame.type === "state") this.adopt(frame);
    if (frame.type === "presence") {
      // The words of a result name the players, and come only with a state.
      if (this.state.result && namesIn(frame) !== namesIn(this.state)) this.sync();
      this.state = { ...this.state, ...frame };
      this.seatsAt = performance.now();
    }
    if (frame.type === "ack") this.forget(frame.id);
    if (frame.type === "error") {
      if (frame.outage) this.hearOfOutage(true);
      this.refused(frame);
    }
    this.observer.changed();
  }

  /** @param {RoomState} state */
  adopt(state) {
    const previous = this.state;
    this.connection = "live";
    if (state.seq < previous.seq) return;
    this.state = state;
    this.clocksAt = this.seatsAt = performance.now();
    this.stoppedAt = this.outage ? this.clocksAt : null;
    // The answer says whether an outage is over, and a clock that waits for this player starts.
    if (this.outage || state.clocks[state.you ?? -1]?.starts_in) this.socket.send({ type: "ping" });
    if (state.position !== previous.position) this.positionAt = this.clocksAt;
    if (this.pending && (state.position > this.pending.seq || state.status !== "playing")) this.pending = null;
    if (state.seq > previous.seq) this.observer.advanced(previous);
  }

  get myTurn() {
    const { you, to_act, seats } = this.state;
    return you !== null && to_act.includes(you) && !seats[you].bot;
  }

  /** Whether it is worth saying so. Some games let anyone try at any time. */
  get calledOn() {
    return this.takesTurns && this.myTurn;
  }

  /** @param {number} moment */
  secondsSince(moment) {
    return Math.max(0, (this.stoppedAt ?? performance.now()) - moment) / 1000;
  }

  /** @param {number} seat */
  secondsLeft(seat) {
    const { left, running, starts_in = 0 } = this.state.clocks[seat];
    return Math.max(0, left - (running ? Math.max(0, this.secondsSince(this.clocksAt) - starts_in) : 0));
  }

  /** @param {number} seat */
  secondsToForfeit(seat) {
    const seconds = this.state.seats[seat].forfeits_in;
    return seconds === null ? null : Math.max(0, seconds - this.secondsSince(this.seatsAt));
  }
}
