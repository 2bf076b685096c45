// Sound for the eyes: each tone is a dot, placed by its side and its pitch and sized by its loudness.
import { el } from "../dom.js";
import { t } from "../i18n.js";

/** @typedef {{hertz: number, seconds: number, delay: number, volume: number, pan: number}} Tone */

const [LOWEST_HERTZ, HIGHEST_HERTZ] = [70, 2400];
const SHORTEST_MS = 700;
const CAPTION_MS = 2500;
/** @type {Record<string, string>} */
const CAPTIONS = {
  start: t("Start"),
  win: t("Win"),
  loss: t("Loss"),
  end: t("End"),
  notice: t("Notice"),
  hurry: t("Hurry"),
};

const caption = el("b");
const box = el("div", { class: "visualiser", "aria-hidden": true }, caption);
document.body.append(box);
let timer = 0;

/** @param {Tone} tone */
function dot({ hertz, seconds, volume, pan }) {
  const height = Math.log(hertz / LOWEST_HERTZ) / Math.log(HIGHEST_HERTZ / LOWEST_HERTZ);
  const lasts = Math.max(SHORTEST_MS, seconds * 1000);
  const made = el("i");
  made.style.left = `${50 + 45 * pan}%`;
  made.style.top = `${90 - 80 * Math.max(0, Math.min(height, 1))}%`;
  made.style.width = made.style.height = `${4 + 24 * Math.sqrt(volume)}px`;
  made.style.animationDuration = `${lasts}ms`;
  box.append(made);
  setTimeout(() => made.remove(), lasts);
}

/** @param {Tone | string} sound a tone, or the name of a chime */
export function show(sound) {
  if (typeof sound !== "string") setTimeout(() => dot(sound), sound.delay * 1000);
  else {
    caption.textContent = CAPTIONS[sound];
    clearTimeout(timer);
    timer = window.setTimeout(() => caption.replaceChildren(), CAPTION_MS);
  }
}
