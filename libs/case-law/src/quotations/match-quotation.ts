import { oneLine } from '#contracts/wording';
import type { Span } from '../text/patterns.js';
import { align, type Alignment, type WordChange } from './align.js';
import { EDITORS_NOTE, quotedWords } from './quoted-words.js';
import { wordsOf } from './words.js';

/** Its offsets are into the passages, joined by blank lines. */
interface Located extends Span {
  /** The index of the passage in which it starts. */
  passage: number;
  /** The source's own words, from the quotation's first to its last. */
  text: string;
  /** The source's words with the text around them. */
  context: string;
}

export type QuotationMatch =
  | ({ result: 'match' } & Located)
  | ({ result: 'differs'; changes: WordChange[] } & Located)
  | { result: 'not_found' };

/** Looks for a quotation in a judgment's passages, given in order. It may run from one into the next. */
export function matchQuotation(quotation: string, passages: readonly string[]): QuotationMatch {
  const source = passages.join('\n\n');
  const aligned = alignWithBrackets(quotation, source);
  if (!aligned) return { result: 'not_found' };
  const { start, end, changes } = aligned;
  let offset = 0;
  const passage = passages.findIndex((each) => (offset += each.length + 2) > start);
  const located = {
    start,
    end,
    passage,
    text: oneLine(source.slice(start, end)),
    context: contextOf(source, start, end),
  };
  return changes.length === 0 ? { result: 'match', ...located } : { result: 'differs', changes, ...located };
}

/** Brackets may be the judgment's own, and then their words are in it. */
const withoutBrackets = (quotation: string): string =>
  quotation.replace(/[()]|(?<!\p{L})\[(?!\p{L}\])|(?<!\[\p{L})\]/gu, ' ');

const IN_BRACKETS = /\[([^[\]]{3,160})\]/g;
const keysOf = (text: string): string[] => wordsOf(text).map(({ key }) => key);

/** Whether a bracket of the quotation is, altered or not, one that the judgment prints there. */
function echoes(bracket: string, near: string): boolean {
  const ours = keysOf(bracket);
  return (
    ours.length > 1 &&
    bracket.search(EDITORS_NOTE) < 0 &&
    [...near.matchAll(IN_BRACKETS)].some(([theirs]) => {
      const keys = keysOf(theirs);
      return 2 * ours.filter((key) => keys.includes(key)).length > ours.length;
    })
  );
}

export function alignWithBrackets(quotation: string, source: string): Alignment | undefined {
  const words = wordsOf(source);
  const aligned = (text: string) => align(quotedWords(text), words, source);
  const first = aligned(quotation);
  if (!/[([]/.test(quotation)) return first;
  const near = first ? source.slice(Math.max(0, first.start - CONTEXT), first.end + CONTEXT) : '';
  const echoed = quotation.replace(IN_BRACKETS, (whole, inside: string) =>
    echoes(whole, near) ? ` ${inside} ` : whole,
  );
  const best = echoed === quotation ? first : aligned(echoed);
  if (best?.changes.length === 0) return best;
  const withItsNotes = quotation.replace(EDITORS_NOTE, (note) => (near.includes(note) ? note : ' '));
  const literal = [...new Set([quotation, withItsNotes])].map((text) => aligned(withoutBrackets(text)));
  return literal.find((each) => each?.changes.length === 0) ?? best;
}

const CONTEXT = 160;

export function contextOf(source: string, start: number, end: number): string {
  const before = source.slice(Math.max(0, start - CONTEXT), start);
  const after = source.slice(end, end + CONTEXT);
  const opening = start > CONTEXT ? before.replace(/^\S*/, '…') : before;
  const closing = end + CONTEXT < source.length ? after.replace(/\s\S*$/, ' …') : after;
  return oneLine(opening + source.slice(start, end) + closing);
}
