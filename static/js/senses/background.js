// Music and ambience, made up as they play.
import { picture, volumeOf } from "../sound.js";

/** Semitones of a pentatonic scale, in which no two notes clash. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const BASS = [0, -3, -8, -5];
const KEYNOTE_HERTZ = 261.63;
const BEAT_SECONDS = 0.55;
const BEATS_PER_BAR = 8;
const NOISE_SECONDS = 6;
/** Each stays well below the effects, even at full volume. */
const LOUDEST = { music: 0.1, ambience: 0.35 };

/** @param {AudioContext} context @param {AudioNode} output @param {number} semitones @param {number} seconds @param {number} pan */
function pluck(context, output, semitones, seconds, pan) {
  const hertz = KEYNOTE_HERTZ * 2 ** (semitones / 12);
  const start = context.currentTime + 0.05;
  const string = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(0.6, start + 0.02);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  string.connect(envelope).connect(new StereoPannerNode(context, { pan })).connect(output);
  string.start(start);
  string.stop(start + seconds);
  picture({ hertz, seconds, pan, volume: 0.02, delay: 0 });
}

/** A tune that wanders over a slow bass. @param {AudioContext} context @param {AudioNode} output */
function music(context, output) {
  let [beat, degree] = [0, 4];
  const timer = setInterval(() => {
    const bar = Math.floor(beat / BEATS_PER_BAR);
    if (beat++ % BEATS_PER_BAR === 0) pluck(context, output, BASS[bar % BASS.length] - 12, BEAT_SECONDS * 7, 0);
    if (Math.random() < 0.4) return;
    degree = Math.max(0, Math.min(degree + Math.floor(Math.random() * 5) - 2, SCALE.length - 1));
    pluck(context, output, SCALE[degree], BEAT_SECONDS * 3, degree / SCALE.length - 0.5);
  }, BEAT_SECONDS * 1000);
  return () => clearInterval(timer);
}

/** Wind in leaves: noise under a filter that slowly opens and closes. @param {AudioContext} context @param {AudioNode} output */
function ambience(context, output) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: NOISE_SECONDS * sampleRate, sampleRate, numberOfChannels: 2 });
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    for (let n = 0; n < samples.length; n++) samples[n] = Math.random() - 0.5;
  }
  const noise = new AudioBufferSourceNode(context, { buffer, loop: true });
  const filter = new BiquadFilterNode(context, { type: "lowpass", frequency: 520 });
  const gusts = new OscillatorNode(context, { frequency: 0.09 });
  gusts.connect(new GainNode(context, { gain: 280 })).connect(filter.frequency);
  noise.connect(filter).connect(output);
  for (const source of [noise, gusts]) source.start();
  return () => {
    for (const source of [noise, gusts]) source.stop();
  };
}

/** @type {Map<string, {output: GainNode, stop: () => void}>} */
const playing = new Map();

/** Starts, stops and sets each to follow the preferences. Only the tab in front plays. @param {AudioContext} context */
export function adjust(context) {
  for (const [name, start] of /** @type {const} */ ([
    ["music", music],
    ["ambience", ambience],
  ])) {
    const gain = document.hidden ? 0 : volumeOf(name) * LOUDEST[name];
    if (gain && !playing.has(name)) {
      const output = new GainNode(context, { gain: 0 });
      output.connect(context.destination);
      playing.set(name, { output, stop: start(context, output) });
    }
    const track = playing.get(name);
    track?.output.gain.setTargetAtTime(gain, context.currentTime, 0.1);
    if (gain || !track) continue;
    track.stop();
    playing.delete(name);
  }
}
