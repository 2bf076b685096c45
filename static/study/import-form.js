// Refuses what is too large before it is uploaded, so that the form keeps its contents.
import { findAll } from "../js/dom.js";

for (const field of /** @type {HTMLInputElement[]} */ (findAll("[data-most]"))) {
  field.addEventListener("input", () => {
    // A form sends each line end as two bytes.
    const sent = field.files?.[0] ?? new Blob([field.value.replaceAll("\n", "\r\n")]);
    field.setCustomValidity(sent.size > Number(field.dataset.most) ? (field.dataset.excess ?? "") : "");
  });
}
