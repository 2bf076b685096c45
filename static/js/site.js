// What every page has: preference switches, dialogs, copy buttons and careful forms.
import { speech } from "./announcer.js";
import { csrfToken } from "./network/csrf.js";
import "./lobby/notices.js";
import { find, findAll } from "./dom.js";
import "./menus.js";
import { preference, setPreference } from "./preferences.js";
import { copyLink } from "./sharing.js";
import { knock } from "./sound.js";
import "./time-zone.js";

const REPEAT_MS = 1500;

function isDark() {
  const theme = preference("theme");
  return theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
}

/** For each switch: whether it is pressed, and its values when pressed and when not. @type {Record<string, [() => boolean, string, string]>} */
const SWITCHES = {
  sound: [() => preference("sound") === "on", "on", "off"],
  theme: [isDark, "dark", "light"],
  speech: [() => preference("speech") === "on", "on", "off"],
  skin: [() => preference("skin") === "wood", "wood", "paper"],
  renju: [() => preference("renju") === "wood", "wood", "paper"],
};

for (const toggle of findAll("[data-switch]")) {
  const name = toggle.dataset.switch ?? "";
  const [isPressed, pressed, released] = SWITCHES[name];
  const show = () => toggle.setAttribute("aria-pressed", String(isPressed()));
  toggle.addEventListener("click", () => setPreference(name, isPressed() ? released : pressed));
  document.addEventListener("preference", show);
  show();
}

/** The bar of a phone's browser, or of the installed site, takes the page's colour. */
function tintBrowser() {
  find('meta[name="theme-color"]').setAttribute("content", getComputedStyle(document.body).backgroundColor);
}
tintBrowser();
document.addEventListener("preference", tintBrowser);

for (const radio of findAll("input[data-preference]")) {
  const input = /** @type {HTMLInputElement} */ (radio);
  input.addEventListener("change", () => setPreference(input.name, input.value));
  document.addEventListener("preference", () => {
    input.checked = preference(input.name) === input.value;
  });
}

/** @param {string | null} changed the preference that has just been set, or null when the page opens */
function wakeSenses(changed) {
  if (preference("speech") === "on" && (changed === null || changed === "speech")) {
    speech().then(({ greet }) => greet(changed !== null));
  }
  if (preference("visualiser") === "on") import("./senses/visualiser.js");
  // A sample, so that the choice can be judged.
  if (changed === "effects" || changed === "visualiser") knock(0, 0);
}
wakeSenses(null);
document.addEventListener("preference", (event) => wakeSenses(/** @type {CustomEvent} */ (event).detail.name));

// With many games, the chosen one may lie beyond a phone's edge.
for (const chosen of findAll(":is(.picker, .tabs) [aria-current]")) {
  const row = /** @type {HTMLElement} */ (chosen.parentElement);
  row.scrollLeft = chosen.getBoundingClientRect().right - row.getBoundingClientRect().right + 24;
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
