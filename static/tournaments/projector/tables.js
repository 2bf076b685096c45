// The standings and a round's results, one page at a time.
import { el, redraw } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { figure } from "../words.js";

/** @import { Pairing, Row } from "../types.js" */

const PAGE_ROWS = 10;

/** The last page is filled from the one before it. @template T @param {T[]} items @param {number} turn @param {string} title */
function pageOf(items, turn, title) {
  if (items.length <= PAGE_ROWS + 1) return { page: items, heading: title };
  const pages = Math.ceil(items.length / PAGE_ROWS);
  // In a long list, the top comes back after every third page.
  const number = pages <= 4 ? turn % pages : turn % 4 && 1 + ((turn - Math.ceil(turn / 4)) % (pages - 1));
  const first = Math.min(number * PAGE_ROWS, items.length - PAGE_ROWS);
  const range = t("{first}–{last} of {count}", { first: first + 1, last: first + PAGE_ROWS, count: items.length });
  return { page: items.slice(first, first + PAGE_ROWS), heading: `${title} · ${range}` };
}

/** @param {string} name */
const nameCell = (name) => el("td", {}, el("span", { class: "name" }, name));

/** @param {(HTMLElement | false)[]} headings @param {HTMLElement[]} rows */
const table = (headings, rows) =>
  el(
    "table",
    { class: rows.length > PAGE_ROWS && "tight" },
    el("thead", {}, el("tr", {}, ...headings)),
    el("tbody", {}, ...rows),
  );

/**
 * @param {HTMLElement} panel @param {Row[]} rows @param {number} turn how often pages have turned
 * @param {string} title @param {boolean} scored whether anyone has points yet
 */
export function showStandings(panel, rows, turn, title, scored) {
  const { page, heading } = pageOf(rows, turn, title);
  /** @param {Row} row */
  const line = ({ rank, name, points, status }) =>
    el(
      "tr",
      { class: status === "active" ? scored && rank === 1 && "lead" : "gone" },
      scored && el("td", { class: "rank" }, String(rank ?? "–")),
      nameCell(name),
      scored && el("td", { class: "points" }, figure(points)),
    );
  redraw(panel, [page, heading, scored], () => {
    const headings = [
      el("th", { colspan: scored && 2 }, heading),
      scored && el("th", { class: "points" }, t("Points")),
    ];
    return [table(headings, page.map(line))];
  });
}

/** @param {HTMLElement} panel @param {Pairing[]} pairings @param {number} turn */
export function showResults(panel, pairings, turn) {
  const { page, heading } = pageOf(pairings, turn, t("Results"));
  /** @param {Pairing} pairing */
  const line = ({ names, points }) =>
    el(
      "tr",
      {},
      nameCell(names[0]),
      el("td", { class: "points" }, points?.map(figure).join(" – ")),
      names[1] ? nameCell(names[1]) : el("td", {}, el("small", {}, t("Bye"))),
    );
  redraw(panel, [page, heading], () => [table([el("th", { colspan: 3 }, heading)], page.map(line))]);
}
