// A card's QR code has its secret after the #, which only a script can pass on.
import { find } from "../js/dom.js";

function sendScannedCode() {
  const code = location.hash.slice(1);
  // Such as #main, from the link that skips to the content.
  if (!/^[A-Z0-9-]{12,14}$/.test(code)) return;
  history.replaceState(null, "", location.pathname);
  /** @type {HTMLInputElement} */ (find("#code")).value = code;
  /** @type {HTMLFormElement} */ (find("#card")).submit();
}

sendScannedCode();
window.addEventListener("hashchange", sendScannedCode);
