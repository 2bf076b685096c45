// The notices at the top of every page: how one is drawn, and where they stand.
import { announce } from "../announcer.js";
import { el, find } from "../dom.js";
import { chime } from "../sound.js";

export const toasts = find("#toasts");
const place = document.createComment("");
/** @type {Set<string>} */
const told = new Set();

toasts.before(place);
// Behind a modal dialog nothing can be pressed, so the notices go into it.
new MutationObserver(() => {
  const dialog = document.querySelector("dialog[open]");
  if (!dialog && place.nextSibling !== toasts) place.after(toasts);
  else if (dialog && toasts.parentNode !== dialog) dialog.prepend(toasts);
}).observe(document.body, { subtree: true, attributeFilter: ["open"] });

/** @param {string} key @param {string} text */
export function tellOnce(key, text) {
  if (told.has(key)) return;
  told.add(key);
  announce(text);
  chime("notice");
}

/** @param {string} title @param {string} detail @param {...HTMLElement} buttons */
export function toast(title, detail, ...buttons) {
  const words = el("p", {}, el("b", {}, title), " ", el("small", {}, detail));
  return el("div", { class: "toast" }, words, buttons.length > 0 && el("div", { class: "buttons" }, ...buttons));
}
