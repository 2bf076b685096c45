// The dialog in which a person sets the terms of a challenge.
import { chosenClock, showClockDetails } from "../clock-fields.js";
import { find, findAll, setText } from "../dom.js";
import { t } from "../i18n.js";
import { send } from "./connection.js";
import { expectMatch } from "./reminders.js";

/** From this many seconds a move, a game is played by correspondence. */
const SLOW_SECONDS = 3600;

const dialog = /** @type {HTMLDialogElement} */ (find("#challenge"));
const clockFields = /** @type {HTMLFieldSetElement} */ (find("#clock-fields"));
/** Missing for someone who cannot play rated games. */
const [rated] = /** @type {(HTMLInputElement | undefined)[]} */ (findAll('[name="rated"]', dialog));
let challenged = { id: 0, isHere: true };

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
  find("[data-live]", dialog).hidden = !challenged.isHere;
  if (rated) rated.disabled = Boolean(clock()?.second_initial);
  if (rated?.disabled) rated.checked = false;
}

/** @param {{id: number, name: string, status: string}} friend */
export function challenge({ id, name, status }) {
  const wasHere = challenged.isHere;
  challenged = { id, isHere: status === "online" };
  if (wasHere !== challenged.isHere) resetClock();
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
  const options = variant && JSON.parse(variant.dataset.options ?? "{}")[isRated ? "rated" : "casual"];
  if (!isSlow()) expectMatch("challenge", true);
  send({ type: "challenge", user: challenged.id, game: game().value, options, clock: clock(), rated: isRated });
});
