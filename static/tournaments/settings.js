// The tournament form: shows the fields that apply, and asks the site which system would suit.
import { find, findAll, setText } from "../js/dom.js";
import { call } from "../js/network/api.js";

const TYPING_MS = 250;
const PATIENCE_MS = 10_000;

const form = /** @type {HTMLFormElement} */ (find("#terms"));
/** @param {string} name */
const chosen = (name) => String(new FormData(form).get(name) ?? "");
/** A suggestion sets the system only until the organiser has chosen one. */
let hasChosen = Boolean(form.dataset.chosen);
let timer = 0;
let asked = "";

function showWhatApplies() {
  const system = chosen("system") || form.dataset.system || "";
  for (const part of findAll("[data-systems], [data-game]")) {
    const { systems = system, game = chosen("game") } = part.dataset;
    part.hidden = !systems.split(" ").includes(system) || game !== chosen("game");
    // A hidden field that is not valid would stop the form without a word.
    for (const input of findAll("input", part)) input.toggleAttribute("disabled", part.hidden);
  }
  const picked = findAll('#game-fields :is([name="game"], [name$="-clock"]):checked:enabled');
  for (const summary of findAll("#game-summary")) {
    setText(summary, picked.map((input) => input.parentElement?.textContent?.trim()).join(" · "));
  }
}

/** @param {string} system */
function choose(system) {
  /** @type {HTMLInputElement} */ (find(`[name="system"][value="${system}"]`)).checked = true;
  refresh();
}

async function advise() {
  const query = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));
  for (const name of ["csrfmiddlewaretoken", "name", "starts_at"]) query.delete(name);
  if (!query.get("players") && Number(form.dataset.entered) > 1) query.set("players", form.dataset.entered ?? "");
  query.set("tournament", form.dataset.tournament ?? "");
  const url = `${form.dataset.advice}?${query}`;
  if (url === asked) return;
  asked = url;
  const advice = await call(url, { method: "GET", patienceMs: PATIENCE_MS }).catch(() => ({}));
  if (url !== asked) return;
  if (advice.system && !hasChosen && advice.system !== chosen("system")) return choose(advice.system);
  const line = find("#advice");
  line.dataset.prompt ??= line.textContent ?? "";
  setText(line, advice.system ? `${advice.suggestion} ${advice.length}` : line.dataset.prompt);
  find("#warning").hidden = !advice.warning;
  setText(find("#warning-text"), advice.warning ?? "");
  find("#warning button").hidden = !advice.offers_round_robin;
}

function refresh() {
  showWhatApplies();
  clearTimeout(timer);
  if (chosen("system")) timer = window.setTimeout(advise, TYPING_MS);
}

form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && ["system", "rounds"].includes(target.name)) hasChosen = true;
  refresh();
});
for (const offer of findAll("#warning button")) {
  offer.addEventListener("click", () => {
    choose("round_robin");
    find('[name="system"]:checked').focus();
  });
}
refresh();
