import { cut, oneLine } from '#contracts/wording';
import { pattern } from '../text/patterns.js';
import { additionsTo } from './additions.js';
import type { Alignment } from './align.js';
import { BRACKETS, EDITORS_NOTE } from './quoted-words.js';
import { wordsOf } from './words.js';

/** Words of the source that a matching quotation goes without, or words that it adds, and that may change its sense. */
export interface Cut {
  where: 'start' | 'ellipsis' | 'brackets' | 'added';
  words: string;
}

/** In characters: how far a negation reaches over the words that follow it. */
const REACH = 60;
const CLAUSE_END = /[.,;:?–—“"]|\n\n|\b(?:and|but|because|since|if|when|where|whether)\b/i;
const NEGATION = /\b(?:not|no(?!\.|\s?\d)|never|nor|neither|cannot|nothing|none)\b|n['’]t\b/i;
/** "There is no doubt that" affirms what follows. */
const AFFIRMS =
  /\b(?:doubt|disput|den[iy]|gainsa|hesita|forg[eo]t|overlook|ignor|sight|res integra|not only)/i;
/** Brackets are there to replace such words. */
const POINTER =
  /^(?:an?|the|it|its|he|him|his|she|her|they|them|their|we|us|our|i|my|this|that|these|those|said)$/;

/** The end of a text from the negation in its last clause, if that has one. */
function negationEnding(text: string): string | undefined {
  const clause = text.slice(-REACH).split(CLAUSE_END).at(-1) ?? '';
  const at = clause.search(NEGATION);
  return at < 0 || AFFIRMS.test(clause) ? undefined : oneLine(clause.slice(at));
}

/** A clause between commas or brackets. A negation in it is its own, and what stands around it reads on. */
const ASIDE =
  /\([^()]*\)|,\s(?:(?:in|of|to|by|for|on|under)\s)?(?:wh(?:o|om|ose|ich|ere|en|ether|ile)|(?:al)?though|even|if|as|since|because|being|having)\b[^,]*,/g;
const NEW_CLAUSE =
  /[;:?–—“"]|\b(?:and|but|because|since|if|as|(?:al)?though|wh(?:o|om|ose|ich|ere|en|ether|ile))\b/i;
/** It denies what follows as surely as "not" does. */
const DENIAL = pattern(
  'i',
)`${NEGATION}|\b(?:hardly|unable|(?:wrong|incorrect|erroneous|difficult|impossible|idle)\sto|erred\sin|(?:fail|refus|declin)\w+\sto)\b`;
/** As in "it cannot be said that", which reaches to the end of its sentence. */
const DENIES_THAT = pattern('i')`${DENIAL}(?:\s\w+){1,5}\sthat\b`;
const CONDITION =
  /\b(?:unless|except|only\s(?:if|whe\w+|in|after|(?:up)?on)|provided\sthat|save\s(?:in|as|where|when)|subject\sto|so\slong\sas)\b/i;
const FULL_STOP = /(?<=^|[a-z]{3}|\d{4}|\bAct|[)”"])[.?]["”]?\s+(?=[\p{Lu}\d(“"])|\n\n/u;
const LONGEST_SHOWN = 120;

function from(sought: RegExp, clause = ''): string | undefined {
  const at = clause.search(sought);
  return at < 0 || AFFIRMS.test(clause)
    ? undefined
    : cut(oneLine(clause.slice(at)).replace(/[ ,]+$/, ''), LONGEST_SHOWN);
}

/**
 * Whole sentences and clauses can go. The sense turns on the clause that an ellipsis breaks off, on the one
 * that it breaks into, and on a condition that either sentence has.
 */
function reversalIn(omitted: string): string | undefined {
  const sentences = omitted.replace(ASIDE, ' ').split(FULL_STOP);
  const [head = '', tail = ''] = [sentences[0], sentences.at(-1)];
  const last = tail.split(NEW_CLAUSE).at(-1) ?? '';
  // In "if it is not paid, the lease ends" the negation stops at the comma.
  const isClosed = last !== tail && /,/.test(last) && !/\b(?:and|but)$/i.test(tail.slice(0, -last.length));
  return (
    from(DENIAL, head.split(NEW_CLAUSE)[0]) ??
    from(DENIAL, isClosed ? last.slice(last.indexOf(',')) : last) ??
    from(DENIES_THAT, tail) ??
    from(CONDITION, head) ??
    from(CONDITION, tail) ??
    negationEnding(omitted)
  );
}

/** Whether counsel's own sentence has a negation before the quotation, as in: it was not “a factory”. */
export const negatesQuotation = (lead: string): boolean =>
  NEGATION.test(
    lead
      .slice(-3 * REACH)
      .split(/[a-z]{3}\.\s|\n\n(?=.*\p{L})/u)
      .at(-1) ?? '',
  );

export function tellingCuts(quotation: string, source: string, { start, end, omissions }: Alignment): Cut[] {
  const brackets = quotation.replace(EDITORS_NOTE, '').split(new RegExp(`(${BRACKETS.source})`, 'u'));
  const supplied = wordsOf(brackets.filter((_, at) => at % 2 === 1).join(' ')).map(({ key }) => key);
  const closesWithWords = /^\[\p{Ll}[\p{L} ]*\]\W*$/u.test(brackets.slice(-2).join(''));
  const rest = closesWithWords ? (/^(?: \p{L}+){1,6}/u.exec(source.slice(end, end + REACH))?.[0] ?? '') : '';
  const telling = (where: Cut['where'], words: string): string | undefined =>
    where === 'brackets'
      ? wordsOf(words).some(({ key, mark }) => !mark && !POINTER.test(key) && !supplied.includes(key))
        ? oneLine(words).replace(/^[,;.] /, '')
        : undefined
      : where === 'ellipsis'
        ? reversalIn(words)
        : negationEnding(words);
  const left: Cut[] = [
    { where: 'start', words: source.slice(Math.max(0, start - REACH), start) },
    ...omissions,
    { where: 'brackets', words: rest },
  ];
  const cuts = left.flatMap(({ where, words }) => {
    const told = telling(where, words);
    return told ? { where, words: told } : [];
  });
  if (cuts.some(({ where }) => where === 'brackets')) return cuts;
  return [
    ...cuts,
    ...additionsTo(quotation, source, { start, end }).map((words) => ({ where: 'added' as const, words })),
  ];
}
