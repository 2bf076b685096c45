// Speech for screen readers. Each sentence is a new node in a live log, so none replaces another.
import { el, find } from "./dom.js";
import { preference } from "./preferences.js";

/** @typedef {"game" | "chat" | "activity"} Category */

const IN_THE_LOG = 30;
const KEPT = 500;

/** What can be read again, oldest first. @type {{text: string, category: Category}[]} */
export const kept = [];

// Behind a modal dialog the log would be inert, and so silent.
new MutationObserver(() => {
  (document.querySelector("dialog[open]") ?? document.body).append(find("#announcements"));
}).observe(document.body, { subtree: true, attributeFilter: ["open"] });

/** @type {Promise<typeof import("./senses/speech.js")> | undefined} */
let loading;

/** One promise for all, since each new `import()` takes its own time and a key press could overtake it. */
export function speech() {
  loading ??= import("./senses/speech.js");
  return loading;
}

/** @param {string} text @param {boolean} isNews */
function utter(text, isNews) {
  const log = find("#announcements");
  log.append(el("p", {}, text));
  if (log.children.length > IN_THE_LOG) log.firstElementChild?.remove();
  if (preference("speech") === "on") speech().then(({ speak }) => speak(text, isNews));
}

/** Keeps a sentence for rereading without saying it. @param {string} text @param {Category} category */
export function keep(text, category) {
  kept.push({ text, category });
  if (kept.length > KEPT) kept.shift();
}

/** Something that happened. @param {string | null | undefined} text @param {Category} [category] */
export function announce(text, category = "activity") {
  if (!text) return;
  keep(text, category);
  utter(text, true);
}

/** The reply to a key, which is not worth keeping. @param {string | null | undefined} text */
export function answer(text) {
  if (text) utter(text, false);
}
