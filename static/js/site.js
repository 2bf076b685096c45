// What every page has: preference switches, dialogs, copy buttons and careful forms.
import { csrfToken } from "./network/csrf.js";
import "./lobby/notices.js";
import { find, findAll } from "./dom.js";
import "./menus.js";
import "./service-worker.js";
import { copyLink } from "./sharing.js";
import "./switches.js";
import "./time-zone.js";

const REPEAT_MS = 1500;

// With many games, the chosen one may lie beyond a phone's edge.
for (const chosen of findAll(":is(.picker, .tabs) [aria-current]")) {
  const row = /** @type {HTMLElement} */ (chosen.parentElement);
  // The button for all games sticks to that edge, and covers what is under it.
  const covered = row.querySelector(".all")?.getBoundingClientRect().width ?? 0;
  row.scrollLeft = chosen.getBoundingClientRect().right - row.getBoundingClientRect().right + covered + 24;
}

for (const opener of findAll("[data-opens]")) {
  const dialog = /** @type {HTMLDialogElement} */ (find(`#${opener.dataset.opens}`));
  opener.addEventListener("click", (event) => {
    // Without <dialog>, the link's own page offers the same choice.
    if (!dialog.showModal) return;
    event.preventDefault();
    dialog.showModal();
  });
}

for (const copier of findAll("[data-copies]")) {
  const field = /** @type {HTMLInputElement} */ (find(`#${copier.dataset.copies}`));
  copier.addEventListener("click", () => copyLink(field, copier));
}

let submittedAt = -Infinity;
window.addEventListener("pageshow", () => {
  submittedAt = -Infinity;
});
document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method !== "post" || event.defaultPrevented) return;
  // A double tap would open two rooms, or make two guests.
  if (event.timeStamp - submittedAt < REPEAT_MS) event.preventDefault();
  else submittedAt = event.timeStamp;
  const token = csrfToken();
  const field = form.elements.namedItem("csrfmiddlewaretoken");
  if (token && field instanceof HTMLInputElement) field.value = token;
});
