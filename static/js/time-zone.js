// Tells the site the reader's time zone, and corrects the dates that were written without it.
import { findAll, setText } from "./dom.js";

const YEAR_SECONDS = 365 * 24 * 3600;

const told = () => document.cookie.match(/(?:^|; )caro_zone=([^;]*)/)?.[1];
const before = told();
const secure = location.protocol === "https:" ? "; secure" : "";
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a new browser.
document.cookie = `caro_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; max-age=${YEAR_SECONDS}; samesite=lax${secure}`;

/** Whether this page was made for another zone than the next one will be. */
export const zoneChanged = told() !== before;

for (const element of findAll("time[data-shows]")) {
  const moment = new Date(element.getAttribute("datetime") ?? "");
  const [day, time] = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().split(/[TZ]/);
  const weekday = moment.toLocaleDateString(document.documentElement.lang, { weekday: "short" });
  /** @type {Record<string, string>} */
  const forms = { day, time, weekday, date: String(moment.getDate()), minute: `${day} ${time.slice(0, 5)}` };
  setText(element, forms[element.dataset.shows ?? ""]);
}
