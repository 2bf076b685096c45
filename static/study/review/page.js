// The review page: step through a game while the engine goes over it.
import { wearSkinOf } from "../../games/caro/skin.js";
import { showInAddress } from "../../js/address.js";
import { announce } from "../../js/announcer.js";
import { el, embedded, find, setText } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { StudyBoard } from "../board.js";
import { Insight } from "../insight/insight.js";
import { asQuery, lastMoveInWords, offerToPlay, percent } from "../position.js";
import { pause, post, refusal } from "../requests.js";
import { stepThrough } from "../stepping.js";
import { Graph } from "./graph.js";
import { lessonCard, lineInWords } from "./lessons.js";

/** @import { Lesson } from "./lessons.js" */
/** @import { Line } from "../../games/caro/grid.js" */
/** @import { Position } from "../position.js" */

const RETRY_MS = 3000;

/** @type {Position & {opening: string | null, line: Line | null, over: boolean, side: number | null, url: string}} */
const game = embedded("study");
wearSkinOf(game.rule);
const board = new StudyBoard(
  game.size,
  tap,
  t("Board. Arrow keys move. Enter goes to a stone's move, or asks about an empty point."),
);
const insight = new Insight(render);
const { stepper, list } = stepThrough({
  get move() {
    return at;
  },
  last: game.moves.length,
  go: (target) => visit(target(at)),
  caption,
});
const bar = /** @type {HTMLProgressElement} */ (find("#working progress"));

let at = game.moves.length;
/** @type {number[]} the reader's, or else Black's */
let chances = [];
/** @type {ReturnType<typeof lessonCard>[]} */
let cards = [];
/** @type {Lesson | null} */
let shown = null;
/** @type {Graph | null} */
let graph = null;
let toldOfQueue = false;

/** @param {number} count */
const positionAt = (count) => ({ size: game.size, rule: game.rule, moves: game.moves.slice(0, count) });

function render() {
  const position = positionAt(at);
  const atEnd = at === game.moves.length;
  const overlay = insight.consider(atEnd && game.over ? null : position);
  board.render({ moves: position.moves, ghosts: shown?.line, line: atEnd ? game.line : null, ...overlay });
  const marks = cards.map(({ lesson }) => [lesson.move, ["flag", lesson.title]]);
  list.render({ moves: game.moves, current: at, marks: Object.fromEntries(marks), title: game.opening });
  stepper.render();
  for (const { lesson, show } of cards) show.setAttribute("aria-pressed", String(lesson === shown));
  graph?.point(at);
  setText(find("#chance"), graph ? percent(chances[at]) : "");
  offerToPlay(position, atEnd && game.over);
  find("#explore").setAttribute("href", `/analysis/?${asQuery(positionAt(game.moves.length))}&move=${at}`);
}

/** @param {number} count @param {Lesson | null} [lesson] */
function visit(count, lesson = null) {
  at = count;
  shown = lesson;
  insight.whyNot.close();
  render();
  showInAddress(`move=${at}`);
  return true;
}

/** @param {number} count */
function caption(count) {
  const about = cards.find((card) => card.lesson.move === count)?.lesson.title;
  const chance = graph && `${find("#course-title").textContent?.trim()}: ${percent(chances[count])}.`;
  return [lastMoveInWords(game.moves.slice(0, count)), chance, about].filter(Boolean).join(" ");
}

/** Goes to a move by other means than the stepper. @param {number} count @param {Lesson | null} [lesson] */
function go(count, lesson = null) {
  stepper.stop();
  if (count === at && lesson === shown) return;
  visit(count, lesson);
  announce(lesson ? `${lesson.title}. ${lineInWords(lesson.line)}` : caption(at));
}

/** @param {string} point */
function tap(point) {
  const count = game.moves.indexOf(point) + 1;
  if (count && count <= at) go(count);
  else {
    stepper.stop();
    shown = null;
    insight.whyNot.ask(point);
  }
}

/** @param {Lesson} lesson */
function showLesson(lesson) {
  if (lesson === shown) go(Math.min(lesson.move, game.moves.length));
  else go(lesson.move - 1, lesson);
  find("#stage").scrollIntoView({ block: "nearest" });
}

/** @param {{chances: number[], lessons: Lesson[]}} review */
function finish(review) {
  const side = game.side ?? 0;
  chances = review.chances.map((chance) => (side ? 1 - chance : chance));
  const moments = review.lessons.map((lesson) => lesson.move - 1);
  graph = new Graph(chances, side, moments, go);
  find("#working").replaceWith(graph.element);
  cards = review.lessons.map((lesson, index) => {
    const retry = () => offerToPlay(positionAt(lesson.move - 1), false).requestSubmit();
    return lessonCard(lesson, game, index === 0 || lesson.kind === "forced_win", () => showLesson(lesson), retry);
  });
  const nothing = t("The engine found no turning point in this game.");
  find("#lessons").append(...(cards.length ? cards.map(({ card }) => card) : [el("p", { class: "note" }, nothing)]));
  render();
  announce(`${t("The review is ready.")} ${review.lessons[0]?.title ?? nothing}`);
}

/** @param {string} text */
function report(text) {
  if (find("#progress").textContent !== text) announce(text);
  setText(find("#progress"), text);
}

/** @param {{status: string, done: number, total: number, place: number | null}} review */
function showProgress({ status, done, total, place }) {
  Object.assign(bar, { max: total, value: done });
  if (status === "waiting" && !place) report(t("The engine is starting up or busy. The review will go on by itself."));
  else if (place === 1) setText(find("#progress"), t("This review is next."));
  else if (!place) setText(find("#progress"), t("Reviewed {done} of {total} positions…", { done, total }));
  else {
    const text = t("This review is number {place} in the queue. It will start by itself.", { place });
    // Said once: the page can be stepped through meanwhile, and the place changes every few seconds.
    if (!toldOfQueue) announce(text);
    toldOfQueue = true;
    setText(find("#progress"), text);
  }
}

async function follow() {
  find("#again").hidden = true;
  for (;;) {
    try {
      const review = await post(game.url);
      if (review.status === "finished") return finish(review);
      showProgress(review);
      await pause(1000 * review.ask_again_in);
    } catch (error) {
      report(refusal(error).message);
      find("#again").hidden = refusal(error).passing;
      if (!refusal(error).passing) return;
      await pause(RETRY_MS);
    }
  }
}

const asked = Number.parseInt(new URLSearchParams(location.search).get("move") ?? "", 10);
if (asked >= 0) at = Math.min(asked, at);
find("#again").addEventListener("click", follow);
// Coming back from "Try it again" must find the form set to the board again.
window.addEventListener("pageshow", render);
render();
follow();
