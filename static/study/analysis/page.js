// The analysis board: a tree of variations, and the ways to change it.

import { PASS, sideName, sideOf } from "../../games/caro/sides.js";
import { wearSkinOf } from "../../games/caro/skin.js";
import { showInAddress } from "../../js/address.js";
import { announce } from "../../js/announcer.js";
import { embedded, find, findAll, setText } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { knock } from "../../js/sound.js";
import { StudyBoard } from "../board.js";
import { Explorer } from "../insight/explorer.js";
import { Insight } from "../insight/insight.js";
import { asQuery, lastMoveInWords, offerToPlay } from "../position.js";
import { post, refusal } from "../requests.js";
import { Chapter } from "../saved/chapter.js";
import { saveBeforeLeaving } from "../saved/leaving.js";
import { stepThrough } from "../stepping.js";
import { Advice } from "./advice.js";
import { adding, apply, promoting } from "./changes.js";
import { Edits } from "./edits.js";
import { Files } from "./files.js";
import { Judging } from "./judging.js";
import { drawMarkings } from "./markings.js";
import { NotesPanel } from "./notes.js";
import { SetUp } from "./set-up.js";
import { Branch } from "./tree.js";
import { alternative, renderVariations } from "./variations.js";

/** @import { Edit } from "./changes.js" */
/** @import { Step } from "./edits.js" */
/** @import { Judged } from "./judging.js" */
/** @import { Packed } from "./tree.js" */
/** The line that is being followed, and how many of its moves are on the board. @typedef {{line: string[], count: number}} View */

/** Undoing a deletion sends the moves back, and a request holds 5 MB. */
const LARGEST_DELETION = 1_500_000;

const query = new URLSearchParams(location.search);
const { stepper, list } = stepThrough(
  {
    get move() {
      return here.depth;
    },
    get last() {
      return here.line().length - 1;
    },
    go: (target) => visit(here.line()[target(here.depth)]),
    caption,
  },
  [
    { keys: ["V"], label: t("The next variation"), press: () => go(alternative(here, 1) ?? here) },
    { keys: ["B"], label: t("The variation before"), press: () => go(alternative(here, -1) ?? here) },
  ],
);
const advice = new Advice(render, pick);
const insight = new Insight(render, pick);
const explorer = new Explorer(render, pick);
const judging = new Judging(() => positionOf(here), hear, complainOnce);
const edits = new Edits();
const notes = new NotesPanel(
  () => here.notes,
  (changed, typed) => {
    hasTyped ||= typed;
    change([{ type: "annotate", path: here.moves, ...changed }], typed ? here : undefined);
    render();
  },
);

/** @type {Judged} what the tree was begun from */
let origin = embedded("study");
let board = new StudyBoard(origin.size, tap);
wearSkinOf(origin.rule);
let root = new Branch();
let here = root;
/** @type {SetUp | null} */
let setUp = null;
let complaint = "";
/** The address keeps a line of moves, but no comment. */
let hasTyped = false;
/** Null unless the page is a study's. */
const chapter = findAll("#saved").length ? new Chapter(embedded("saved"), origin, takeTree) : null;
const files = new Files(chapter?.addresses.file, beyondPosition, complain);
/** On a study's page they belong to a form. */
const choices = /** @type {HTMLSelectElement[]} */ (findAll(".settings :is(#size, #rule)"));

/** @param {Branch} branch */
const positionOf = ({ moves }) => ({ size: origin.size, rule: origin.rule, moves });

/** @returns {View} */
const view = () => ({ line: /** @type {Branch} */ (here.line().pop()).moves, count: here.depth });

/** All that the board holds, as the site takes it. @param {Judged} position @param {Packed[]} tree */
const whole = ({ size, rule, about }, tree) => ({ ...about, size, rule, tree });

/** Null if the position that is shown says it all. */
function beyondPosition() {
  const tree = root.pack();
  const isPlain = !origin.about && tree.length === here.depth + 1 && tree.every((node) => node.length === 2);
  return isPlain ? null : whole(origin, tree);
}

function caption() {
  const verdict = judging.current?.outcome ?? judging.current?.note;
  return [lastMoveInWords(here.moves), verdict, here.notes.comment].filter(Boolean).join(" ");
}

function render() {
  const known = judging.current;
  const position = positionOf(here);
  const open = Boolean(known && !known.outcome && !setUp);
  const findings = advice.consider(open ? position : null);
  const candidates = findings?.lines.map(({ moves }) => moves[0]);
  const scene = { ...known, moves: position.moves, candidates, ghosts: findings?.forced_win ?? [] };
  const overlay = insight.consider(open ? position : null);
  explorer.consider(setUp ? null : position);
  board.render(setUp ? { moves: [], loose: setUp.stones } : { ...scene, ...overlay });
  board.grid.element.classList.toggle("playable", !known?.outcome);

  const toMove = t("{side} to move", { side: sideName(sideOf(here.depth)) });
  setText(find("#turn"), setUp?.tally() ?? known?.outcome ?? toMove);
  setText(find("#remark"), complaint || known?.note || "");
  find("#remark").hidden = !find("#remark").textContent;
  find("#main").classList.toggle("editing", Boolean(setUp));
  find("#setting-up").hidden = !setUp;
  find("#prune").setAttribute("aria-disabled", String(!here.parent));
  find("#promote").hidden = !promoting(here).length;
  find("#pass").hidden = origin.rule !== "renju";
  notes.render();
  const tried = renderVariations(here, list, pick).filter((point) => point !== PASS);
  drawMarkings(board.grid, setUp ? { marks: {}, labels: {} } : here.notes, setUp ? [] : tried, position.moves);
  stepper.render();
  offerToPlay(position, Boolean(known?.outcome));
  files.render(position);
  renderAddress();
}

function renderAddress() {
  const { line, count } = view();
  const address = asQuery({ ...origin, moves: line });
  if (chapter) for (const name of ["size", "rule"]) address.delete(name);
  address.set("move", `${count}`);
  // The engine's numbers would hide a study's own marks, so there it waits to be asked.
  if (advice.on === Boolean(chapter)) address.set("engine", advice.on ? "on" : "off");
  if (chapter?.isLoaded ?? true) showInAddress(`${address}`);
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
  visit(root.follow(branch.moves));
  announce(caption());
}

/** As near to it as the tree allows. @param {View} wanted */
function goTo({ line, count }) {
  const reached = root.follow(line).line();
  go(reached[Math.min(count, reached.length - 1)]);
}

/** Makes edits, and has them saved. Returns what takes them back. @param {Edit[]} made @returns {Step} */
function make(made) {
  const before = view();
  const reverses = made.map((edit) => {
    const reverse = apply(root, edit);
    chapter?.save({ edit, reverse });
    return reverse;
  });
  return () => {
    const again = make([...reverses].reverse());
    goTo(before);
    return again;
  };
}

/** @param {Edit[]} made @param {unknown} [run] as for `Edits.record` */
function change(made, run) {
  if (made.length) edits.record(make(made), run);
}

/** @param {string} point */
function tap(point) {
  if (setUp) {
    setUp.touch(point);
    complaint = "";
    render();
  } else if (insight.whyNot.takesTaps) insight.whyNot.ask(point);
  else if (!notes.takes(point)) pick(point);
}

/** Picks wait their turn, so that none is lost while the one before it is being judged. */
let picks = Promise.resolve();

/** @param {string} point */
function pick(point) {
  picks = picks.then(async () => {
    await chapter?.loaded;
    if (!here.child(point)) await judging.ask();
    place(point);
  });
  return picks;
}

/** A move that the tree has can be played whatever the rules say, since a library may show a foul. @param {string} point */
function place(point) {
  const known = judging.current;
  if (!here.child(point)) {
    if (!known) return announce(complaint);
    if (known.outcome) return complain(t("The game is over. Step back to try another move."));
    if (point !== PASS && here.moves.includes(point)) return complain(t("{point} is taken.", { point }));
    if (known.fouls[point]) return complain(known.fouls[point]);
    change([adding(here, point)]);
  }
  if (point !== PASS) knock(...board.grid.points.bearing(point));
  go(here.follow([point]));
}

function prune() {
  const { parent } = here;
  if (chapter && JSON.stringify(here.pack()).length > LARGEST_DELETION && parent) {
    complain(t("That is more than Undo could bring back. Delete the variations after it first."));
  } else if (parent) {
    change([{ type: "remove", path: here.moves }]);
    go(parent);
  }
}

function showOrigin() {
  wearSkinOf(origin.rule);
  if (board.size !== origin.size) board = new StudyBoard(origin.size, tap);
  for (const choice of choices) choice.value = `${choice.id === "size" ? origin.size : origin.rule}`;
  setText(find("#statement"), origin.statement);
}

/** Puts another tree on the board. @param {Judged} position @param {Branch} tree @param {View} wanted @returns {Step} */
function replace(position, tree, wanted) {
  const before = /** @type {const} */ ([origin, root, view()]);
  [origin, root, setUp] = [position, tree, null];
  judging.keep(position);
  showOrigin();
  goTo(wanted);
  return () => replace(...before);
}

/** A study's tree, when it is loaded or another tab has changed it. @param {Branch} tree @param {boolean} isFirst */
function takeTree(tree, isFirst) {
  const asked = { line: query.get("moves")?.split(" ") ?? [], count: Math.max(0, Number(query.get("move")) | 0) };
  const wanted = isFirst ? asked : view();
  root = tree;
  edits.forget();
  goTo(wanted);
}

/** Saves a tree as a new study or chapter, and goes there. @param {string} url @param {Judged} position @param {Packed[]} tree */
async function keep(url, position, tree) {
  const made = await post(url, whole(position, tree));
  if (url === chapter?.addresses.chapters) await chapter.working;
  else chapter?.unsaved.splice(0);
  hasTyped = false;
  return made.url;
}

/**
 * Begins a new tree, which in a study is a new chapter. Returns whether the rules accept it.
 * @param {object} sketch @param {(reason: string) => void} [onRefusal]
 */
async function load(sketch, onRefusal = complain) {
  try {
    const position = await post("/api/v1/positions/", { size: origin.size, rule: origin.rule, ...sketch });
    const [tree, count] = [position.tree ?? Branch.packLine(position.moves), position.moves.length];
    if (chapter) location.assign(`${await keep(chapter.addresses.chapters, position, tree)}?move=${count}`);
    else edits.record(replace(position, Branch.unpack(tree), { line: position.moves, count }));
    if (position.warnings.length) complain(position.warnings.join(" "));
    return true;
  } catch (error) {
    showOrigin();
    onRefusal(refusal(error).message);
    return false;
  }
}

/** Keeps the variations and notes, unless the new rules forbid the line that is followed. */
async function changeRules() {
  const { line, count } = view();
  const [size, rule] = ["size", "rule"].map((id) => /** @type {HTMLSelectElement} */ (find(`#${id}`)).value);
  const chosen = { size: Number(size), rule };
  const [before, tree] = [origin, root];
  if (await load({ ...chosen, moves: line }, () => {})) {
    origin = { ...origin, about: before.about };
    if (tree.fits(chosen.size)) root = tree;
    goTo({ line, count });
  } else await load({ ...chosen, moves: line.slice(0, count) });
}

/** @param {SetUp | null} next */
function edit(next) {
  stepper.stop();
  setUp = next;
  complaint = "";
  render();
  find(next ? "[name=brush]:checked" : chapter ? "#prune" : "#set-up").focus({ preventScroll: true });
  find("#main").scrollIntoView();
}

let keeping = false;

/** @type {Record<string, () => unknown>} */
const COMMANDS = {
  clear: () => load({}),
  prune,
  pass: () => pick(PASS),
  promote: () => {
    change(promoting(here));
    find("#prune").focus({ preventScroll: true });
    render();
    announce(t("This is now the main line."));
  },
  keep: async () => {
    if (keeping) return;
    keeping = true;
    try {
      const { line, count } = view();
      const shown = new URLSearchParams({ moves: line.join(" "), move: `${count}` });
      location.assign(`${await keep("/api/v1/studies/", origin, root.pack())}?${shown}`);
    } catch (error) {
      complain(refusal(error).message);
    }
    keeping = false;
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
// Before the commands, since a dialog must close before one of them moves the focus.
if (chapter) saveBeforeLeaving(chapter);
for (const [id, command] of Object.entries(COMMANDS)) findAll(`#${id}`)[0]?.addEventListener("click", command);
for (const choice of choices) choice.addEventListener("change", changeRules);

if (chapter) {
  const listed = find("#chapters [aria-current]");
  find("#chapters .list").scrollTop = listed.offsetTop - listed.offsetHeight;
  advice.on = query.get("engine") === "on";
  judging.keep(origin);
  render();
} else {
  const count = Number.parseInt(query.get("move") ?? "", 10);
  const wanted = { line: origin.moves, count: count >= 0 ? count : origin.moves.length };
  replace(origin, Branch.unpack(Branch.packLine(origin.moves)), wanted);
  window.addEventListener("beforeunload", (event) => {
    if (hasTyped) event.preventDefault();
  });
}
