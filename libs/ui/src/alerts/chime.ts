import type { HostSignal } from '@open-pets/protocol';

export type Alert = Extract<HostSignal, { kind: 'alert' }>;

/** Pitches in hertz: a question rises, success resolves, a failure falls. */
const TUNES: Record<Alert['tone'], number[]> = {
  waiting: [659, 988],
  done: [523, 659, 784],
  failed: [440, 330],
  notice: [587],
};

const NOTE_GAP_S = 0.11;
const NOTE_LENGTH_S = 0.4;
const VOLUME = 0.16;

/** Plays a short tune. The audio device is given back afterwards, since an open one costs CPU. */
export function playTune(pitches: readonly number[], loudness = 1): void {
  const audio = new AudioContext();
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * NOTE_GAP_S;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME * loudness, start + 0.01)
      .exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH_S);
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    note.connect(envelope).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_LENGTH_S);
  }
  // A timer closes it, not the last note's end: a tune that the browser has blocked must not play late.
  setTimeout(() => void audio.close(), 1500);
}

export function chime(tone: Alert['tone']): void {
  playTune(TUNES[tone]);
}
