// Three Rings on the room page: joins the picture, the playing of events and the panels.
import { el, redraw } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { squares } from "./atlas.js";
import { badge, icon } from "./icons.js";
import { shareList, sortAnswers } from "./panels/answers.js";
import { auctionPanel, offerPanel } from "./panels/auction-and-offers.js";
import { rebuild } from "./panels/controls.js";
import { deedCard } from "./panels/deed-card.js";
import { Dialog } from "./panels/dialog.js";
import { holdings } from "./panels/holdings.js";
import { Log } from "./panels/log.js";
import { PromptBar, subject } from "./panels/prompt-bar.js";
import { Purses } from "./panels/purses.js";
import { forgetTerms, tradeBuilder } from "./panels/trade-builder.js";
import { SquareButtons } from "./picture/square-buttons.js";
import { Stage } from "./picture/stage.js";
import { Playback } from "./playback.js";
import { sound } from "./sounds.js";

/** @import { Action, Board, Button, GameEvent, Host, RoomState } from "../../js/room/types.js" */
/** @import { Sheet, PanelHost, View } from "./types.js" */

/** @type {any} all that a picture reads of a view */
const UNSTARTED = { players: [], owners: squares.map(() => null), levels: [], mortgaged: [] };

/** @implements {Board} @implements {PanelHost} */
export default class ThreeRingsBoard {
  /** @param {Host} host @param {RoomState} state */
  constructor(host, state) {
    this.host = host;
    this.state = state;
    /** @type {number | null} */
    this.me = null;
    this.ready = false;
    /** The seq on the board, and the one last spoken of. */
    this.seq = this.promptedAt = -1;
    /** The square that the main button would pick. @type {number | null} */
    this.chosen = null;
    /** @param {number} seat */
    this.name = (seat) => this.state.seats[seat].name ?? "";
    const changed = () => host.render();
    this.playback = new Playback({
      began: (event, seconds) => sound(event, seconds, this.state.you),
      stepped: changed,
      moved: () => this.playback.moment && this.stage.picture.move(this.playback.moment),
    });
    /** @param {number} square */
    const press = (square) => this.press(square);
    this.squares = new SquareButtons(press, () => queueMicrotask(changed));
    this.stage = new Stage(this.squares.element, { press, changed, explain: (text) => host.explain(text) });
    this.purses = new Purses();
    this.promptBar = new PromptBar(this, press, () => {
      this.stage.picture.close = !this.stage.picture.close;
      changed();
    });
    this.dialog = new Dialog();
    this.card = el("div", { class: "drawn", "aria-hidden": true });
    this.auction = el("div", { class: "auction" });
    this.offers = el("div", { class: "offers", tabindex: -1 });
    this.stage.element.append(this.purses.standing, this.auction, this.card);
    const parts = [this.purses.element, this.stage.element, this.offers, this.promptBar.element, this.dialog.element];
    this.element = el("div", { class: "rings" }, ...parts);
    this.log = new Log();
    this.record = this.log.element;
    document.addEventListener("preference", changed);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed);
    setInterval(() => this.showTime(), 500);
  }

  /** @returns {View} */
  get view() {
    return this.state.view;
  }

  /** @param {Action} action */
  send(action) {
    if (this.me !== null && this.ready) this.host.pick(action, "", "key");
  }

  /** @param {Sheet | null} sheet */
  open(sheet) {
    if (this.view) this.dialog.open(sheet, this);
  }

  get picks() {
    return this.me === null || this.playback.busy ? [] : sortAnswers(this.view).picks;
  }

  /** A square that can be picked is chosen first, and shows its card at a second press. @param {number} square */
  press(square) {
    const pick = this.picks.find(({ action }) => action.square === square);
    if (!pick || square === this.chosen) this.open(deedCard(square));
    else {
      this.chosen = square;
      this.host.say(pick.label);
      this.host.render();
    }
  }

  /** @param {RoomState} state @param {Action | null} _preview @param {Action | null} pending */
  render(state, _preview, pending) {
    const [previous, { you, seats, view, seq }] = [this.state, state];
    const past = "past" in state;
    if (state.match !== previous.match) forgetTerms();
    this.state = state;
    if (!past) this.log.receive(state);
    this.element.classList.toggle("unstarted", !view);
    if (!view) {
      this.stage.picture.draw(UNSTARTED, { targets: [], chosen: null });
      return;
    }
    const plays = you !== null && !past && state.status === "playing" && !state.paused && !seats[you].bot;
    [this.me, this.ready] = [plays && !view.players[you].out ? you : null, !pending];
    if (seq !== this.seq) {
      const follows = state.match === previous.match && (past ? seq > this.seq : seq === this.seq + 1);
      const events = follows ? state.events : [];
      this.playback.show(view, events);
      if (!this.playback.busy) for (const event of events) sound(event, 0, you);
      this.seq = seq;
    }
    this.draw();
  }

  draw() {
    const { view, playback, stage } = this;
    const { moment, busy } = playback;
    if (!moment) return;
    const targets = this.picks.map(({ action }) => action.square);
    if (this.chosen !== null && !targets.includes(this.chosen)) this.chosen = null;
    const marks = { targets, chosen: this.chosen ?? (busy ? null : subject(view)) };
    this.element.classList.toggle("busy", busy);
    this.element.dataset.seq = String(this.seq);
    this.squares.render(this, marks);
    stage.picture.draw(view, { targets, chosen: this.squares.focused ?? marks.chosen });
    stage.picture.move(moment);
    this.purses.render(this, moment);
    this.promptBar.render(this, moment, { busy, chosen: this.chosen, close: stage.picture.close });
    const { deck, caption } = moment;
    redraw(this.card, deck && caption, () => (deck ? [icon(deck), el("p", {}, caption)] : []));
    redraw(this.auction, !busy && view.auction, () => (busy ? [] : auctionPanel(view)));
    const offers = view.auction
      ? []
      : view.offers.filter(({ seat, terms }) => seat === this.me || terms.to === this.me);
    rebuild(this.offers, [offers, this.me], () => offers.map((offer) => offerPanel(this, offer)));
    this.dialog.render(this);
    this.log.reveal(Math.max(0, playback.events.length - (moment.moving ? 0 : 1)));
    this.showTime();
    this.sayPrompt();
  }

  /** After the page has told the events that led to it. */
  sayPrompt() {
    const { view, state, me } = this;
    if (this.playback.busy || me === null || view.agenda[0].seat !== me || this.promptedAt === state.position) return;
    this.promptedAt = state.position;
    queueMicrotask(() => this.host.say(view.prompt ?? ""));
  }

  showTime() {
    const { me, state, host } = this;
    this.promptBar.showTime(me !== null && state.clocks[me]?.running ? host.secondsLeft(me) : null);
  }

  /** @returns {Button[]} */
  buttons() {
    if (this.me === null) return [];
    if (this.playback.busy) return [{ label: t("Skip"), press: () => this.playback.skip() }];
    const { main, picks, shares } = sortAnswers(this.view);
    const pick = picks.find(({ action }) => action.square === this.chosen);
    const leads = !picks.length && !shares.length;
    /** @type {Button[]} */
    const buttons = main.map(({ label, action }, index) => ({ label, action, primary: !index && leads }));
    if (pick)
      buttons.unshift({
        label: t("Confirm {point}", { point: squares[pick.action.square].name }),
        action: pick.action,
        primary: true,
      });
    else if (picks.length) buttons.unshift({ label: t("Pick a square") });
    if (shares.length)
      buttons.unshift({ label: t("Choose a share"), press: () => this.open(shareList), primary: true });
    return buttons.length ? buttons : [{ label: t("Answer the offer"), press: () => this.offers.focus() }];
  }

  keys() {
    const roll = () => {
      const answer = this.view?.answers.find(({ action }) => ["roll", "end_turn"].includes(action.type));
      if (this.playback.busy) this.playback.skip();
      else if (answer && this.host.mayAct()) this.send(answer.action);
      else this.host.say(this.view?.prompt ?? "");
    };
    const openHoldings = () => this.view && this.open(holdings(this.state.you ?? this.view.turn));
    return [
      { keys: ["R"], label: t("Roll, or end the turn"), press: roll },
      { keys: ["I"], label: t("Open your holdings"), press: openHoldings },
      { keys: ["X"], label: t("Make an offer"), press: () => this.me !== null && this.open(tradeBuilder(this)) },
    ];
  }

  /** @param {number} seat */
  mark(seat) {
    return this.view ? badge(this.view, seat) : null;
  }

  /** @param {number} seat */
  lastDeed(seat) {
    if (!this.view) return "";
    const { out, jail } = this.view.players[seat];
    return out ? t("Bankrupt") : jail === null ? t("Worth {worth}", { worth: this.view.worth[seat] }) : t("In jail");
  }

  recap() {
    return this.view?.prompt ?? "";
  }

  /** Makes no sound: sounds keep time with the playing of the events. @param {GameEvent} event */
  hear({ type, how, seat }) {
    if (type === "offer_ended" && how === "accepted" && seat === this.me) forgetTerms();
  }
}
