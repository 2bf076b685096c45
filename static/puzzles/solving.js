// One person's way through one puzzle: moves, verdicts, hints and giving up.
import { announce, answer } from "../js/announcer.js";
import { t } from "../js/i18n.js";
import { Refused, reasonOf } from "../js/network/api.js";
import { chime, knock } from "../js/sound.js";
import { NotedBoard } from "./noted-board.js";
import { post } from "./requests.js";

/** @import { Note, Scene } from "./noted-board.js" */
/** @import { FirstTry, Puzzle, Verdict } from "./requests.js" */

/** `shown` follows giving up. @typedef {"playing" | "waiting" | "failed" | "solved" | "shown"} Phase */

/** What to do, for a puzzle of this kind. @param {Puzzle} puzzle */
export function task({ kind }) {
  if (kind === "fours") return t("Make a four with every move, until you have five.");
  if (kind === "threes") return t("Keep threatening, with threes and fours, until you have five.");
  return t("Find the one move that does not lose.");
}

export class Solving {
  /**
   * @param {HTMLElement} stage @param {HTMLElement} note @param {Puzzle} puzzle
   * @param {() => void} onChange
   * @param {(moves: string[]) => Promise<Verdict>} [judge] in place of the puzzle's own route
   */
  constructor(stage, note, puzzle, onChange, judge) {
    this.onChange = onChange;
    this.judge = judge ?? ((moves) => post(`${this.puzzle.id}/attempt/`, { moves }));
    this.board = new NotedBoard(stage, note, {
      onMove: (point) => this.play(point),
      onChange,
      onIdlePick: () => this.retry(),
    });
    this.puzzle = puzzle;
    /** @type {Phase} */
    this.phase = "playing";
    /** Both sides' moves that stand. @type {string[]} */
    this.moves = [];
    /** The hint for this position, once it is asked for. @type {{text: string, point: string} | null} */
    this.hinted = null;
    /** @type {FirstTry | null} */
    this.firstTry = null;
    /** The line that is on the board. @type {Pick<Scene, "steps" | "highlight">} */
    this.line = {};
    this.open(puzzle);
  }

  /** Leaves the saying to the caller. @param {Puzzle} puzzle */
  open(puzzle) {
    this.puzzle = puzzle;
    this.phase = "playing";
    this.moves = [];
    this.hinted = null;
    this.line = {};
    this.board.open(puzzle.size, puzzle.moves);
    this.board.tell({ heading: t("Your move"), text: task(puzzle) }, false);
  }

  /** @param {Phase} phase @param {Note | null} note @param {Partial<Scene>} [more] */
  enter(phase, note, more = {}) {
    this.phase = phase;
    this.line = { steps: more.steps, highlight: more.highlight };
    this.board.show({ moves: [...this.puzzle.moves, ...this.moves], playable: phase === "playing", ...more });
    if (note) this.board.tell(note);
    this.onChange();
  }

  /** Null if it was refused, which the note then says. @template T @param {Promise<T>} request @param {string} [pending] */
  async waitFor(request, pending) {
    this.enter("waiting", null, { pending });
    try {
      return await request;
    } catch (error) {
      const isGone = error instanceof Refused && error.code === "not_found";
      // Asking for a hint or the solution counts, even if no answer comes.
      const text = pending && !isGone ? t("That costs you nothing. Try again.") : "";
      this.enter("playing", { heading: reasonOf(error), text });
      return null;
    }
  }

  /** @param {string} point */
  async play(point) {
    /** @type {Verdict | null} */
    const verdict = await this.waitFor(this.judge([...this.moves, point]), point);
    if (!verdict) return;
    const { status, reply, heading, steps, highlight, note } = verdict;
    const told = steps.map((step) => step.text).join(" ");
    this.firstTry = verdict.first_try ?? this.firstTry;
    if (status === "going" && reply) {
      this.moves.push(point, reply);
      this.hinted = null;
      this.enter("playing", { heading, tone: "good", text: told });
      knock(...this.board.grid.points.bearing(reply));
    } else if (status === "solved") {
      this.moves.push(point);
      chime("win");
      this.enter("solved", { heading, tone: "good", text: `${told} ${note ?? ""}`.trim() }, { highlight });
      document.dispatchEvent(new CustomEvent("puzzle-solved"));
    } else if (status === "failed") {
      chime("loss");
      this.enter("failed", { heading, tone: "bad", steps, text: note }, { steps, highlight });
    } else this.enter("playing", { heading, text: note });
  }

  /** Takes back the wrong move, and keeps those before it. */
  retry() {
    if (this.phase === "failed") this.enter("playing", { heading: t("Your move"), text: task(this.puzzle) });
  }

  restart() {
    if (this.phase === "waiting") return;
    this.open(this.puzzle);
    announce(this.puzzle.goal, "game");
    this.onChange();
  }

  /** First what to look for, and then the move. */
  async hint() {
    if (this.phase !== "playing" && this.phase !== "failed") return;
    if (this.hinted) {
      const { point } = this.hinted;
      this.enter("playing", { heading: t("Hint"), text: t("Play {point}.", { point }) }, { hint: point });
      return;
    }
    this.hinted = await this.waitFor(post(`${this.puzzle.id}/hint/`, { moves: this.moves }));
    if (!this.hinted) return;
    this.enter("playing", { heading: t("Hint"), text: `${this.hinted.text} ${t("Another hint shows the move.")}` });
  }

  async giveUp() {
    if (this.phase !== "playing" && this.phase !== "failed") return;
    const solution = await this.waitFor(post(`${this.puzzle.id}/give_up/`, { moves: this.moves }));
    if (!solution) return;
    const { steps, highlight } = solution;
    this.firstTry = solution.first_try;
    this.enter("shown", { heading: t("The solution"), steps }, { steps, highlight });
  }

  /** How many of the line's numbered stones are on the board. */
  get stepsShown() {
    return this.board.scene.steps?.length ?? 0;
  }

  /** @param {number} wanted */
  stepTo(wanted) {
    const { steps = [], highlight } = this.line;
    const count = Math.max(0, Math.min(wanted, steps.length));
    if (!steps.length) return;
    const shown = { steps: steps.slice(0, count), highlight: count === steps.length ? highlight : [] };
    this.board.show({ moves: this.board.scene.moves, ...shown });
    answer(steps[count - 1]?.text ?? this.puzzle.goal);
    this.onChange();
  }
}
