// Short tunes, made on the spot. Nothing is heard until the pupil turns the sound on.

const STORAGE_KEY = "sound";
const NOTE_SECONDS = 0.09;
// In semitones from the A above middle C.
const TUNES = {
  call: [7],
  card: [-2],
  swap: [3, 10],
  right: [10, 15, 19],
  wrong: [-9, -14],
  turn: [10, 15],
  start: [3, 7, 10, 15],
  stop: [15, 10, 15, 19, 22],
  won: [3, 7, 10, 15, 10, 15, 19, 22, 27],
};

// A teacher who watches has no such button.
const button = document.getElementById("sound");
const isOn = () => button?.ariaPressed === "true";
/** @type {AudioContext} */
let audio;

button?.setAttribute("aria-pressed", sessionStorage.getItem(STORAGE_KEY) ?? "false");
button?.addEventListener("click", toggleSound);

function toggleSound() {
  button?.setAttribute("aria-pressed", String(!isOn()));
  sessionStorage.setItem(STORAGE_KEY, String(isOn()));
  play("swap");
}

/** @param {keyof typeof TUNES} name */
export function play(name, times = 1) {
  if (!isOn()) return;
  audio ??= new AudioContext();
  audio.resume();
  // Notes given to a context that the browser holds back would all sound at the first tap.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const notes = Array(times).fill(TUNES[name]).flat();
  for (const [index, note] of notes.entries()) sound(note, audio.currentTime + index * NOTE_SECONDS);
}

/**
 * @param {number} semitones
 * @param {number} at
 */
function sound(semitones, at) {
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + 2 * NOTE_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start(at);
  tone.stop(at + 2 * NOTE_SECONDS);
}
