// A study's links and forms wait until its changes are saved.
import { findAll } from "../../js/dom.js";

/** @param {import("./chapter.js").Chapter} chapter */
export function saveBeforeLeaving(chapter) {
  /** @param {Event} event @param {() => void} again */
  const hold = (event, again) => {
    if (!chapter.unsaved.length || !chapter.working || chapter.failing) return;
    event.preventDefault();
    chapter.working.then(again);
  };
  document.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[href]");
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented;
    if (link instanceof HTMLElement && !opensElsewhere) hold(event, () => link.click());
  });
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    for (const field of findAll("[name=query]", form)) field.setAttribute("value", location.search.slice(1));
    if (form.method === "post") hold(event, () => form.requestSubmit(event.submitter));
  };
  // Ahead of the site's guard against a form that is sent twice.
  document.addEventListener("submit", submit, { capture: true });
  window.addEventListener("beforeunload", (event) => {
    if (chapter.unsaved.length) event.preventDefault();
  });
  for (const closer of findAll("[data-closes]"))
    closer.addEventListener("click", () => closer.closest("dialog")?.close());
}
