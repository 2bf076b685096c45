// Live pictures of a tournament's top boards. The site draws them, with each game's own preview.
import { el, findAll, setText } from "../../js/dom.js";
import { on, subscribe } from "../../js/lobby/connection.js";
import { siteTime, timeLeft } from "../timers.js";

/** @typedef {{left: number, running: boolean, starts_in?: number}} Clock */
/** @typedef {{pairing: number, html: string, names: string[], clocks: Clock[], at: number}} Picture */

const TICK_MS = 500;

/** By pairing. @type {Map<number, {element: HTMLElement, picture: Picture}>} */
let boards = new Map();

/** @param {{element: HTMLElement, picture: Picture}} board */
function showClocks({ element, picture }) {
  for (const face of findAll(".clock", element)) {
    const { left, running, starts_in = 0 } = picture.clocks[Number(face.dataset.seat)];
    const used = running ? Math.max(0, siteTime() - picture.at - 1000 * starts_in) : 0;
    setText(face, `${running ? "▸ " : ""}${timeLeft(1000 * left - used)}`);
    face.classList.toggle("moving", running);
  }
}

/** @param {Picture} picture */
function draw(picture) {
  const old = boards.get(picture.pairing);
  const element = old?.element ?? el("div", { class: "small-board", "data-live": true });
  if (old?.picture.html !== picture.html) {
    element.innerHTML = picture.html;
    for (const line of findAll(":scope > p", element)) {
      const seat = picture.names.indexOf(line.querySelector("span")?.textContent ?? "");
      if (picture.clocks[seat]) line.append(el("span", { class: "clock", "data-seat": seat, "aria-hidden": true }));
    }
  }
  showClocks({ element, picture });
  return { element, picture };
}

/**
 * @param {"small_boards" | "all_small_boards"} topic @param {string} id the tournament's
 * @param {() => void} onChange called when a board has come or gone
 */
export function followBoards(topic, id, onChange) {
  on(topic, (/** @type {{boards: Picture[]}} */ frame) => {
    const before = [...boards.keys()].join();
    boards = new Map(frame.boards.map((picture) => [picture.pairing, draw(picture)]));
    if (before !== [...boards.keys()].join()) onChange();
  });
  subscribe(topic, { id });
  setInterval(() => boards.forEach(showClocks), TICK_MS);
}

/** The element keeps itself up to date. @param {number} pairing */
export const smallBoard = (pairing) => boards.get(pairing)?.element;
