// The dialog in which a person waits for an opponent.
import { announce } from "../announcer.js";
import { find, findAll, setText } from "../dom.js";
import { on, send } from "./connection.js";
import { expectMatch } from "./notices.js";

const OFFER_COMPUTER_SECONDS = 20;

const dialog = /** @type {HTMLDialogElement} */ (find("#search"));
const boxes = /** @type {HTMLInputElement[]} */ (findAll("input", dialog));
const alone = findAll("#alone")[0];
/** When the search began, or null while there is none. @type {number | null} */
let began = null;

function seek() {
  const queues = boxes
    .filter((box) => box.checked && dialog.open)
    .map((box) => box.value.split(" "))
    .map(([game, clock]) => ({ game, clock }));
  expectMatch(queues.length > 0);
  send({ type: "seek", queues });
}

function tick() {
  const seconds = began === null ? 0 : Math.floor((Date.now() - began) / 1000);
  setText(find("#waited"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  if (!alone) return;
  const due = seconds >= OFFER_COMPUTER_SECONDS;
  if (due && alone.hidden) announce(find("p", alone).textContent);
  alone.hidden = !due;
}

function end() {
  began = null;
  if (dialog.open) dialog.close("ended");
}

find("#quick-match").addEventListener("click", () => {
  dialog.returnValue = "";
  dialog.showModal();
  seek();
});
dialog.addEventListener("change", seek);
dialog.addEventListener("close", () => {
  if (dialog.returnValue !== "ended") seek();
  if (dialog.returnValue === "computer") find('[data-opens="levels"]').click();
});

on("desk", (desk) => {
  /** @type {{game: string, clock: string, since: number}[]} */
  const searches = desk.searches;
  if (!searches.length) {
    if (desk.matched || began !== null) end();
    return;
  }
  // The search belongs to the user, so another tab may have begun it.
  if (!dialog.open && began === null) {
    for (const box of boxes) box.checked = searches.some(({ game, clock }) => box.value === `${game} ${clock}`);
    dialog.returnValue = "";
    dialog.showModal();
    expectMatch(true);
  }
  began = Date.now() - (desk.now - Math.min(...searches.map((search) => search.since)));
  tick();
});
on("error", (frame) => frame.about === "seek" && end());
on("lost", end);
setInterval(tick, 500);
