// The dialog in which a person sets the terms of a challenge.
import { chosenClock, showClockDetails } from "../clock-fields.js";
import { find, findAll, setText } from "../dom.js";
import { t } from "../i18n.js";
import { send } from "./connection.js";
import { expectMatch } from "./reminders.js";

/** By game and then by option, the values that a bot accepts. @typedef {Record<string, Record<string, unknown[]>>} Plays */

/** From this many seconds a move, a game is played by correspondence. */
const SLOW_SECONDS = 3600;

const dialog = /** @type {HTMLDialogElement} */ (find("#challenge"));
const clockFields = /** @type {HTMLFieldSetElement} */ (find("#clock-fields"));
/** Missing for someone who cannot play rated games. */
const [rated] = /** @type {(HTMLInputElement | undefined)[]} */ (findAll('[name="rated"]', dialog));
let challenged = { id: 0, isHere: true };
/** @type {Plays} */
let accepted = {};

/** @param {string} selector */
const input = (selector) => /** @type {HTMLInputElement} */ (find(selector, dialog));
const game = () => input('[name="game"]:checked');
const clock = () => (clockFields.disabled ? null : chosenClock());
const isSlow = () => (clock()?.per_move ?? 0) >= SLOW_SECONDS;

/** Each game starts from its usual clock. Someone who is not here can only play by correspondence. */
function resetClock() {
  input(`[name="clock"][value="${challenged.isHere ? game().dataset.clock : "3d"}"]`).checked = true;
  showClockDetails();
}

function showTerms() {
  for (const variants of findAll("[data-variants-of]", dialog)) {
    variants.hidden = variants.dataset.variantsOf !== game().value;
  }
  clockFields.hidden = clockFields.disabled = !("timed" in game().dataset);
  for (const part of findAll("[data-live]", dialog)) part.hidden = !challenged.isHere;
  if (rated) rated.disabled = Boolean(clock()?.second_initial);
  if (rated?.disabled) rated.checked = false;
}

/** Shows only the chips with these values, or all of them if none has one. @param {string} selector @param {unknown[]} values */
function narrow(selector, values) {
  const all = /** @type {HTMLInputElement[]} */ (findAll(selector, dialog));
  const fitting = all.filter(({ value }) => values.map(String).includes(value));
  const kept = fitting.length ? fitting : all;
  for (const chip of all) /** @type {HTMLElement} */ (chip.parentElement).hidden = !kept.includes(chip);
  if (!kept.some(({ checked }) => checked)) kept[0].checked = true;
}

/** An option that the dialog has no field for takes a value that is accepted. @param {Record<string, unknown>} [options] */
function fitted(options) {
  const misfits = Object.entries(accepted[game().value] ?? {}).filter(([name, all]) => !all.includes(options?.[name]));
  if (!misfits.length) return options;
  return { ...options, ...Object.fromEntries(misfits.map(([name, [first]]) => [name, first])) };
}

/** @param {{id: number, name: string, status: string}} friend @param {Plays} [plays] */
export function challenge({ id, name, status }, plays = {}) {
  const [wasHere, lastGame] = [challenged.isHere, game()];
  challenged = { id, isHere: status === "online" };
  accepted = plays;
  narrow('[name="game"]', Object.keys(plays));
  for (const { dataset } of findAll("[data-variants-of]", dialog)) {
    const { variantsOf = "", option = "" } = dataset;
    narrow(`[name="variant-${variantsOf}"]`, plays[variantsOf]?.[option] ?? []);
  }
  if (wasHere !== challenged.isHere || lastGame !== game()) resetClock();
  setText(find("h2", dialog), t("Challenge {player}", { player: name }));
  showTerms();
  dialog.returnValue = "";
  dialog.showModal();
}

dialog.addEventListener("input", ({ target }) => {
  if (target === game()) resetClock();
  showTerms();
});
dialog.addEventListener("close", () => {
  if (dialog.returnValue !== "send") return;
  const isRated = rated?.checked ?? false;
  const [variant] = findAll(`[data-variants-of="${game().value}"] :checked`, dialog);
  const options = fitted(variant && JSON.parse(variant.dataset.options ?? "{}")[isRated ? "rated" : "casual"]);
  if (!isSlow()) expectMatch("challenge", true);
  send({ type: "challenge", user: challenged.id, game: game().value, options, clock: clock(), rated: isRated });
});
