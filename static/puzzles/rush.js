// The three-minute rush. The site keeps the time and the score, and this page shows them.
import { announce, answer } from "../js/announcer.js";
import { el, embedded, find, findAll, setText, use } from "../js/dom.js";
import { t } from "../js/i18n.js";
import { reasonOf } from "../js/network/api.js";
import { chime } from "../js/sound.js";
import { guarded } from "../js/tap-guard.js";
import { showButtons, wireButtons } from "./buttons.js";
import { offerKeys } from "./keys.js";
import { get, post } from "./requests.js";
import { Solving } from "./solving.js";

/** @import { Puzzle } from "./requests.js" */

/**
 * @typedef {object} Rush
 * @property {Puzzle | null} puzzle
 * @property {number} seconds_left
 * @property {number} score
 * @property {{puzzle: string, solved: boolean}[]} results
 * @property {number} best
 * @property {boolean} new_best
 */

const TICK_MS = 200;
const ASK_AGAIN_MS = 1000;
/** How long the end of one puzzle stays on the board. */
const LINGER_MS = { solved: 500, failed: 1400 };
const WARNINGS = [60, 30, 10];

const main = find("#main");
/** @type {Rush} */
let rush = embedded("rush");
let endsAt = 0;
let askedAt = -Infinity;
let secondsShown = 0;
/** @type {Solving | undefined} */
let solving;

const secondsLeft = () => Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
const timeLeft = () => t("{seconds} seconds left.", { seconds: secondsLeft() });

/** @param {Rush} state */
function take(state) {
  rush = state;
  endsAt = performance.now() + 1000 * rush.seconds_left;
  for (const score of findAll("[data-score]")) setText(score, `${rush.score}`);
}

/** @param {string[]} moves */
async function judge(moves) {
  try {
    const reply = await post("rush/attempt/", { puzzle: solving?.puzzle.id, moves });
    take(reply.rush);
    return reply.verdict;
  } catch (error) {
    // Time may be up, or another tab may have gone on.
    catchUp();
    throw error;
  }
}

function catchUp() {
  askedAt = performance.now();
  get("rush/").then(
    (state) => {
      take(state);
      show();
    },
    () => {},
  );
}

function changed() {
  if (!solving) return;
  showButtons(main, solving);
  const { phase } = solving;
  if (phase === "solved" || phase === "failed") setTimeout(show, LINGER_MS[phase]);
  // Time ran out while a move was being judged.
  else if (phase === "playing" && !rush.puzzle) show();
}

/** @param {Puzzle} puzzle */
function deal(puzzle) {
  if (solving) solving.open(puzzle);
  else {
    solving = new Solving(find("#stage"), find("#note"), puzzle, changed, judge);
    // A wrong move cannot be taken back here.
    solving.board.listeners.onIdlePick = undefined;
    wireButtons(main, solving);
    offerKeys(solving.board, () => solving?.puzzle.goal ?? "", [
      { keys: ["C"], label: t("Hear the clocks"), press: () => answer(timeLeft()) },
    ]);
  }
  const side = puzzle.moves.length % 2 ? "o" : "x";
  find("#side").replaceChildren(use(`${side}0`, side));
  setText(find("#goal"), puzzle.goal);
  showButtons(main, solving);
  solving.board.focus();
  announce(`${puzzle.goal}.`, "game");
}

function showResults() {
  const links = rush.results.map(({ puzzle, solved }, index) => {
    const number = index + 1;
    const label = solved ? t("Puzzle {number}, solved", { number }) : t("Puzzle {number}, missed", { number });
    const mark = use(solved ? "check" : "close", solved ? "icon up" : "icon down");
    return el("li", {}, el("a", { class: "btn", href: `/puzzles/${puzzle}/`, "aria-label": label }, mark));
  });
  find("#results").replaceChildren(...links);
  const { score, best } = rush;
  const outcome = rush.new_best ? t("You solved {score}: a new best!", { score }) : t("You solved {score}.", { score });
  setText(find("#outcome"), links.length ? outcome : "");
  setText(find("#best"), best && !rush.new_best ? t("Your best is {best}.", { best }) : "");
}

function show() {
  const [running, wasRunning] = [Boolean(rush.puzzle), !find("#running").hidden];
  guarded(() => {
    find("#running").hidden = !running;
    find("#between-rushes").hidden = running;
  });
  main.classList.toggle("at-board", running);
  setText(find("#misses"), `${rush.results.length - rush.score}`);
  tick();
  if (rush.puzzle) {
    if (!wasRunning || rush.puzzle.id !== solving?.puzzle.id) deal(rush.puzzle);
    return;
  }
  showResults();
  if (!wasRunning) return;
  chime("end");
  announce(`${t("The rush is over.")} ${find("#outcome").textContent}`, "game");
  find("#between-rushes h1").focus();
}

function tick() {
  if (!rush.puzzle) return;
  const seconds = secondsLeft();
  setText(find("#time"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  if (seconds !== secondsShown && WARNINGS.includes(seconds)) announce(timeLeft(), "game");
  secondsShown = seconds;
  if (!seconds && solving?.phase !== "waiting" && performance.now() - askedAt > ASK_AGAIN_MS) catchUp();
}

/** @param {string} path @param {object} [body] */
async function send(path, body) {
  try {
    take(await post(path, body));
    setText(find("#problem"), "");
    show();
  } catch (error) {
    setText(find("#problem"), reasonOf(error));
    if (rush.puzzle) solving?.board.tell({ heading: reasonOf(error) });
  }
}

find("#start").addEventListener("click", () => {
  send("rush/", { rule: /** @type {HTMLSelectElement} */ (find("#rule")).value });
});
find("[data-does=stop]").addEventListener("click", () => send("rush/stop/"));
// A sleeping phone's timers stand still.
document.addEventListener("visibilitychange", () => document.hidden || !rush.puzzle || catchUp());
setInterval(tick, TICK_MS);
take(rush);
show();
