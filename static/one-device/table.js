// The game in play: joins the series, the board and the buttons.
import { PASS } from "../games/caro/sides.js";
import { wearSkinOf } from "../games/caro/skin.js";
import { announce, answer } from "../js/announcer.js";
import { button, el, find, findAll, redraw, setText } from "../js/dom.js";
import { t } from "../js/i18n.js";
import { listenForKeys } from "../js/keys/listening.js";
import { lineKeys } from "../js/keys/point-lines.js";
import { needsConfirming } from "../js/preferences.js";
import { chime, knock } from "../js/sound.js";
import { guarded } from "../js/tap-guard.js";
import { Board } from "./board.js";
import { LOW_SECONDS, Players } from "./players.js";
import { openReview } from "./review.js";
import { save } from "./saving.js";
import { clockName, ruleOf, summary, whyForbidden, whyNoWin } from "./wording.js";

/** @import { Series } from "./series.js" */
/** @typedef {{label: string, primary?: boolean, press?: () => void}} Entry */

const TICK_MS = 100;

/** @param {string} name */
const toolNamed = (name) => find(`[data-tool="${name}"]`);

export class Table {
  /** @param {Series} series */
  constructor(series) {
    this.series = series;
    this.players = new Players();
    this.board = this.newBoard();
    /** @type {string | null} */
    this.preview = null;
    /** @type {string | null} */
    this.fresh = null;
    /** Why something could not be done. It goes with the next change. */
    this.remark = "";
    this.isSaved = true;
    this.isSending = false;
    /** @type {Entry[]} */
    this.entries = [];
    /** @type {Promise<WakeLockSentinel | null> | undefined} */
    this.wakeLock = undefined;
    this.listen();
  }

  newBoard() {
    return new Board(this.series.saved.settings.size, (point, pointer) => this.pick(point, pointer));
  }

  listen() {
    /** @type {Record<string, () => void>} */
    const tools = {
      undo: () => this.undo(),
      pause: () => this.pause(true),
      pass: () => {
        this.play(PASS);
        window.scrollTo(0, 0);
      },
      draw: () => this.declare(null, "agreed"),
      resign: () => this.declare(1 - this.series.mover, "resigned"),
      "clear-score": () => this.clearScore(),
    };
    for (const [name, press] of Object.entries(tools)) {
      const tool = toolNamed(name);
      tool.addEventListener("click", () => tool.getAttribute("aria-disabled") !== "true" && press());
    }
    listenForKeys(() => lineKeys(() => this.board.grid.points));
    setInterval(() => this.tick(), TICK_MS);
    // The clocks stand still while the page is out of sight, so a call on the phone costs nobody the game.
    const leave = () => {
      const wasWatched = this.series.readAt !== null;
      this.tick();
      if (wasWatched && this.series.isRunning) save(this.series);
      this.stayAwake();
    };
    document.addEventListener("visibilitychange", leave);
    window.addEventListener("pagehide", leave);
  }

  /** @param {Series} series */
  show(series) {
    this.series = series;
    wearSkinOf(series.saved.settings.rule);
    if (series.saved.settings.size !== this.board.grid.points.size) this.board = this.newBoard();
    this.preview = this.fresh = null;
    this.remark = "";
    series.tick(performance.now(), this.isWatched);
    this.render();
  }

  get isWatched() {
    return !document.hidden && !find("#table").hidden;
  }

  tick() {
    const { series } = this;
    const [wasRunning, before] = [series.isRunning, series.saved.left[series.mover]];
    series.tick(performance.now(), this.isWatched);
    if (!wasRunning) return;
    this.players.render(series);
    if (series.result) this.changed();
    else if (before >= 1000 * LOW_SECONDS && series.saved.left[series.mover] < 1000 * LOW_SECONDS) {
      chime("hurry");
      announce(t("Less than ten seconds left."), "game");
    }
  }

  stayAwake() {
    this.wakeLock?.then((lock) => lock?.release());
    const isNeeded = this.series.isRunning && this.isWatched;
    this.wakeLock = isNeeded ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
  }

  /** Saves the series, shows it, and says how it stands. @param {string} [news] said first */
  changed(news) {
    const { series } = this;
    const { result, position, saved } = series;
    this.isSaved = save(series);
    this.preview = null;
    this.remark = "";
    this.render();
    announce(news, "game");
    if (result) chime(result.winner === null ? "end" : "win");
    else if (position.line) announce(whyNoWin(position.line), "game");
    const standing = saved.paused
      ? t("Paused")
      : t("{player} to move.", { player: saved.settings.names[series.mover] });
    announce(result ? `${summary(series, result).join(". ")}.` : standing, "game");
  }

  /** @param {string} point @param {string} pointer */
  pick(point, pointer) {
    const { series } = this;
    const foul = series.result ? undefined : series.position.fouls()[point];
    if (foul) this.explain(whyForbidden(point, foul));
    else if (series.saved.moves.includes(point)) answer(t("{point} is taken.", { point }));
    else if (!series.allows(point)) answer(series.result ? summary(series, series.result)[0] : t("Paused"));
    else if (point === this.preview || !needsConfirming(pointer)) this.play(point);
    else {
      this.preview = point;
      answer(t("Confirm {point}", { point }));
      this.render();
    }
  }

  /** @param {string} move */
  play(move) {
    this.tick();
    const { series } = this;
    if (!series.allows(move)) return;
    const player = series.saved.settings.names[series.mover];
    series.play(move);
    this.fresh = move;
    if (move !== PASS) knock(...this.board.grid.points.bearing(move));
    this.changed(
      move === PASS ? t("{player} passed.", { player }) : t("{player} played {point}.", { player, point: move }),
    );
  }

  undo() {
    this.tick();
    this.series.undo();
    this.fresh = null;
    this.changed(t("Taken back."));
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.tick();
    this.series.saved.paused = paused && !this.series.result;
    this.changed();
    window.scrollTo(0, 0);
  }

  /** @param {number | null} winner @param {string} reason */
  declare(winner, reason) {
    Object.assign(this.series.saved, { declared: { winner, reason }, paused: false });
    this.changed();
    window.scrollTo(0, 0);
  }

  /** A finished game is part of the score, so the board is cleared with it. */
  clearScore() {
    if (this.series.result) this.series = this.series.next();
    this.series.saved.earlier = [0, 0];
    this.changed(t("The score is cleared."));
    window.scrollTo(0, 0);
  }

  next() {
    this.show(this.series.next());
    this.changed();
  }

  async review() {
    this.isSending = true;
    this.render();
    const problem = await openReview(this.series);
    this.isSending = false;
    this.explain(problem);
  }

  /** @param {string} text */
  explain(text) {
    this.remark = text;
    announce(text, "game");
    this.render();
  }

  /** @returns {Entry[]} */
  mainButtons() {
    const { series, preview } = this;
    if (series.result) {
      const review = { label: t("Review"), press: this.isSending ? undefined : () => this.review() };
      return [review, { label: t("Next game"), primary: true, press: () => this.next() }];
    }
    if (series.saved.paused) return [{ label: t("Resume the game"), primary: true, press: () => this.pause(false) }];
    if (preview)
      return [{ label: t("Confirm {point}", { point: preview }), primary: true, press: () => this.play(preview) }];
    return [{ label: t("Make your move") }];
  }

  render() {
    guarded(() => this.draw());
    this.stayAwake();
  }

  draw() {
    const { series } = this;
    const { saved, position, result } = series;
    const { rule, size, clock } = saved.settings;
    this.board.render(series, this.preview, this.fresh);
    this.players.render(series);
    setText(find("#details"), [ruleOf(rule).name, `${size}×${size}`, clockName(clock)].join(" · "));
    setText(find("#statement"), ruleOf(rule).statement);

    const told = result ? summary(series, result) : [];
    find("#result").hidden = !result;
    redraw(find("#result"), told, () => [el("h2", {}, told[0]), el("small", {}, told[1])]);
    document.documentElement.style.setProperty("--result", `${find("#result").offsetHeight}px`);
    const notes = [
      this.remark || (!result && position.line && whyNoWin(position.line)),
      !this.isSaved && t("This browser stores nothing, so a reload will lose the game."),
    ];
    redraw(find("#notes"), notes, () => notes.map((text) => text && el("div", { class: "note" }, el("p", {}, text))));

    const useful = {
      undo: series.mayUndo,
      pause: series.isRunning,
      draw: !result && saved.moves.length,
      resign: !result && saved.moves.length,
      pass: series.allows(PASS),
      "clear-score": series.score.some(Boolean),
    };
    for (const [name, is] of Object.entries(useful)) toolNamed(name).setAttribute("aria-disabled", String(!is));
    toolNamed("pause").hidden = !series.clock;
    toolNamed("pass").hidden = rule !== "renju";
    this.drawDock();
  }

  drawDock() {
    const dock = find("#dock");
    const hadFocus = dock.contains(document.activeElement);
    this.entries = this.mainButtons();
    const key = this.entries.map(({ label, press }) => [label, Boolean(press)]);
    redraw(dock, key, () =>
      this.entries.map(({ label, primary, press }, index) => {
        const made = button(label, primary ? "btn primary" : "btn", () => this.entries[index].press?.());
        if (!press) made.setAttribute("aria-disabled", "true");
        return made;
      }),
    );
    if (hadFocus && !dock.contains(document.activeElement)) findAll(".btn", dock)[0].focus();
  }
}
