// What the page knows: the live state, the earlier rounds that it has fetched, and what the reader chose to see.
import { embedded } from "../../js/dom.js";
import { on, subscribe } from "../../js/lobby/connection.js";
import { call } from "../../js/network/api.js";
import { setNow } from "../timers.js";
import { API } from "./requests.js";

/** @import { Pairing, Tournament } from "../types.js" */

const PATIENCE_MS = 20_000;
const RETRY_MS = 3000;
const ARENA_REFRESH_MS = 15_000;
/** Going from one page to another takes a player offline for a moment. */
const OFFLINE_AFTER_MS = 5000;

export class Source {
  /** @param {(previous: Tournament) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    /** @type {Tournament} */
    this.state = embedded("state");
    /** The round that the reader is looking back at. @type {number | null} */
    this.chosenRound = null;
    this.showsAll = false;
    /** By query. @type {Map<string, {version: string, pairings: Pairing[] | null}>} */
    this.fetched = new Map();
    /** By player's number. @type {Map<number, number>} */
    this.offlineSince = new Map();
    this.hear(this.state);
    for (const topic of ["tournament", "whole_tournament"]) {
      on(topic, (frame) => {
        if (frame.deleted) return location.assign("/tournaments/");
        if (topic !== this.topic) return;
        const previous = this.state;
        this.hear(frame);
        onChange(previous);
      });
    }
    this.topic = "tournament";
    subscribe(this.topic, { id: this.state.id });
  }

  /** @param {Tournament} state */
  hear(state) {
    this.state = state;
    setNow(state);
    const before = this.offlineSince;
    this.offlineSince = new Map((state.offline ?? []).map((number) => [number, before.get(number) ?? Date.now()]));
    if (state.offline?.some((number) => !before.has(number))) setTimeout(() => this.redraw(), OFFLINE_AFTER_MS + 50);
  }

  redraw() {
    this.onChange(this.state);
  }

  /** @param {number} number */
  isOffline(number) {
    return Date.now() - (this.offlineSince.get(number) ?? Infinity) >= OFFLINE_AFTER_MS;
  }

  /** In a large field the site sends only the top, and what is near the reader. */
  get isExcerpt() {
    return this.state.standings.length < this.state.players;
  }

  showAll() {
    this.showsAll = true;
    if (this.isExcerpt && this.topic === "tournament") {
      this.topic = "whole_tournament";
      subscribe(this.topic, { id: this.state.id });
    }
    this.redraw();
  }

  get round() {
    return Math.min(this.chosenRound ?? Infinity, this.state.round);
  }

  /** @param {number | null} number */
  row(number) {
    return this.state.standings.find((row) => row.number === number);
  }

  /** The reader's latest in this round. */
  get ownPairing() {
    const { pairings, you } = this.state;
    return pairings.filter((pairing) => you !== null && pairing.numbers.includes(you)).pop();
  }

  /** Those of the round on show, or null until they have come. */
  get pairings() {
    const { state } = this;
    if (state.system === "arena" && this.showsAll && state.organising) return this.allPairings ?? state.pairings;
    return this.round === state.round ? state.pairings : this.stored(`?round=${this.round}`);
  }

  /** Of every round, or null until they have come. */
  get allPairings() {
    const { pairings, round, system } = this.state;
    const stored = round > 1 || this.isExcerpt || system === "arena" ? this.stored("") : [];
    return stored && [...new Map([...stored, ...pairings].map((pairing) => [pairing.id, pairing])).values()];
  }

  /** Only a ruling changes an earlier round. An arena's one round grows all the time. @param {string} query */
  stored(query) {
    const { round, rulings, status, system, now } = this.state;
    const version = [round, rulings, status, system === "arena" && Math.floor(now / ARENA_REFRESH_MS)].join();
    const old = this.fetched.get(query);
    if (old?.version === version) return old.pairings;
    const wanted = { version, pairings: old?.pairings ?? null };
    this.fetched.set(query, wanted);
    call(API + query, { method: "GET", patienceMs: PATIENCE_MS }).then(
      (state) => {
        wanted.pairings = state.pairings;
        this.redraw();
      },
      () =>
        setTimeout(() => {
          wanted.version = "";
          this.redraw();
        }, RETRY_MS),
    );
    return wanted.pairings;
  }
}
