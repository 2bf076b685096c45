// The form that imports games.
import { el, find, findAll, setText } from "../js/dom.js";
import { t } from "../js/i18n.js";

// What is too large is refused before it is uploaded, so that the form keeps its contents.
for (const field of /** @type {HTMLInputElement[]} */ (findAll("[data-most]"))) {
  field.addEventListener("input", () => {
    // A form sends each line end as two bytes.
    const sent = field.files?.[0] ?? new Blob([field.value.replaceAll("\n", "\r\n")]);
    field.setCustomValidity(sent.size > Number(field.dataset.most) ? (field.dataset.excess ?? "") : "");
  });
}

// The browser's own button speaks the browser's language, not the page's.
const file = /** @type {HTMLInputElement} */ (find('[type="file"]'));
const name = el("small");
const chooser = el(
  "div",
  { class: "chooser", "aria-hidden": true },
  el("span", { class: "btn" }, t("Choose a file")),
  name,
);
const showName = () => setText(name, file.files?.[0]?.name ?? t("None chosen"));
chooser.addEventListener("click", () => file.click());
file.addEventListener("change", showName);
window.addEventListener("pageshow", showName);
file.classList.add("unseen");
file.after(chooser);
showName();
