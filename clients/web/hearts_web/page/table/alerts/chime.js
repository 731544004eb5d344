// Two soft notes, made by the browser.

const NOTES = [660, 880];
/** In seconds. */
const [INTERVAL, RING] = [0.14, 0.5];

/** @type {AudioContext | undefined} */
let audio;

/**
 * Some browsers let a page make a sound only if it first asked while a tap or a key was being handled.
 * @param {AbortSignal} signal
 */
export function prepareChime(signal) {
  const prepare = () => {
    audio ??= new AudioContext();
  };
  for (const kind of ["click", "keydown"]) addEventListener(kind, prepare, { once: true, signal });
}

export function chime() {
  // Until the page has been touched the browser would hold the sound back, and play it at the first tap.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  // There may be no speaker, and the title says the same.
  audio.resume().catch(() => {});
  for (const [index, frequency] of NOTES.entries()) {
    const start = audio.currentTime + index * INTERVAL;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + RING);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + RING);
  }
}
