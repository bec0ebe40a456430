import { wordSet, type Span } from '../text/patterns.js';
import { isNegation } from './negation.js';
import { BRACKETS, EDITORS_NOTE } from './quoted-words.js';
import { wordsOf } from './words.js';

/** These mend a sentence's grammar, and add nothing to what it says. */
const GRAMMAR =
  wordSet(`a an the it its he him his she her they them their we us our i my this that these those such
  said and of to in on by for with at from as is are was were be been being has have had do does did which who ie viz`);
/** These widen, narrow or reverse whatever they are put into. */
const QUALIFIERS =
  wordSet(`only except save if until provided always ever invariably rarely seldom hardly scarcely
  all any every some may must shall should can or even also`);
const NAMES_A_THING = /^\[(?:the|this|that|an?|his|her|its|their|i\.e\.|viz\.?|namely),? /i;
/** In characters: how far back the judgment can have named what a bracket names. */
const REACH = 1500;

const keysOf = (text: string): string[] => wordsOf(text).map(({ key }) => key);

/** Counsel's brackets that say more than who or what is meant, in words that the judgment does not have there. */
export function additionsTo(quotation: string, source: string, { start, end }: Span): string[] {
  const brackets = quotation.replace(EDITORS_NOTE, '').match(new RegExp(BRACKETS, 'gu'));
  if (!brackets) return [];
  const near = new Set(keysOf(source.slice(Math.max(0, start - REACH), end)));
  const sentences = source
    .slice(start, end)
    .split(/(?<=[a-z]{3})\.\s/)
    .map((sentence) => ` ${keysOf(sentence).join(' ')} `);
  return brackets.filter((bracket) => {
    const words = wordsOf(bracket).filter(({ key }) => !/^x+$/.test(key));
    const own = ` ${words.map(({ key }) => key).join(' ')} `;
    if (sentences.some((sentence) => sentence !== own && sentence.includes(own))) return false;
    if (words.some(({ key }) => isNegation(key) || QUALIFIERS.has(key))) return true;
    const isKnown = ({ key, start }: (typeof words)[number]): boolean =>
      GRAMMAR.has(key) || near.has(key) || !/^\p{Ll}/u.test(bracket.charAt(start));
    return !NAMES_A_THING.test(bracket) && !words.every(isKnown);
  });
}
