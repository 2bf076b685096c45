// The dialog in which a person waits for an opponent.
import { announce } from "../announcer.js";
import { find, findAll, setText } from "../dom.js";
import { minutesAndSeconds } from "../i18n.js";
import { remembered } from "../storage.js";
import { CATCH_UP_MS, on, send } from "./connection.js";
import { expectMatch } from "./reminders.js";

const OFFER_COMPUTER_SECONDS = 20;

const dialog = /** @type {HTMLDialogElement} */ (find("#search"));
const boxes = /** @type {HTMLInputElement[]} */ (findAll("input", dialog));
const alone = findAll("#alone")[0];
const stalled = find("#stalled");
const resting = find("#resting");
const storageKey = `queues ${dialog.dataset.game}`;
/** When the search began, or null while there is none. @type {number | null} */
let began = null;

const hasChoice = () => boxes.some((box) => box.checked);

/** With no clock ticked the search rests, so that one clock can be swapped for another. */
function showChoice() {
  if (!hasChoice() && resting.hidden) announce(resting.textContent);
  resting.hidden = hasChoice();
  find("#more-clocks").hidden = !hasChoice();
}

function seek() {
  const queues = boxes
    .filter((box) => box.checked && dialog.open)
    .map((box) => box.value.split(" "))
    .map(([game, clock]) => ({ game, clock }));
  expectMatch("search", queues.length > 0);
  if (!queues.length) began = null;
  showChoice();
  send({ type: "seek", queues });
}

function tick() {
  const seconds = began === null ? 0 : Math.floor((Date.now() - began) / 1000);
  setText(find("#waited"), minutesAndSeconds(seconds));
  if (!alone) return;
  const due = seconds >= OFFER_COMPUTER_SECONDS;
  if (due && alone.hidden) announce(find("p", alone).textContent);
  alone.hidden = !due;
}

function end() {
  expectMatch("search", false);
  began = null;
  if (dialog.open) dialog.close("ended");
}

/** @param {string[]} queues each "GAME CLOCK". If none is on offer, the ticks stay as they are. */
function open(queues) {
  if (boxes.some((box) => queues.includes(box.value))) {
    for (const box of boxes) box.checked = queues.includes(box.value);
  }
  if (!hasChoice()) boxes[0].checked = true;
  showChoice();
  for (const box of boxes) if (box.checked) box.closest("details")?.setAttribute("open", "");
  dialog.returnValue = "";
  dialog.showModal();
}

/** "New opponent" comes here with the clock just played. Back and Reload must not search again. */
function seekIfAsked() {
  const address = new URL(location.href);
  const clock = address.searchParams.get("seek");
  if (clock === null) return;
  address.searchParams.delete("seek");
  history.replaceState(null, "", address);
  open([`${dialog.dataset.game} ${clock}`]);
  seek();
}

find("#quick-match").addEventListener("click", () => {
  open(remembered(storageKey)?.split(",") ?? []);
  seek();
});
dialog.addEventListener("change", () => {
  const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
  if (ticked.length) remembered(storageKey, ticked.join());
  seek();
});
dialog.addEventListener("close", () => {
  if (dialog.returnValue !== "ended") seek();
  if (dialog.returnValue === "computer") find('[data-opens="levels"]').click();
});

on("desk", (frame) => {
  /** @type {{game: string, clock: string, since: number}[]} */
  const searches = frame.searches;
  if (!searches.length) {
    if (frame.matched || (began !== null && hasChoice())) end();
    began = null;
    return;
  }
  // The search belongs to the user, so another tab may have begun it.
  if (!dialog.open && began === null) {
    open(searches.map(({ game, clock }) => `${game} ${clock}`));
    expectMatch("search", true);
  }
  began = Date.now() - (frame.now - Math.min(...searches.map((search) => search.since)));
  tick();
});
on("error", (frame) => ["seek", "access"].includes(frame.about) && end());
on("lost", () => {
  if (dialog.open && stalled.hidden) announce(stalled.textContent);
  began = null;
  stalled.hidden = false;
});
on("ready", () => {
  if (stalled.hidden) return;
  stalled.hidden = true;
  setTimeout(() => dialog.open && began === null && seek(), CATCH_UP_MS);
});
setInterval(tick, 500);
seekIfAsked();
