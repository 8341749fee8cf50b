/** Sound and vibration. Every sound is made here, so there is nothing to download. */

import { deviceStore } from "../device/storage.js";

const KEY = "sound";
/** Starting the audio is slow, so the tap is painted first. */
const AFTER_PAINT_MILLISECONDS = 30;

/** @typedef {[start: number, hertz: number, seconds: number, loudness: number]} Note */

/** @type {(pitches: number[], gap: number, seconds: number) => Note[]} */
const tune = (pitches, gap, seconds) => pitches.map((hertz, at) => [at * gap, hertz, seconds, 0.1]);

/**
 * Knocks are bursts of noise about a pitch, and tones ring. `buzz` is for the vibration motor.
 * @type {Record<string, {knocks?: Note[], tones?: Note[], buzz: number[]}>}
 */
const SOUNDS = {
  roll: {
    knocks: [0, 0.05, 0.13, 0.19, 0.24, 0.3, 0.34].map((at) => [at, 2400, 0.05, 1.2 - 2 * at]),
    buzz: [12, 60, 8, 70, 6],
  },
  hold: { knocks: [[0, 1300, 0.05, 1]], buzz: [8] },
  box: { knocks: [[0, 600, 0.08, 1.2]], tones: tune([659, 988], 0.07, 0.25), buzz: [18] },
  zero: { knocks: [[0, 400, 0.1, 1.2]], tones: tune([196], 0, 0.25), buzz: [18] },
  cheer: { tones: tune([784, 988, 1175, 1568], 0.07, 0.4), buzz: [20, 50, 20] },
  win: {
    tones: tune([523, 659, 784, 1047, 784, 1047, 1319], 0.11, 0.7),
    buzz: [40, 70, 40, 70, 120],
  },
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;
let tapped = false;
/** @type {boolean | undefined} The choice, if storage refused it. */
let unsaved;

addEventListener("click", () => (tapped = true), { capture: true, once: true });

export function soundIsOn() {
  return unsaved ?? deviceStore.read(KEY) !== stored(false);
}

/** @param {boolean} on */
export function switchSound(on) {
  unsaved = deviceStore.write(KEY, stored(on)) ? undefined : on;
  sound("hold");
}

/** @param {"roll" | "hold" | "box" | "zero" | "cheer" | "win"} name */
export function sound(name) {
  if (tapped) setTimeout(() => soundIsOn() && play(SOUNDS[name]), AFTER_PAINT_MILLISECONDS);
}

/** @param {boolean} on */
function stored(on) {
  return JSON.stringify({ version: 1, on });
}

/** @param {(typeof SOUNDS)[string]} sound */
function play({ knocks = [], tones = [], buzz }) {
  navigator.vibrate?.(buzz);
  const context = (audio ??= new AudioContext());
  context.resume().catch(() => {}); // without a loudspeaker, the game is silent
  for (const note of knocks) {
    const source = new AudioBufferSourceNode(context, { buffer: (noise ??= noiseFor(context)) });
    const frequency = note[1] * (0.75 + Math.random() / 2);
    const body = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 5 });
    strike(source, source.connect(body), note);
  }
  for (const note of tones) {
    const source = new OscillatorNode(context, { type: "triangle", frequency: note[1] });
    strike(source, source, note);
  }
}

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {Note} note
 */
function strike(source, output, [start, , seconds, loudness]) {
  const { context } = source;
  const from = context.currentTime + start;
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(loudness, from).exponentialRampToValueAtTime(0.001, from + seconds);
  output.connect(fade).connect(context.destination);
  source.start(from);
  source.stop(from + seconds);
}

/** @param {AudioContext} context */
function noiseFor({ sampleRate }) {
  const buffer = new AudioBuffer({ length: sampleRate >> 3, sampleRate });
  const samples = Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1);
  buffer.copyToChannel(samples, 0);
  return buffer;
}
