// Asking the site for something, and asking the reader first. The socket then brings the new state.
import { announce } from "../../js/announcer.js";
import { embedded, find, findAll, setText } from "../../js/dom.js";
import { toast } from "../../js/lobby/toasts.js";
import { call, reasonOf } from "../../js/network/api.js";

/** A large round takes a while to pair. */
const PATIENCE_MS = 60_000;
const ERROR_MS = 8000;

export const API = `/api/v1/tournaments/${embedded("state").id}/`;
/** @type {Set<string>} */
const underWay = new Set();

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (find(`#${id}`));

/** In the open dialog, or else as a notice. @param {string} text @param {boolean} [failed] */
export function report(text, failed = false) {
  const [line] = findAll("dialog[open] .outcome");
  if (line) {
    line.classList.toggle("error", failed);
    return setText(line, text);
  }
  const notice = toast(text, "");
  find("#refusal").replaceChildren(notice);
  announce(text);
  setTimeout(() => notice.remove(), ERROR_MS);
}

/** @param {string} id */
export function openDialog(id) {
  setText(find(".outcome", dialog(id)), "");
  dialog(id).showModal();
}

/** Whether it was done. @param {string} deed a route under the tournament's @param {object} [body] */
export async function request(deed, body = {}, method = "POST") {
  const key = JSON.stringify([deed, body]);
  if (underWay.has(key)) return false;
  underWay.add(key);
  try {
    // Round 0 has no pairings, which keeps the reply small.
    await call(`${API}${deed}?round=0`, { method, body, patienceMs: PATIENCE_MS });
    return true;
  } catch (error) {
    report(reasonOf(error), true);
    return false;
  } finally {
    underWay.delete(key);
  }
}

/** @param {string} title @param {string} cost @param {string} yes @returns {Promise<boolean>} */
export function confirmed(title, cost, yes) {
  const question = dialog("question");
  setText(find("#question-title"), title);
  setText(find("#question-cost"), cost);
  setText(find(".primary", question), yes);
  question.returnValue = "";
  question.showModal();
  return new Promise((resolve) => {
    question.addEventListener("close", () => resolve(question.returnValue === "yes"), { once: true });
  });
}
