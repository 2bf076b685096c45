// A box in which to type a point, the name of a button, or one of the game's choices.
import { answer } from "../announcer.js";
import { el, find, findAll, setText } from "../dom.js";
import { t } from "../i18n.js";
import { ask, reasonOf } from "../network/api.js";
import { focusBoard } from "./focus.js";

/** @import { Action, Board, Host } from "../room/types.js" */
/** @typedef {{id: string, label: string, action: Action}} Choice */

const CHOICES_READ = 20;

const caption = el("label", { for: "typed", class: "field-label" });
const input = el("input", { id: "typed", class: "input", maxlength: 200, autocomplete: "off", spellcheck: "false" });
const problem = el("p", { class: "error" });
const form = el("form", { class: "panel pad typing", hidden: true }, caption, input, problem);
find("#notes").before(form);

/** Acts on the text, or says why not. @type {(text: string) => string | void | Promise<string | void>} */
let take = () => {};
/** @type {Element | null} */
let cameFrom = null;

/** Without case, accents or spaces. @param {string} text */
const plain = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}\s]/gu, "")
    .replaceAll("đ", "d");

/** @param {string} text */
function pointNamed(text) {
  const cells = findAll("#stage [data-point]").filter((cell) => cell.dataset.point === plain(text));
  return cells.find((cell) => cell.closest("[role=grid]")?.contains(cameFrom)) ?? cells[0];
}

/** @param {Element | null} next */
function close(next) {
  form.hidden = true;
  if (next instanceof HTMLElement && next.offsetParent) next.focus();
  else focusBoard();
}

/** @param {string} label @param {typeof take} taker */
function open(label, taker) {
  if (!form.contains(document.activeElement)) cameFrom = document.activeElement;
  take = taker;
  setText(caption, label);
  setText(problem, "");
  input.value = "";
  form.hidden = false;
  input.focus();
}

input.addEventListener("keydown", (event) => event.key === "Escape" && close(cameFrom));
input.addEventListener("blur", () => {
  if (!input.value) form.hidden = true;
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!input.value.trim()) return close(cameFrom);
  const refusal = await take(input.value.trim());
  if (!refusal) return;
  setText(problem, refusal);
  answer(refusal);
  input.select();
});

/** @param {Choice[]} choices */
function listed(choices) {
  if (!choices.length) return t("There is nothing to choose from now.");
  const labels = choices.slice(0, CHOICES_READ).map((choice) => choice.label);
  if (labels.length === choices.length) return t("Your choices: {choices}.", { choices: labels.join("; ") });
  return t("You have {count} choices, such as {choices}.", {
    count: choices.length,
    choices: labels.slice(0, 3).join("; "),
  });
}

/** @param {string} room */
export const tellChoices = (room) => ask(`rooms/${room}/choices/`).then(listed, reasonOf).then(answer);

/** By id or label, or else by the start of a label. @param {Choice[]} choices @param {string} text */
function matching(choices, text) {
  const exact = choices.filter(({ id, label }) => [plain(id), plain(label)].includes(plain(text)));
  // "a1" must not stand for "a10", nor "Bid 1" for "Bid 10".
  if (exact.length || /\d$/.test(text)) return exact;
  return choices.filter(({ label }) => plain(label).startsWith(plain(text)));
}

export function typePoint() {
  open(t("Point to jump to"), (text) => {
    const cell = pointNamed(text);
    return cell ? close(cell) : t("There is no point {point}.", { point: text });
  });
}

/**
 * An open-ended choice is only an example. If the board has built its own, such as a fleet, that one is meant.
 * @param {Choice} choice @param {Choice[]} choices @param {Board} board
 */
function meant({ action }, choices, board) {
  const isAlone = choices.filter((other) => other.action.type === action.type).length === 1;
  return (isAlone && board.buttons?.().find((button) => button.action?.type === action.type)?.action) || action;
}

/** @param {Host} host @param {Board} board @param {string} room */
export function typeMove(host, board, room) {
  open(t("Your move"), async (text) => {
    const cell = pointNamed(text);
    const control = cell ?? findAll("#dock .btn").find((each) => plain(each.textContent ?? "") === plain(text));
    if (control) {
      close(cell ?? cameFrom);
      return control.click();
    }
    try {
      const choices = await ask(`rooms/${room}/choices/`);
      const found = matching(choices, text);
      if (found.length > 1) return listed(found);
      if (!found.length) return `${t("“{text}” is not a move here.", { text })} ${listed(choices)}`;
      close(cameFrom);
      if (!host.mayAct()) return host.wait("key");
      host.pick(meant(found[0], choices, board), t("Confirm {point}", { point: found[0].label }), "key");
    } catch (error) {
      return reasonOf(error);
    }
  });
}
