import { create } from "zustand";

const NOTE_SECONDS = 0.11;
const TUNES = {
  stop: [147],
  win: [523, 659, 784, 1047],
  card: [330],
  meld: [440, 554, 659],
  call: [196, 196, 294],
};

/** Off on every load. Turning it on is the tap that lets a browser make sound. */
export const useSound = create<{ isOn: boolean }>(() => ({ isOn: false }));

let audio: AudioContext | undefined;

export function toggleSound(): void {
  audio ??= new AudioContext();
  useSound.setState(({ isOn }) => ({ isOn: !isOn }));
  playSound("stop");
}

/** One of the common tunes, or a game's own notes in hertz. */
export function playSound(tune: keyof typeof TUNES | number[]): void {
  if (!audio || !useSound.getState().isOn) return;
  for (const [index, frequency] of (Array.isArray(tune) ? tune : TUNES[tune]).entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + NOTE_SECONDS * 2;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
