import { anyOf, pattern, wordSet } from '../text/patterns.js';

/** These deny the rest of their clause. */
const OF_A_CLAUSE = 'not no never nor neither cannot nothing none nowhere';
/** These reverse only the words next to them. */
const OF_A_PHRASE = 'non without unless नहीं';
const KEYS = wordSet(`${OF_A_CLAUSE} ${OF_A_PHRASE}`);

/** Words that reverse a sentence. No ellipsis or bracket may slip one in or out. */
export const isNegation = (key: string): boolean => KEYS.has(key);

/** In running text, where "No. 4" is a number. */
export const NEGATION = pattern('i')`
  \b(?!no(?:\.|\s?\d))${anyOf(OF_A_CLAUSE)}\b|n['’]t\b|\b${anyOf(OF_A_PHRASE)}[\s-]*$`;
