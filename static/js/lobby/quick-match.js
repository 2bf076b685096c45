// The dialog in which a person waits for an opponent.
import { announce } from "../announcer.js";
import { find, findAll, setText } from "../dom.js";
import { minutesAndSeconds } from "../i18n.js";
import { remembered } from "../storage.js";
import { CATCH_UP_MS, on, send } from "./connection.js";
import { expectMatch } from "./reminders.js";

const LONG_WAIT_SECONDS = 20;

const dialog = /** @type {HTMLDialogElement} */ (find("#search"));
const boxes = /** @type {HTMLInputElement[]} */ (findAll('[name="terms"]', dialog));
const variantBoxes = /** @type {HTMLInputElement[]} */ (findAll("[data-variant-of]", dialog));
const alone = find("#alone");
const stalled = find("#stalled");
const resting = find("#resting");
const storageKey = `queues ${dialog.dataset.game}`;
/** When the search began, or null while there is none. @type {number | null} */
let began = null;
/** Where to go once the site has the search, which a page that left sooner would lose. @type {string | null} */
let destination = null;

/** @typedef {{game: string, clock: string, variant?: string}} Queue */

/** Each of these clocks with each variant that is ticked. @param {HTMLInputElement[]} some @returns {Queue[]} */
function queuesOf(some) {
  return some.flatMap((box) => {
    const [game, clock] = box.value.split(" ");
    const variants = variantBoxes.filter(({ dataset }) => dataset.variantOf === game);
    if (!variants.length) return [{ game, clock }];
    return variants.filter(({ checked }) => checked).map(({ value }) => ({ game, clock, variant: value }));
  });
}

const chosen = () => queuesOf(boxes.filter((box) => box.checked));
const hasChoice = () => chosen().length > 0;

/** With no clock or no variant ticked the search rests, so that one can be swapped for another. */
function showChoice() {
  if (!hasChoice() && resting.hidden) announce(resting.textContent);
  resting.hidden = hasChoice();
  find("#more-clocks").hidden = !hasChoice();
}

function seek() {
  const queues = dialog.open ? chosen() : [];
  expectMatch("search", queues.length > 0);
  if (!queues.length) began = null;
  showChoice();
  send({ type: "seek", queues });
}

/** @param {string} pastime the value of the button that closed the dialog */
function warmUp(pastime) {
  // A table of more than two cannot wait for each of its players to be asked.
  const queues = queuesOf(boxes.filter((box) => box.checked && !("table" in box.dataset)));
  end();
  send({ type: "seek", queues, background: true });
  if (pastime === "computer") return find('[data-opens="levels"]').click();
  destination = find(`[value="${pastime}"]`, dialog).dataset.address ?? null;
  setTimeout(leave, CATCH_UP_MS);
}

function leave() {
  if (destination) location.assign(destination);
  destination = null;
}

function tick() {
  const seconds = began === null ? 0 : Math.floor((Date.now() - began) / 1000);
  setText(find("#waited"), minutesAndSeconds(seconds));
  const due = seconds >= LONG_WAIT_SECONDS;
  if (due && alone.hidden)
    announce(
      findAll("#meanwhile p")
        .map((line) => line.textContent)
        .join(" "),
    );
  alone.hidden = !due;
}

function end() {
  expectMatch("search", false);
  began = null;
  if (dialog.open) dialog.close("ended");
}

/** @param {Queue[]} queues If none is on offer, the ticks stay as they are. */
function open(queues) {
  const terms = queues.map(({ game, clock }) => `${game} ${clock}`);
  if (boxes.some((box) => terms.includes(box.value))) {
    for (const box of boxes) box.checked = terms.includes(box.value);
  }
  if (!boxes.some((box) => box.checked)) boxes[0].checked = true;
  for (const game of new Set(variantBoxes.map(({ dataset }) => dataset.variantOf))) {
    const own = variantBoxes.filter(({ dataset }) => dataset.variantOf === game);
    const wanted = own.filter(({ value }) => queues.some((queue) => queue.game === game && queue.variant === value));
    for (const box of own) box.checked = wanted.length ? wanted.includes(box) : box.defaultChecked;
  }
  showChoice();
  for (const box of boxes) if (box.checked) box.closest("details")?.setAttribute("open", "");
  dialog.returnValue = "";
  dialog.showModal();
}

/** "New opponent" comes here with the terms just played. Back and Reload must not search again. */
function seekIfAsked() {
  const address = new URL(location.href);
  const clock = address.searchParams.get("seek");
  if (clock === null) return;
  const variant = address.searchParams.get("variant") ?? undefined;
  address.searchParams.delete("seek");
  address.searchParams.delete("variant");
  history.replaceState(null, "", address);
  open([{ game: dialog.dataset.game ?? "", clock, variant }]);
  seek();
}

find("#quick-match").addEventListener("click", () => {
  const stored = (remembered(storageKey)?.split(",") ?? []).map((queue) => queue.split(" "));
  open(stored.map(([game, clock, variant]) => ({ game, clock, variant })));
  seek();
});
dialog.addEventListener("change", () => {
  const ticked = chosen().map((queue) => Object.values(queue).join(" "));
  if (ticked.length) remembered(storageKey, ticked.join());
  seek();
});
dialog.addEventListener("close", () => {
  if (["computer", "puzzles"].includes(dialog.returnValue)) warmUp(dialog.returnValue);
  else if (dialog.returnValue !== "ended") seek();
});

on("desk", (frame) => {
  /** @type {(Queue & {since: number, background: boolean})[]} */
  const searches = frame.searches;
  if (frame.matched) destination = null;
  if (searches.some((search) => search.background)) {
    end();
    return leave();
  }
  if (!searches.length) {
    if (frame.matched || (began !== null && hasChoice())) end();
    began = null;
    return;
  }
  // The search belongs to the user, so another tab may have begun it.
  if (!dialog.open && began === null) {
    open(searches);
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
