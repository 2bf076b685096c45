// Two on this device. The page shows the form, or the series that this browser keeps.
import "../offline/cookie-preferences.js";
import { find } from "../js/dom.js";
import "../js/service-worker.js";
import "../js/switches.js";
import { KEY, load } from "./saving.js";
import { Series } from "./series.js";
import { Setup } from "./setup.js";
import { Table } from "./table.js";

/** @import { Settings } from "./series.js" */

/** @type {Table | null} */
let table = null;
const setup = new Setup(leaveSetup);

/** @param {boolean} isShown */
function showSetup(isShown) {
  if (isShown) setup.fill(table?.series ?? null);
  find("#setup").hidden = !isShown;
  find("#table").hidden = isShown;
  document.documentElement.classList.toggle("setting-up", isShown);
  window.scrollTo(0, 0);
}

/** @param {Series} series */
function showSeries(series) {
  showSetup(false);
  table ??= new Table(series);
  table.show(series);
  return table;
}

/** @param {Settings | null} settings */
function leaveSetup(settings) {
  const series = settings ? (table?.series.changedTo(settings) ?? Series.begin(settings)) : table?.series;
  if (!series) return;
  showSeries(series).changed();
  find('#stage [tabindex="0"]').focus({ preventScroll: true });
}

function restore() {
  const series = load((field, value) => setup.offers(field, value));
  if (series) showSeries(series);
  else if (!table) showSetup(true);
}

find("#change").addEventListener("click", () => {
  showSetup(true);
  find('#setup [name="rule"]:checked').focus({ preventScroll: true });
});
// Another tab shows the same game, and neither may write an older one over it.
window.addEventListener("storage", ({ key }) => key === KEY && restore());
window.addEventListener("pageshow", ({ persisted }) => persisted && restore());
restore();
