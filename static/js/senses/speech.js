// The browser's own voice, for those who have no screen reader. It reads the news, and whatever has the focus.
import { find, findAll } from "../dom.js";
import { t } from "../i18n.js";
import { preference } from "../preferences.js";
import { describe, textOf } from "./naming.js";

/** @type {Record<string, number>} */
const RATES = { slow: 0.75, normal: 1, fast: 1.5, fastest: 2.2 };
/** Some voices never report the end of a sentence. */
const LONGEST_MS_PER_LETTER = 200;

/** @type {{text: string, isNews: boolean}[]} */
let waiting = [];
/** Held because Chrome sends no events for an utterance that has been collected. */
let current = /** @type {{utterance: SpeechSynthesisUtterance, isNews: boolean} | null} */ (null);
let watchdog = 0;

/** A voice on the device comes first, since any other is sent the text. @param {string} language */
function voiceFor(language) {
  const voices = speechSynthesis.getVoices().filter((voice) => voice.lang.toLowerCase().startsWith(language));
  const local = voices.filter((voice) => voice.localService);
  return local.find((voice) => voice.default) ?? local[0] ?? null;
}

function next() {
  clearTimeout(watchdog);
  current = null;
  const line = waiting.shift();
  if (!line) return;
  const utterance = new SpeechSynthesisUtterance(line.text);
  utterance.lang = document.documentElement.lang;
  utterance.voice = voiceFor(utterance.lang);
  utterance.rate = RATES[preference("pace")];
  utterance.onend = utterance.onerror = () => current?.utterance === utterance && next();
  current = { utterance, isNews: line.isNews };
  watchdog = window.setTimeout(skip, 3000 + line.text.length * LONGEST_MS_PER_LETTER);
  speechSynthesis.speak(utterance);
}

function skip() {
  current = null;
  speechSynthesis.cancel();
  next();
}

function hush() {
  waiting = [];
  if (current) skip();
}

/** News is never cut short. Anything else gives way to the next thing of its kind. @param {string} text @param {boolean} isNews */
export function speak(text, isNews) {
  if (!text || !window.speechSynthesis || preference("speech") !== "on") return;
  waiting = [...waiting.filter((line) => isNews || line.isNews), { text, isNews }];
  if (!current) next();
  else if (!isNews && !current.isNews) skip();
}

document.addEventListener("focusin", ({ target, relatedTarget }) => {
  speak(describe(/** @type {Element} */ (target), /** @type {Element | null} */ (relatedTarget)), false);
});
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type !== "text") speak(describe(target, target), false);
});
document.addEventListener("input", (event) => {
  const { target, data } = /** @type {InputEvent} */ (event);
  if (data && target instanceof HTMLInputElement && target.type !== "password") speak(data, false);
});
document.addEventListener("keydown", (event) => event.key === "Control" && hush());
document.addEventListener("preference", () => preference("speech") === "off" && hush());
// Running text takes no focus, so this is the way to hear a page such as the rules.
find("a.skip").addEventListener("click", () => speak(findAll("main.page").map(textOf).join(), false));
window.addEventListener("pagehide", hush);

/** Says where one is, and any message that the page came with. @param {boolean} switchedOn */
export function greet(switchedOn) {
  speak(switchedOn ? t("Speech is on. Control stops a sentence.") : document.title, true);
  for (const message of document.querySelectorAll(".messages p, [role=alert]:not([hidden]), #about-keys")) {
    speak(message.textContent ?? "", true);
  }
}
