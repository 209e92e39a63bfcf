/** Reading aloud, with the device's own voices only: the others send each sentence, names included, to a server. */

/** @import * as P from "./types.d.ts" */

const SETTING = "six-qui-prend reads aloud";
const voices = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
let always = false;
try {
  always = localStorage.getItem(SETTING) === "true";
} catch {} // where storage is refused, the setting lasts as long as the page

/** @param {string} language */
export const voiceFor = (language) =>
  voices
    ?.getVoices()
    .filter((voice) => voice.localService && voice.lang.toLowerCase().startsWith(language))
    .sort((a, b) => Number(b.default) - Number(a.default))[0];

export const readsAlways = () => always;

export function toggleAlways() {
  always = !always;
  if (!always) voices?.cancel();
  try {
    localStorage.setItem(SETTING, String(always));
  } catch {}
}

/**
 * @param {string} sentence
 * @param {P.Snapshot} scene
 */
export function speak(sentence, { lang, words }) {
  const voice = voiceFor(lang);
  if (!voice) return;
  const spoken = words.signs.reduce((text, [sign, word]) => text.replaceAll(sign, ` ${word} `), sentence);
  voices?.cancel();
  voices?.speak(Object.assign(new SpeechSynthesisUtterance(spoken.replace(/\s+/g, " ")), { voice, lang: voice.lang }));
}

/** Browsers list their voices a moment after the page has loaded. @param {() => void} listener */
export function onVoices(listener) {
  voices?.addEventListener?.("voiceschanged", listener);
  return () => voices?.removeEventListener?.("voiceschanged", listener);
}
