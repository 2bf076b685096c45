// Speech for screen readers. Each sentence is a new node in a live log, so none replaces another.
import { el, find } from "./dom.js";

const KEPT = 30;

// Behind a modal dialog the log would be inert, and so silent.
new MutationObserver(() => {
  (document.querySelector("dialog[open]") ?? document.body).append(find("#announcements"));
}).observe(document.body, { subtree: true, attributeFilter: ["open"] });

/** @param {string | null | undefined} text */
export function announce(text) {
  if (!text) return;
  const log = find("#announcements");
  log.append(el("p", {}, text));
  if (log.children.length > KEPT) log.firstElementChild?.remove();
}
