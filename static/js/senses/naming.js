// A control in words, as a screen reader would put it.
import { t } from "../i18n.js";

const GROUPS = "dialog, fieldset, [role=grid], [role=group], .note";

/** @param {Node} node @returns {string} */
export function textOf(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches("[aria-hidden=true], [hidden]")) return "";
  return node.getAttribute("aria-label") ?? [...node.childNodes].map(textOf).join(" ");
}

/** @param {Element} element */
function givenName(element) {
  const source = document.getElementById(element.getAttribute("aria-labelledby") ?? "");
  return source ? textOf(source) : element.getAttribute("aria-label");
}

/** @param {Element} group */
function groupName(group) {
  const heading = group.querySelector("legend, p");
  return givenName(group) ?? (heading ? textOf(heading) : "");
}

/** @param {HTMLInputElement} field */
function fieldState(field) {
  if (field.type === "radio" || field.type === "checkbox") return field.checked ? t("checked") : t("not checked");
  if (field.type === "range") return field.getAttribute("aria-valuetext") ?? field.value;
  return `${t("text box")} ${field.type === "password" ? "" : field.value}`;
}

/** @param {Element} element */
function kindOf(element) {
  if (element instanceof HTMLInputElement) return fieldState(element);
  if (element.matches("[data-point]")) return "";
  if (element.matches("[aria-disabled=true]")) return t("unavailable");
  if (element.matches("[aria-pressed]")) return element.matches("[aria-pressed=true]") ? t("on") : t("off");
  if (element.matches("button, [role=button]")) return t("button");
  return element.matches("a") ? t("link") : "";
}

/** @param {Element} element @param {Element | null} from where the focus was, so that a group is named only on entering it */
export function describe(element, from) {
  const group = element.parentElement?.closest(GROUPS);
  const label = /** @type {HTMLInputElement} */ (element).labels?.[0];
  // A region that takes the focus does so in order to be read.
  const isRegion = element.matches("[role=group], [role=log]");
  const name = givenName(element) ?? textOf(label ?? element);
  const content = isRegion && [...element.childNodes].map(textOf).join(" ");
  return [group && !group.contains(from) && groupName(group), name, content, kindOf(element)]
    .map((part) => (part || "").replace(/\s+/g, " ").replace(/^ |[ .]+$/g, ""))
    .filter(Boolean)
    .join(", ");
}
