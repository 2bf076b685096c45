// Speech for screen readers. Each sentence is a new node in a live log, so none replaces another.
import { el, find } from "./dom.js";

const KEPT = 30;

/** @param {string | null | undefined} text */
export function announce(text) {
  if (!text) return;
  const log = find("#announcements");
  log.append(el("p", {}, text));
  if (log.children.length > KEPT) log.firstElementChild?.remove();
}
