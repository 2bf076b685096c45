import { announce } from "./announcer.js";
import { t } from "./i18n.js";

/** @param {HTMLInputElement} field @param {HTMLElement} pressed the button, which reports the outcome */
export async function copyLink(field, pressed) {
  field.select();
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP has no clipboard API.
    copied = document.execCommand("copy");
  }
  const outcome = copied ? t("Link copied") : t("Copy the selected link");
  pressed.dataset.label ??= pressed.textContent ?? "";
  pressed.textContent = outcome;
  announce(outcome);
  setTimeout(() => {
    pressed.textContent = pressed.dataset.label ?? "";
  }, 2000);
}

/** Opens a phone's share sheet, or else copies. @param {HTMLInputElement} field @param {HTMLElement} pressed */
export function shareLink(field, pressed) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copyLink(field, pressed);
  return navigator.share({ url: field.value }).catch(async (error) => {
    if (error.name !== "AbortError") await copyLink(field, pressed);
  });
}
