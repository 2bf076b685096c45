// Every sound is synthesised, so there is nothing to download.
import { preference } from "./preferences.js";

/** @type {AudioContext | undefined} */
let context;

/** @type {Promise<typeof import("./senses/background.js")> | undefined} */
let background;

/** From 0 to 1. Squared, since the ear hears ratios. @param {"effects" | "music" | "ambience"} kind */
export const volumeOf = (kind) => (preference("sound") === "off" ? 0 : (Number(preference(kind)) / 100) ** 2);

function adjustBackground() {
  const audio = context;
  if (!audio) return;
  if (volumeOf("music") || volumeOf("ambience")) background ??= import("./senses/background.js");
  background?.then(({ adjust }) => adjust(audio));
}

function wake() {
  if (preference("sound") !== "off" && window.AudioContext) {
    context ??= new AudioContext();
    context.resume().catch(() => {});
  }
  adjustBackground();
}

// Browsers allow audio only after the person has touched the page.
for (const gesture of ["pointerup", "keydown", "preference"]) document.addEventListener(gesture, wake, true);
document.addEventListener("visibilitychange", adjustBackground);

/** Shows a sound, whether or not it can be heard. @param {import("./senses/visualiser.js").Tone | string} sound */
export function picture(sound) {
  if (preference("visualiser") === "on") import("./senses/visualiser.js").then(({ show }) => show(sound));
}

/**
 * @param {object} tone
 * @param {number} tone.hertz
 * @param {number} tone.seconds
 * @param {number} [tone.glide] the last frequency as a share of the first
 * @param {number} [tone.delay]
 * @param {number} [tone.volume]
 * @param {number} [tone.pan] from -1, left, to 1
 * @param {OscillatorType} [tone.wave]
 */
export function tone({ hertz, seconds, glide = 1, delay = 0, volume = 0.16, pan = 0, wave = "sine" }) {
  picture({ hertz, seconds, delay, volume, pan });
  if (context?.state !== "running" || !volumeOf("effects")) return;
  const start = context.currentTime + delay;
  const source = new OscillatorNode(context, { type: wave });
  const envelope = new GainNode(context, { gain: 0 });
  source.frequency.setValueAtTime(hertz, start);
  source.frequency.exponentialRampToValueAtTime(hertz * glide, start + seconds);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume * volumeOf("effects"), start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  source.connect(envelope).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** A stone set down. Both arguments run from -1 to 1. @param {number} pan @param {number} height */
export function knock(pan, height) {
  const hertz = 420 * 2 ** (height / 2);
  tone({ hertz, seconds: 0.11, glide: 0.6, volume: 0.4, pan: pan * 0.7 });
  tone({ hertz: hertz * 4.3, seconds: 0.03, volume: 0.1, pan: pan * 0.7, wave: "triangle" });
}

/** The keyboard's cursor has come to a point. @param {number} pan @param {number} height @param {boolean} marked */
export function tick(pan, height, marked) {
  const [volume, wave] = marked ? [0.1, /** @type {const} */ ("triangle")] : [0.04, undefined];
  tone({ hertz: 840 * 2 ** (height / 2), seconds: marked ? 0.08 : 0.03, volume, pan: pan * 0.7, wave });
}

/** Semitones above the A of 440 Hz. */
const TUNES = {
  start: [3, 10],
  win: [3, 7, 10, 15],
  loss: [3, -2, -6],
  end: [5, 5],
  notice: [12],
  hurry: [15, 15],
};

/** @param {keyof typeof TUNES} name */
export function chime(name) {
  picture(name);
  TUNES[name].forEach((step, index) => {
    tone({ hertz: 440 * 2 ** (step / 12), seconds: 0.35, delay: 0.1 + index * 0.12, wave: "triangle" });
  });
}
