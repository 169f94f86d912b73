// Says one thing at a time: in the browser's own voice, or else as a recording made by the box.

import { language } from "../lib/words.js";

/** @import { Call } from "../lib/types.js" */

/** Safari and Android drop what is queued straight after a cancel. */
const AFTER_CANCEL_MS = 80;
/** A browser with no working voice may give no sign of it. */
const START_MS = 3000;
/** Apple lists its joke and robot voices among the rest, and first. */
const NOVELTY = /eloquence|speech\.synthesis\.voice/i;

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** @type {AudioContext | undefined} */
let audio;
/** @type {AbortController | undefined} */
let saying;
let quietFrom = 0;

// Asking is what makes Chrome load its voices.
synthesis?.getVoices();

/** Call it during a tap: a page may make no sound until it has done so in one. */
export function unlock() {
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
  // Otherwise an iPhone's ring switch silences recordings.
  Object.assign(Reflect.get(navigator, "audioSession") ?? {}, { type: "playback" });
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

export function hush() {
  saying?.abort();
  if (!synthesis?.speaking && !synthesis?.pending) return;
  synthesis.cancel();
  quietFrom = Date.now() + AFTER_CANCEL_MS;
}

/**
 * Cuts off whatever is being said.
 * @param {Call} call
 * @returns {Promise<boolean>} False if there was no way to say it.
 */
export async function speak({ id, speech }) {
  hush();
  const { signal } = (saying = new AbortController());
  if (quietFrom > Date.now()) await new Promise((resume) => setTimeout(resume, quietFrom - Date.now()));
  if (signal.aborted || !speech) return true;
  return (await inOwnVoice(speech, signal)) || (await recorded(id, signal)) || signal.aborted;
}

/**
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} Whether it began, or was cut off first.
 */
async function inOwnVoice(text, signal) {
  // The list fills late, and on some phones never, though they speak. So an empty one is worth a try.
  const voices = synthesis?.getVoices() ?? [];
  const voice = bestOf(voices);
  if (!synthesis || (voices.length && !voice)) return false;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, voice ? { voice, lang: tagOf(voice) } : { lang: language });
  const hasBegun = await new Promise((resolve) => {
    utterance.onstart = utterance.onend = () => resolve(true);
    utterance.onerror = () => resolve(false);
    // This also keeps hold of the utterance, whose events are lost if it is collected.
    setTimeout(() => ((utterance.onerror = null), resolve(false)), START_MS);
    synthesis.resume();
    synthesis.speak(utterance);
  });
  if (!hasBegun && !signal.aborted) synthesis.cancel();
  return hasBegun || signal.aborted;
}

/**
 * Android writes "fr_FR".
 * @param {SpeechSynthesisVoice} voice
 */
const tagOf = (voice) => voice.lang.replaceAll("_", "-");

/**
 * One on the phone itself comes first, since the table's Wi-Fi may not reach the internet.
 * @param {SpeechSynthesisVoice[]} voices
 */
function bestOf(voices) {
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    8 * +voice.localService +
    4 * +!NOVELTY.test(voice.voiceURI) +
    2 * +navigator.languages.includes(tagOf(voice)) +
    +voice.default;
  return voices
    .filter((voice) => tagOf(voice).split("-")[0] === language)
    .sort((a, b) => merit(b) - merit(a))
    .at(0);
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function recorded(id, signal) {
  if (!audio) return false;
  try {
    const reply = await fetch(`/api/call.wav?${new URLSearchParams({ id, lang: language })}`, { signal });
    // The box keeps only its latest call, so a newer one is on its way.
    if (!reply.ok) return reply.status === 404;
    const buffer = await audio.decodeAudioData(await reply.arrayBuffer());
    if (signal.aborted) return true;
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    signal.addEventListener("abort", () => source.stop());
    audio.resume();
    source.start();
    return true;
  } catch (error) {
    // A lost connection is shown already, and is no reason to give up the voice.
    return error instanceof TypeError;
  }
}
