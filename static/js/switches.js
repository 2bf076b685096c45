// The buttons and radios that set a preference, and what a preference starts.
import { speech } from "./announcer.js";
import { find, findAll } from "./dom.js";
import { preference, setPreference } from "./preferences.js";
import { knock } from "./sound.js";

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
