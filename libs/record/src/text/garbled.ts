/** A letter beside a glyph that the font gives no character for, or a word that starts with a vowel sign. */
const BROKEN = /[\p{L}\p{M}][\0\ufffd\p{Co}]|[\0\ufffd]\p{L}|^[\u093e-\u094d]/u;
/** Hindi's commonest words, as they come out of Kruti Dev and the fonts that share its keys. */
const TYPEWRITER_HINDI = /^(?:ds|dh|dk|dks|esa|gS|gSA|gSa|vkSj|fd|ij|ls|x;k|fd;k|ugha|\}kjk)$/;

const LEAST_WORDS = 3;
const LEAST_SHARE = 0.08;

/** Whether a PDF page's text is not what the page shows. Typed Hindi is often so, and a search would miss it. */
export function isGarbled(text: string): boolean {
  const words = text.split(/\s+/);
  const garbled = words.filter((word) => BROKEN.test(word) || TYPEWRITER_HINDI.test(word)).length;
  return garbled >= LEAST_WORDS && garbled >= words.length * LEAST_SHARE;
}
