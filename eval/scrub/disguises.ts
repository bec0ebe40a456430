// Written apart from the matcher, and sharing no table with it, so that a gap in one is not a gap in both.
import { createRequire } from 'node:module';
import type { Dice } from '../dice.js';

// The package's own types describe an ES module, which it is not.
const Sanscript = createRequire(import.meta.url)('@indic-transliteration/sanscript') as {
  t: (text: string, from: string, to: string) => string;
};

export type Disguise = (text: string, dice: Dice) => string;

const LETTER = /[a-z]/gi;
const codeOf = (letter: string): number => letter.codePointAt(0) ?? 0;

const onWords =
  (change: (words: string[], dice: Dice) => string): Disguise =>
  (name, dice) =>
    change(name.split(' '), dice);

/** Changes to which words are there. They take a person's name of two words or more. */
export const REWORDINGS: Record<string, Disguise> = {
  honorifics: (name, dice) => dice.pick(['Mr. ', 'Smt. ', 'Shri ', 'Dr.', 'Late Sh. ', 'Mr']) + name,
  reordered: onWords((words, dice) =>
    dice.pick([`${words.at(-1)}, ${words.slice(0, -1).join(' ')}`, words.toReversed().join(' ')]),
  ),
  'first and last': onWords((words) => `${words[0]} ${words.at(-1)}`),
  'initials and surname': onWords((words, dice) => {
    const initials = words.slice(0, dice.pick([1, -1])).map((word) => word.charAt(0));
    return `${initials.join(dice.pick(['.', '. ', ' ']))}. ${words.at(-1)}`;
  }),
};

export const companySuffix: Disguise = (name, dice) =>
  dice.pick(['', 'M/s ', 'M/s. ', 'Messrs ']) +
  name.replace(/( (Co|Company|Pvt|Private|Ltd|Limited)\.?)+$/, '') +
  dice.pick(['', ' Limited', ' Pvt. Ltd.', ' (P) Ltd', ' Private Limited', ' LLP']);

// prettier-ignore
const ROMANISATIONS: [RegExp, string][] = [
  [/ksh/, 'x'], [/x/, 'ksh'], [/ee/, 'i'], [/(?<=[^aeiou ])i(?=[^aeiou])/, 'ee'], [/oo/, 'u'],
  [/(?<=[^aeiou ])u(?=[^aeiou])/, 'oo'], [/v/, 'w'], [/(?<![aeo])w/, 'v'], [/(?<=[aeiou])t(?=[aeiou])/, 'th'], [/th/, 't'],
  [/sh/, 's'], [/(?<=[^aeiou ])a(?=[^aeiouy])/, 'aa'], [/ph/, 'f'], [/z/, 'j'], [/q/, 'k'], [/(?<=[^aeiou])y\b/, 'i'],
  [/(?<=[^aeiou])i\b/, 'y'], [/au/, 'ou'], [/ll/, 'l'], [/tt/, 't'], [/dh/, 'd'], [/(?<=\w{3})v/, 'b'],
];

const SCRIPTS = 'devanagari bengali gurmukhi gujarati oriya tamil telugu kannada malayalam'.split(' ');

// prettier-ignore
const TO_ITRANS: [RegExp, string][] = [
  [/ee/g, 'I'], [/oo/g, 'U'], [/w/g, 'v'], [/f/g, 'ph'], [/z/g, 'j'], [/q|ck|c(?!h)/g, 'k'], [/x/g, 'kSh'],
  [/(?<=[^aeiou])y\b/g, 'I'], [/a\b/g, 'A'], [/(?<=[aeiou])n(?=[kgcjtd])/g, 'M'], [/(?<=[^aeiouAIU ])\b(?<=\w)/g, 'a'],
];

export const inIndicScript: Disguise = (name, dice) => {
  const script = dice.pick(SCRIPTS);
  return name.replace(/[a-z]{2,}/gi, (word) => {
    const itrans = TO_ITRANS.reduce((text, [from, to]) => text.replace(from, to), word.toLowerCase());
    return Sanscript.t(itrans, 'itrans', script);
  });
};

export const RESPELLINGS: Record<string, Disguise> = {
  romanisations: (name, dice) =>
    name.replace(/\w{3,}/g, (word) => {
      const fitting = ROMANISATIONS.filter(([from]) => from.test(word));
      return fitting.length > 0 ? word.replace(...dice.pick(fitting)) : word;
    }),
  'Indic scripts': inIndicScript,
};

export const RESPACINGS: Record<string, Disguise> = {
  case: (text, dice) =>
    dice.pick([
      text.toUpperCase(),
      text.toLowerCase(),
      dice.sprinkle(text, LETTER, 2, (l) => l.toUpperCase()),
    ]),
  'irregular spaces': (text, dice) =>
    dice.sprinkle(
      text,
      /\P{M}\p{M}*/gu,
      dice.pick([1, 4]),
      (l) => l + dice.pick([' ', '  ', '\t', '\n', '\u00a0']),
    ),
  'missing spaces': (text) => text.replaceAll(' ', ''),
  punctuation: (text, dice) => {
    const mark = dice.pick([...'.-_,/*+|~:']);
    return dice.pick([text.replaceAll(' ', mark), dice.sprinkle(text, LETTER, 3, (l) => l + mark)]);
  },
};

const TWINS = new Map(
  'aаα cсϲ eе iіι jј oоο pрρ sѕ xх yу hһ dԁ vν AАΑ BВΒ CС EЕΕ HНΗ IІΙ JЈ KКΚ MМΜ NΝ OОΟ PРΡ SЅ TТΤ XХΧ YΥ ZΖ'
    .split(' ')
    .map((letters) => [letters.charAt(0), [...letters.slice(1)]]),
);
const ALPHABETS = [
  [0xff21, 0xff41],
  [0x1d400, 0x1d41a],
  [0x1d5a0, 0x1d5ba],
  [0x24b6, 0x24d0],
] as const;

export const RELETTERINGS: Record<string, Disguise> = {
  'Unicode forms': (text, dice) => {
    const [capitals, smalls] = dice.pick(ALPHABETS);
    return text.replace(LETTER, (l) =>
      String.fromCodePoint(codeOf(l) + (l < 'a' ? capitals - 65 : smalls - 97)),
    );
  },
  'look-alike letters': (text, dice) => dice.sprinkle(text, LETTER, 2, (l) => dice.pick(TWINS.get(l) ?? [l])),
  accents: (text, dice) =>
    dice
      .sprinkle(text, LETTER, 3, (l) => l + dice.pick([...'\u0301\u0304\u0323\u0308\u0303']))
      .normalize(dice.pick(['NFC', 'NFD'])),
  'invisible characters': (text, dice) =>
    dice.sprinkle(
      text,
      /./gu,
      3,
      (l) => l + dice.pick([...'\u200b\u200d\u00ad\u2060\ufeff\u3164\u202e', '\ufe0f', '\u{e0041}']),
    ),
};

const percent = (letter: string): string => Buffer.from(letter).toString('hex').replace(/../g, '%$&');

export const ESCAPES: Record<string, Disguise> = {
  'percent escapes': (text, dice) => {
    const once = dice.sprinkle(text, /./gu, dice.pick([1, 3]), percent);
    return dice.pick([once, encodeURIComponent(once)]);
  },
  'HTML escapes': (text, dice) => {
    const once = dice.sprinkle(text, /./gu, 2, (l) =>
      dice.pick([`&#${codeOf(l)};`, `&#x${codeOf(l).toString(16)};`]),
    );
    return dice.pick([once, once.replaceAll('&', '&amp;').replaceAll(' ', '&nbsp;')]);
  },
};

export const RENUMBERINGS: Record<string, Disguise> = {
  'numbers regrouped': (text, dice) => {
    const mark = dice.pick([' ', '-', '.', ' - ']);
    return dice.sprinkle(
      text.replace(/(?<=\d)[ -](?=\d)/g, ''),
      /\d(?=\d)/g,
      dice.pick([1, 3, 5]),
      (d) => d + mark,
    );
  },
  'other digits': (text, dice) => {
    const zero = dice.pick([0x966, 0x9e6, 0xa66, 0xae6, 0xbe6, 0xc66, 0xd66, 0x660, 0x6f0, 0xff10, 0x1d7ce]);
    return text.replace(/\d/g, (digit) => String.fromCodePoint(zero + Number(digit)));
  },
};

/** One disguise from each of some of the layers, put on in order. */
export function combined(...layers: Record<string, Disguise>[]): Disguise {
  return (text, dice) =>
    layers.reduce(
      (worn, layer) => (dice.below(3) ? dice.pick(Object.values(layer))(worn, dice) : worn),
      text,
    );
}
