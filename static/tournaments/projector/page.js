// The projector: follows a tournament, and chooses what the screen shows.
import { embedded, find, findAll, setText } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { LiveSocket } from "../../js/network/socket.js";
import { setNow } from "../timers.js";
import { Boards } from "./boards.js";
import { showHeadline } from "./headline.js";
import { medallists, showPodium } from "./podium.js";
import { SkyScene } from "./sky-scene.js";
import { showResults, showStandings } from "./tables.js";

/** @import { Tournament } from "../types.js" */

const PAGE_MS = 8000;
const TICK_MS = 200;

/** @type {Tournament} */
let state = embedded("tournament");
/** How often the pages have turned since this scene began. */
let turn = 0;
let turning = 0;
const boards = new Boards();
const sky = new SkyScene(render);

function sceneNow() {
  if (state.status !== "playing") return state.status === "waiting" ? "gathering" : "podium";
  const isArena = state.rounds === null;
  return isArena || state.pairings.some(({ points }) => !points) ? "games" : "interval";
}

/** @param {string} scene */
function begin(scene) {
  document.body.dataset.scene = scene;
  turn = 0;
  clearInterval(turning);
  turning = window.setInterval(() => {
    turn++;
    render();
  }, PAGE_MS);
}

function render() {
  const scene = sceneNow();
  if (scene !== document.body.dataset.scene) begin(scene);
  const everyone = state.standings.filter(({ status }) => status !== "removed");
  const winners = scene === "podium" ? medallists(state, everyone) : [];
  const listed = everyone.filter((row) => !winners.includes(row));
  const starry = sky.show(scene === "gathering" || scene === "interval", everyone);
  const others = scene === "games" && find("#others").children.length > 0;
  const shown = {
    podium: winners.length > 0,
    standings: listed.length > 0,
    featured: scene === "games",
    results: scene === "interval" && !starry,
    "sky-view": starry,
    side: others || state.takes_entries,
    others,
    invitation: state.takes_entries,
  };
  for (const [id, isShown] of Object.entries(shown)) document.getElementById(id)?.toggleAttribute("hidden", !isShown);
  document.body.classList.toggle("starry", starry);

  const scored = everyone.some(({ points }) => points > 0);
  const title = scored ? t("Standings") : t("Players");
  showStandings(find("#standings"), listed, turn, title, scored);
  if (shown.results) showResults(find("#results"), state.pairings, turn);
  if (shown.podium) showPodium(find("#podium"), winners, state);
  fitNames();
  tick();
}

function fitNames() {
  const names = findAll(".name");
  for (const name of names) name.classList.remove("long");
  const cut = names.filter((name) => name.scrollWidth > name.clientWidth);
  for (const name of cut) name.classList.add("long");
}

function tick() {
  showHeadline(state);
  boards.tick();
}

/** @param {string} text blank once all is well */
function warn(text) {
  setText(find("#trouble"), text);
  find("#trouble").hidden = !text;
}

/** @param {any} frame */
function hear(frame) {
  if (frame.type === "error") warn(frame.message);
  else if (frame.deleted) warn(t("There is no such tournament."));
  else if (frame.type === "tournament_boards") boards.hear(frame);
  else if (frame.type === "whole_tournament") {
    state = frame;
    setNow(state);
  } else return;
  render();
}

const socket = new LiveSocket("/ws/lobby/", {
  opened() {
    warn("");
    for (const topic of ["whole_tournament", "tournament_boards"])
      socket.send({ type: "subscribe", topic, id: state.id });
  },
  frame: hear,
  lost: () => warn(t("Reconnecting…")),
});
window.addEventListener("resize", fitNames);
setNow(state);
setInterval(tick, TICK_MS);
render();
