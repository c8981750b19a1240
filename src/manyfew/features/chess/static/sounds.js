// Quiet sounds, made by the browser itself, and their switch.

import { changed, tickBox } from "../../../web/static/js/parts.js";
import { inTab, onDevice } from "../../../web/static/js/storage.js";
import { say } from "../../../web/static/js/words.js";

const VOLUME = 0.07;
const NOTE_SECONDS = 0.09;
/** The notes of each sound, in hertz. */
const TUNES = { move: [294], capture: [220, 165], notice: [523, 659], end: [392, 494, 587] };

// A lesson's links say `quiet`, and their tab stays so until its switch is used.
if (new URLSearchParams(location.search).has("quiet")) inTab.set("chess quiet", true);
let on = !inTab.get("chess quiet") && (onDevice.get("manyfew chess sounds") ?? true);
/** @type {AudioContext | undefined} */
let audio;

function wake() {
  if (!on) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/** @param {keyof TUNES} name */
export function sound(name) {
  const context = audio;
  if (!on || !context) return;
  TUNES[name].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(context, { type: "triangle", frequency });
    const loudness = new GainNode(context);
    loudness.gain.setValueAtTime(VOLUME, start);
    loudness.gain.exponentialRampToValueAtTime(VOLUME / 100, start + 1.5 * NOTE_SECONDS);
    note.connect(loudness).connect(context.destination);
    note.start(start);
    note.stop(start + 1.5 * NOTE_SECONDS);
  });
}

/** @param {import("./types.js").Ply} ply */
export function soundOf(ply) {
  sound(ply.captures ? "capture" : "move");
}

/** The switch. A page without it stays silent. */
export function soundSwitch() {
  // A browser allows sounds only after a press.
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, true);
  const onchange = changed((ticked) => {
    onDevice.set("manyfew chess sounds", (on = ticked));
    inTab.set("chess quiet", null);
    wake();
    sound("move");
  });
  return tickBox(say("Sounds"), { role: "switch", checked: on, onchange });
}
