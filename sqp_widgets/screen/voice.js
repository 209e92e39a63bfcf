/** Reading aloud, with the device's own voices only: the others send each sentence, names included, to a server. */

/** @import * as P from "./types.d.ts" */

const SETTING = "six-qui-prend reads aloud";
const voices = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
let always = false;
try {
  always = localStorage.getItem(SETTING) === "true";
} catch {} // where storage is refused, the setting lasts as long as the page

/** Apple's joke and robot voices. Safari translates their names, but not their addresses. */
const ODD_ADDRESS = /^com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!Alex))/;
const ODD_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grand[mp]a|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Safari marks every voice as the default, so the device's own accent comes next. @param {SpeechSynthesisVoice} voice */
function rank(voice) {
  const accent = voice.lang === navigator.language ? 1 : 0;
  return voice.default ? accent + 2 : accent;
}

/** @param {string} language */
export const voiceFor = (language) =>
  voices
    ?.getVoices()
    .filter((voice) => voice.localService && voice.lang.toLowerCase().startsWith(language))
    .filter((voice) => !ODD_ADDRESS.test(voice.voiceURI) && !ODD_NAME.test(voice.name))
    .sort((a, b) => rank(b) - rank(a))[0];

/** An iPad stays silent until something has been spoken inside a tap. Nothing at all will do. @param {Event} event */
function unlock({ isTrusted, target }) {
  if (!isTrusted || !(target instanceof Element) || !target.closest(".sqp")) return;
  removeEventListener("click", unlock, true);
  if (!target.closest("[data-voice=once]")) voices?.speak(new SpeechSynthesisUtterance(""));
}
addEventListener("click", unlock, true);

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
