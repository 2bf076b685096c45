// Gives a screen reader the names that Django's admin leaves out.
import { el, findAll } from "./dom.js";

/** @param {Element} field @param {...(Node | null | undefined)} sources whose text names it */
function name(field, ...sources) {
  field.setAttribute("aria-label", sources.map((source) => source?.textContent?.trim() ?? "").join(" "));
}

const labelOf = (/** @type {Element} */ field) => field.closest(".form-row")?.querySelector("label");

function nameFields() {
  for (const field of findAll("#result_list td:not(.action-checkbox) > :is(input, select)")) {
    const cell = /** @type {HTMLTableCellElement} */ (field.parentElement);
    name(field, findAll("#result_list thead th")[cell.cellIndex], cell.parentElement?.querySelector("th"));
  }
  for (const field of findAll("p.datetime > input")) name(field, labelOf(field), field.previousSibling);
  for (const part of findAll(".select2-selection, .select2-selection__rendered")) {
    part.removeAttribute("aria-labelledby");
    name(part, labelOf(part), part.closest(".select2-selection"));
  }
  for (const search of findAll("#changelist-search [type=submit]")) {
    findAll("#searchbar")[0].setAttribute("aria-label", search.getAttribute("value") ?? "");
  }
  for (const icon of findAll("span.help-tooltip")) icon.setAttribute("role", "img");
  for (const corner of findAll("thead th:empty")) corner.replaceWith(el("td", { class: corner.className }));
}

nameFields();
// Django's scripts build some fields later.
new MutationObserver(nameFields).observe(document.body, { childList: true, subtree: true });
