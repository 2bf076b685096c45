// The analysis board: a tree of variations, and the ways to change it.

import { sideName, sideOf } from "../../games/caro/sides.js";
import { showInAddress } from "../../js/address.js";
import { announce } from "../../js/announcer.js";
import { button, el, embedded, find, findAll, redraw, setText } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { knock } from "../../js/sound.js";
import { StudyBoard } from "../board.js";
import { asQuery, lastMoveInWords, offerToPlay } from "../position.js";
import { post, refusal } from "../requests.js";
import { stepThrough } from "../stepping.js";
import { Advice } from "./advice.js";
import { Edits } from "./edits.js";
import { Judging } from "./judging.js";
import { SetUp } from "./set-up.js";
import { Branch } from "./tree.js";

/** @import { Judged } from "./judging.js" */

const sizes = /** @type {HTMLSelectElement} */ (find("#size"));
const rules = /** @type {HTMLSelectElement} */ (find("#rule"));
const { stepper, list } = stepThrough({
  get move() {
    return here.moves.length;
  },
  get last() {
    return here.line().length - 1;
  },
  go: (target) => visit(here.line()[target(here.moves.length)]),
  caption: () => [lastMoveInWords(here.moves), verdict()].filter(Boolean).join(" "),
});
const advice = new Advice(render, pick);
const judging = new Judging(() => positionOf(here), hear, complainOnce);
const edits = new Edits(
  () => ({ origin, here: here.copy() }),
  (state) => show(state.origin, state.here),
);

/** @type {Judged} what the tree was begun from */
let origin = embedded("study");
let board = new StudyBoard(origin.size, pick);
let here = new Branch();
/** @type {SetUp | null} */
let setUp = null;
let complaint = "";

/** @param {Branch} branch */
const positionOf = ({ moves }) => ({ size: origin.size, rule: origin.rule, moves });

const verdict = () => judging.current?.outcome ?? judging.current?.note;

function render() {
  const known = judging.current;
  const position = positionOf(here);
  const open = Boolean(known && !known.outcome && !setUp);
  const findings = advice.consider(open ? position : null);
  const candidates = findings?.lines.map(({ moves }) => moves[0]);
  const scene = { ...known, moves: here.moves, candidates, ghosts: findings?.forced_win ?? [] };
  board.render(setUp ? { moves: [], loose: setUp.stones } : scene);
  board.grid.element.classList.toggle("playable", !known?.outcome);

  const toMove = t("{side} to move", { side: sideName(sideOf(here.moves.length)) });
  setText(find("#turn"), setUp?.tally() ?? known?.outcome ?? toMove);
  setText(find("#remark"), complaint || known?.note || "");
  find("#remark").hidden = !find("#remark").textContent;
  find("#main").classList.toggle("editing", Boolean(setUp));
  find("#setting-up").hidden = !setUp;
  find("#prune").setAttribute("aria-disabled", String(!here.parent));
  renderVariations();
  offerToPlay(position, Boolean(known?.outcome));
  for (const link of /** @type {HTMLAnchorElement[]} */ (findAll(".exports a"))) link.search = `${asQuery(position)}`;
}

function renderVariations() {
  const line = here.line();
  const whole = positionOf(line[line.length - 1]);
  const forks = line.filter(({ parent }) => parent && parent.children.length > 1);
  const marks = forks.map(({ moves }) => [moves.length, ["fork", t("one of several moves tried")]]);
  list.render({ moves: whole.moves, current: here.moves.length, marks: Object.fromEntries(marks) });
  stepper.render();
  const tried = here.children.length > 1 ? here.children.map(({ point }) => point) : [];
  find("#branches").hidden = !tried.length;
  redraw(find("#branches"), tried, () => [
    el("small", {}, t("Tried here")),
    ...tried.map((point) => button(point, "btn", () => pick(point).then(() => find("[data-step=back]").focus()))),
  ]);
  showInAddress(`${asQuery(whole)}&move=${here.moves.length}${advice.on ? "" : "&engine=off"}`);
}

/** @param {string} reason */
function complain(reason) {
  complaint = reason;
  render();
  announce(reason);
}

/** For a failure that comes again with each retry. @param {string} reason */
function complainOnce(reason) {
  if (reason !== complaint) complain(reason);
}

/** @param {Judged} known */
function hear(known) {
  const recovery = complaint && t("The site answers again.");
  complaint = "";
  render();
  announce(recovery);
  announce(known.outcome ?? known.note);
}

/** @param {Branch} branch */
function visit(branch) {
  here = branch;
  complaint = "";
  render();
  judging.ask();
  return true;
}

/** Goes to a branch by other means than the stepper. @param {Branch} branch */
function go(branch) {
  stepper.stop();
  visit(branch);
  announce(lastMoveInWords(here.moves));
  announce(verdict());
}

/** Picks wait their turn, so that none is lost while the one before it is being judged. */
let picks = Promise.resolve();

/** @param {string} point */
function pick(point) {
  if (setUp) {
    setUp.touch(point);
    complaint = "";
    render();
  } else picks = picks.then(() => judging.ask()).then(() => place(point));
  return picks;
}

/** @param {string} point */
function place(point) {
  const known = judging.current;
  if (!known) announce(complaint);
  else if (known.outcome) complain(t("The game is over. Step back to try another move."));
  else if (here.moves.includes(point)) complain(t("{point} is taken.", { point }));
  else if (known.fouls[point]) complain(known.fouls[point]);
  else {
    knock(...board.grid.points.bearing(point));
    if (!here.children.some((child) => child.point === point)) edits.record();
    go(here.play(point));
  }
}

/** @param {Judged} position what the tree was begun from @param {Branch} branch */
function show(position, branch) {
  origin = position;
  setUp = null;
  if (board.size !== origin.size) board = new StudyBoard(origin.size, pick);
  sizes.value = `${origin.size}`;
  rules.value = origin.rule;
  setText(find("#statement"), origin.statement);
  go(branch);
}

/** Begins a new tree. @param {Judged} position @param {number} [count] how many of its moves to show */
function begin(position, count = position.moves.length) {
  judging.keep(position);
  const end = new Branch().play(...position.moves);
  show(position, end.line()[count] ?? end);
}

/** Whether the rules accept it. @param {object} sketch @param {(reason: string) => void} [onRefusal] */
async function load(sketch, onRefusal = complain) {
  try {
    const position = await post("/api/v1/positions/", { size: Number(sizes.value), rule: rules.value, ...sketch });
    edits.record();
    begin(position);
    return true;
  } catch (error) {
    sizes.value = `${origin.size}`;
    rules.value = origin.rule;
    onRefusal(refusal(error).message);
    return false;
  }
}

/** Keeps the moves after the one shown, if the new rules allow them. */
async function changeRules() {
  const [line, shown] = [here.line(), here.moves];
  const chosen = { size: Number(sizes.value), rule: rules.value };
  if (await load({ ...chosen, moves: line[line.length - 1].moves }, () => {})) go(here.line()[shown.length]);
  else await load({ ...chosen, moves: shown });
}

/** @param {SetUp | null} next */
function edit(next) {
  stepper.stop();
  setUp = next;
  complaint = "";
  render();
  find(next ? "[name=brush]:checked" : "#set-up").focus({ preventScroll: true });
  find("#main").scrollIntoView();
}

/** @type {Record<string, () => unknown>} */
const COMMANDS = {
  clear: () => load({}),
  prune: () => {
    if (here.parent) edits.record();
    go(here.remove());
  },
  "set-up": () => edit(new SetUp(here.moves)),
  unset: () => edit(null),
  set: async () => (await load(setUp?.sketch() ?? {})) && edit(null),
  load: async () => {
    const text = /** @type {HTMLTextAreaElement} */ (find("#pasted")).value || " ";
    setText(find("#paste-error"), "");
    const loaded = await load({ text }, (reason) => setText(find("#paste-error"), reason));
    if (loaded) /** @type {HTMLDialogElement} */ (find("#paste")).close();
  },
};
for (const [id, command] of Object.entries(COMMANDS)) find(`#${id}`).addEventListener("click", command);
for (const choice of [sizes, rules]) choice.addEventListener("change", changeRules);

begin(origin, Number.parseInt(new URLSearchParams(location.search).get("move") ?? "", 10));
