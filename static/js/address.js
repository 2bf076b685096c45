// Keeping the page's address at what the page shows.
import { find } from "./dom.js";

const RETRY_MS = 1000;
let retry = 0;

/** The language button comes back to it too. @param {string} query */
export function showInAddress(query) {
  const address = `${location.pathname}?${query}`;
  find(".language [name=next]").setAttribute("value", address);
  clearTimeout(retry);
  try {
    if (address !== location.pathname + location.search) history.replaceState(null, "", address);
  } catch {
    // Safari refuses more than 100 changes in a few seconds, which a held key makes.
    retry = window.setTimeout(showInAddress, RETRY_MS, query);
  }
}
