// Three voices, like the SID's. Browsers allow no sound before the first key or touch.
"use strict";

const SOUND_END = 0xff;
const SOUND_REST = 0;
const NOTE_UNIT = 1 / 50; // seconds
const PITCH_OF_A440 = 45;
const LOUDNESS = 0.12;
const WAVE_NOISE = 3;
const MUTE_KEY = "mute";

/** By the waves of platform/web/page.h. @type {OscillatorType[]} */
const OSCILLATORS = ["triangle", "sawtooth", "square"];

/** @typedef {{ wave: number, decay: number, sustain: number }} Timbre */

class Speaker {
  isMuted = storage.read(MUTE_KEY) !== null;
  /** @type {AudioContext | null} */
  #context = null;
  /** What each voice is playing through. @type {Map<number, GainNode>} */
  #voices = new Map();

  wake() {
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") this.#context.resume();
  }

  toggle() {
    this.isMuted = !this.isMuted;
    storage.write(MUTE_KEY, this.isMuted ? "1" : null);
    this.stop();
  }

  stop() {
    for (const output of this.#voices.values()) output.disconnect();
  }

  /** @param {number} voice @param {Uint8Array | null} part @param {Timbre} timbre */
  play(voice, part, timbre) {
    const context = this.#context;
    this.#voices.get(voice)?.disconnect();
    if (!context || !part || this.isMuted) return;
    const output = new GainNode(context, { gain: LOUDNESS });
    output.connect(context.destination);
    this.#voices.set(voice, output);
    let start = context.currentTime;
    for (let at = 0; part[at] !== SOUND_END; at += 2) {
      const end = start + part[at + 1] * NOTE_UNIT;
      if (part[at] !== SOUND_REST) {
        const source = sourceOf(context, timbre.wave, 440 * 2 ** ((part[at] - PITCH_OF_A440) / 12));
        source.connect(envelopeOf(context, timbre, start, end)).connect(output);
        source.start(start);
        source.stop(end);
      }
      start = end;
    }
  }
}

/** @param {AudioContext} context @param {number} wave @param {number} frequency */
function sourceOf(context, wave, frequency) {
  if (wave !== WAVE_NOISE) return new OscillatorNode(context, { type: OSCILLATORS[wave], frequency });
  // The SID's noise takes a new value sixteen times a period.
  const buffer = new AudioBuffer({ length: 4096, sampleRate: 8000 });
  buffer.copyToChannel(Float32Array.from({ length: 4096 }, () => 2 * Math.random() - 1), 0);
  return new AudioBufferSourceNode(context, { buffer, playbackRate: (16 * frequency) / 8000 });
}

/** @param {AudioContext} context @param {Timbre} timbre @param {number} start @param {number} end */
function envelopeOf(context, timbre, start, end) {
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(1, start);
  envelope.gain.setTargetAtTime(timbre.sustain / 15, start, timbre.decay / 4000);
  envelope.gain.setTargetAtTime(0, end - NOTE_UNIT, NOTE_UNIT / 4);
  return envelope;
}
