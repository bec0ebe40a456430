import { decodeHTML } from 'entities/decode';
import unhomoglyph from 'unhomoglyph';
import { INDIC } from './indic.js';

/** An escape can be escaped again. Each round is a pass over the text, so their number is bounded. */
const ESCAPE_ROUNDS = 8;
const UTF8 = new TextDecoder();

/** Stands where an invisible character stood, which may have split a word or parted two. */
export const HIDDEN = '\u001f';
/** Stands for a letter that is only an upright stroke, and so may be I or l. */
export const STROKE = 'ǀ';
const INVISIBLE = /(?:(?!\s)[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\u2800]|\ufeff)+/gu;
const HIDDEN_IN_INDIC = new RegExp(`(?<=${INDIC})${HIDDEN}(?=${INDIC})`, 'gu');
const ACCENT = new RegExp(`(?!${INDIC})\\p{M}`, 'gu');
const FOREIGN_LETTER = new RegExp(`(?![a-zA-Z]|${INDIC})[\\p{L}\\p{So}]`, 'gu');

/** Letters that read as Latin, but that Unicode's list of confusables leaves out or reads otherwise. */
const READS_AS = new Map(
  `ᴀa ʙb ᴄc ᴅd ᴇe ꜰf ɢg ʜh ɪi ᴊj ᴋk ʟl ᴍm ɴn ᴏo ᴘp ǫq ʀr ꜱs ᴛt ᴜu ᴠv ᴡw ʏy ᴢz
   əe ðd ßss пn иu ьb μu εe ωw χx ςc ΣC`
    .split(/\s+/)
    .map((pair) => [pair.charAt(0), pair.slice(1)]),
);

/** Where the A stands in each alphabet that has no decomposition: 🅐, 🅰 and the flag letters. */
const BOXED_ALPHABETS = [0x1f150, 0x1f170, 0x1f1e6];

const fromHex = (hex: string): number => Number.parseInt(hex, 16);

function unescapeOnce(text: string): string {
  return decodeHTML(text)
    .replace(/(?:%[\da-f]{2})+/gi, (run) => UTF8.decode(Uint8Array.from(run.slice(1).split('%'), fromHex)))
    .replace(/[%\\]u([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(fromHex(hex)))
    .replace(/<\/?(?:b|i|u|em|strong|span|mark|br|wbr) ?\/?>/gi, HIDDEN)
    .replace(/[™℠№]/g, ' ')
    .normalize('NFKD');
}

function unescaped(text: string, rounds = ESCAPE_ROUNDS): string {
  const next = unescapeOnce(text);
  return next === text || rounds === 1 ? next : unescaped(next, rounds - 1);
}

/** Unicode keeps each script's digits together, in order, so a digit's value is its place in the run. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function latinLookAlike(letter: string): string {
  const known = READS_AS.get(letter);
  if (known) return known;
  const code = letter.codePointAt(0) ?? 0;
  const firstBoxed = BOXED_ALPHABETS.find((first) => code >= first && code < first + 26);
  if (firstBoxed) return String.fromCharCode(65 + code - firstBoxed);
  const latin = [letter, letter.toUpperCase(), letter.toLowerCase()]
    .map((form) => unhomoglyph(form).replace(ACCENT, ''))
    .find((form) => /^[a-z]+$/i.test(form));
  if (!latin) return letter;
  const isCapital = letter !== letter.toLowerCase();
  // The list files every stroke under "l", capital I among them.
  if (latin === 'l' && !/[łŁ]/.test(letter)) return STROKE;
  return isCapital ? latin.toUpperCase() : latin.toLowerCase();
}

/** The text with its escapes, accents, look-alikes and foreign digits undone. Case and Indic letters stay. */
export function plainText(text: string): string {
  if (!/[^ -~]|[%&\\<]/.test(text)) return text;
  return unescaped(text)
    .replace(INVISIBLE, HIDDEN)
    .replace(ACCENT, '')
    .replace(/(?!\d)\p{Nd}/gu, asciiDigit)
    .replace(HIDDEN_IN_INDIC, '')
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(FOREIGN_LETTER, latinLookAlike);
}
