// The page's copy of the room, and the action that is on its way to the server.
import { find } from "../dom.js";
import { LiveSocket } from "../socket.js";

/** @import { Action, RoomState } from "./types.js" */

/**
 * @typedef {object} Observer
 * @property {(previous: RoomState) => void} advanced the room's seq rose
 * @property {() => void} changed anything changed
 * @property {(message: string) => void} refused
 */

/** crypto.randomUUID is missing on plain HTTP. */
const uniqueId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Session {
  /** @param {RoomState} state @param {Observer} observer */
  constructor(state, observer) {
    this.state = state;
    this.observer = observer;
    this.takesTurns = "turns" in find("#main").dataset;
    /** When the clocks, the absences and the position were last heard of. */
    this.clocksAt = this.seatsAt = this.positionAt = performance.now();
    /** @type {{type: "act", seq: number, action: Action, id: string, thought: number} | null} */
    this.pending = null;
    /** The latest request made while there was no socket. @type {object | null} */
    this.unsent = null;
    /** @type {"live" | "lost" | "ended"} */
    this.connection = "live";
    this.socket = new LiveSocket(
      `/ws/rooms/${state.room}/`,
      {
        frame: (frame) => this.receive(frame),
        opened: () => {
          // The same id makes it harmless if the first sending did arrive.
          for (const frame of [this.pending, this.unsent]) if (frame) this.socket.send(frame);
          this.unsent = null;
        },
        woke: () => this.sync(),
        lost: (final) => {
          this.connection = final ? "ended" : "lost";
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

  /** Resigning, aborting and offers. @param {Action} action */
  request(action) {
    const frame = { type: "act", seq: this.state.seq, action };
    if (this.socket.ready) this.socket.send(frame);
    else this.unsent = frame;
  }

  /** @param {any} frame */
  receive(frame) {
    if (frame.type === "pong") {
      if (frame.seq > this.state.seq) this.sync();
      return;
    }
    if (frame.type === "state") this.adopt(frame);
    if (frame.type === "presence") {
      this.state = { ...this.state, ...frame };
      this.seatsAt = performance.now();
    }
    if (frame.type === "error") {
      // An error with no id may be the limit on frames, which does not read the frame it refuses.
      if (!frame.id || frame.id === this.pending?.id) this.pending = null;
      if (frame.code === "stale") this.sync();
      this.observer.refused(frame.message);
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

  /** @param {number} seat */
  secondsLeft(seat) {
    const { left, running } = this.state.clocks[seat];
    return Math.max(0, left - (running ? (performance.now() - this.clocksAt) / 1000 : 0));
  }

  /** @param {number} seat */
  secondsToForfeit(seat) {
    const seconds = this.state.seats[seat].forfeits_in;
    return seconds === null ? null : Math.max(0, seconds - (performance.now() - this.seatsAt) / 1000);
  }
}
