// The solver's rating, its latest change, and the line of its history.
import { announce } from "../js/announcer.js";
import { el, embedded, find, findAll, svg } from "../js/dom.js";
import { t } from "../js/i18n.js";

const [WIDTH, HEIGHT, INSET] = [210, 64, 5];

/** @type {number[]} */
const history = embedded("history");
let counted = false;

/** @param {number} change */
function drawLine(change) {
  const [low, high] = [Math.min(...history), Math.max(...history)];
  const points = history.map((rating, index) => [
    INSET + ((WIDTH - 2 * INSET) * index) / (history.length - 1),
    INSET + ((HEIGHT - 2 * INSET) * (high - rating)) / Math.max(1, high - low),
  ]);
  const [cx, cy] = points[points.length - 1];
  find("#spark").replaceChildren(
    svg(
      "svg",
      { class: "pen", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true },
      svg("path", { d: `M${points.join("L")}` }),
      svg("circle", { class: change < 0 ? "down" : "", cx, cy, r: 3 }),
    ),
  );
}

/** @param {number} change */
function draw(change) {
  if (!history.length) return;
  for (const figure of findAll("[data-rating]")) {
    figure.replaceChildren(`${history[history.length - 1]} `);
    const signed = `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
    if (change) figure.append(el("span", { class: change < 0 ? "down" : "up" }, signed));
  }
  for (const part of findAll("[data-when-rated]")) part.hidden = part.dataset.whenRated === "no";
  drawLine(change);
}

/** @param {import("./requests.js").FirstTry | null} firstTry */
export function showFirstTry(firstTry) {
  if (!firstTry || counted) return;
  counted = true;
  const { rating, change } = firstTry;
  if (!history.length) history.push(rating - change);
  history.push(rating);
  draw(change);
  announce(t("Your puzzle rating is now {rating}.", { rating }), "game");
}

draw(0);
