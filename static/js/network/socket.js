// A socket that notices silence and reconnects by itself.

const SILENT_BEATS = 2;
const BEATS_TO_CONNECT = 5;
const LONGEST_WAIT_MS = 4000;
const PROBE_MS = 2000;
/** How long a socket may hang unanswered, in probes, before it counts as blocked. */
const PROBES_TO_CONNECT = 6;
const FINAL_CODES = [4401, 4403, 4404];

/**
 * @typedef {object} Listener
 * @property {(frame: any) => void} frame
 * @property {() => void} [opened]
 * @property {(final: boolean) => void} [lost]
 * @property {() => void} [blocked] pages load, but this socket has never connected
 * @property {() => void} [woke] the page may have been frozen, so what it heard may be old
 */

export class LiveSocket {
  /** @param {string} path @param {Listener} listener @param {{query?: Record<string, string>, beatMs?: number, ended?: boolean}} [options] */
  constructor(path, listener, { query = {}, beatMs = 3000, ended = false } = {}) {
    const search = new URLSearchParams({ ...query, lang: document.documentElement.lang });
    this.url = `${location.origin.replace("http", "ws")}${path}?${search}`;
    this.listener = listener;
    this.beatMs = beatMs;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.ready = false;
    this.failures = 0;
    this.silentBeats = 0;
    this.lastBeat = Date.now();
    this.retry = 0;
    this.ended = ended;
    this.everReady = false;
    this.connect();
    if (listener.blocked) this.watchForBlock();
    setInterval(() => this.beat(), beatMs);
    window.addEventListener("online", () => this.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    // A page kept for the Back button must not go on counting as present.
    window.addEventListener("pagehide", () => this.hangUp());
    window.addEventListener("pageshow", () => this.connect());
  }

  connect() {
    if (this.socket || this.ended) return;
    clearTimeout(this.retry);
    this.silentBeats = 0;
    this.socket = new WebSocket(this.url);
    this.socket.onmessage = (message) => this.receive(JSON.parse(message.data));
    this.socket.onclose = (event) => this.drop(FINAL_CODES.includes(event.code));
  }

  /** A site that is down or restarting is not blocked, so only failures while HTTP works count. */
  async watchForBlock() {
    let probes = 0;
    let failuresBefore = 0;
    const settled = () => this.everReady || this.ended;
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, PROBE_MS));
      if (settled()) return;
      const reply = await fetch("/healthz").catch(() => null);
      if (settled()) return;
      probes = reply?.ok ? probes + 1 : 0;
      if (probes <= 1) failuresBefore = this.failures;
      if (this.failures >= failuresBefore + 2 || probes > PROBES_TO_CONNECT) return this.listener.blocked?.();
      if (reply?.ok) this.connect();
    }
  }

  /** @param {{type: string}} frame */
  receive(frame) {
    this.silentBeats = 0;
    // Any frame proves the socket, or one that missed its greeting would hear but never speak.
    if (!this.ready) {
      this.ready = this.everReady = true;
      this.failures = 0;
      this.listener.opened?.();
    }
    this.listener.frame(frame);
  }

  hangUp() {
    if (this.socket) {
      this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.ready = false;
  }

  /** @param {boolean} final */
  drop(final) {
    this.hangUp();
    this.ended = final;
    this.listener.lost?.(final);
    // Jitter keeps a restarted server from meeting everyone at the same instant.
    const wait = Math.min(250 * 2 ** this.failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
    this.retry = window.setTimeout(() => this.connect(), wait);
  }

  beat() {
    const slept = Date.now() - this.lastBeat > 2 * this.beatMs;
    this.lastBeat = Date.now();
    if (!this.socket) return;
    if (this.silentBeats++ >= (this.ready ? SILENT_BEATS : BEATS_TO_CONNECT)) this.drop(false);
    else if (slept) this.wake();
    else this.send({ type: "ping" });
  }

  wake() {
    this.connect();
    this.send({ type: "ping" });
    if (this.ready) this.listener.woke?.();
  }

  /** Does nothing while offline. @param {object} frame */
  send(frame) {
    if (this.ready) this.socket?.send(JSON.stringify(frame));
  }
}
